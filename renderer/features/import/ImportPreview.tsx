import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Aftermath } from '../../../shared/tools/import/apply';
import { OtherShape, type ImportOptions, type ImportPlan } from '../../../shared/tools/import/plan';
import type { Typing } from '../../../shared/core/project/infer-types';
import type { Kind } from '../../../shared/core/project/kind';
import { Message } from '../../ui/Message';
import { FieldMapping } from './FieldMapping';
import { Notes } from './Notes';
import { PlanView } from './PlanView';

interface Props {
  kind: Kind;
  plan: ImportPlan;
  problems: Aftermath['problems'];
  options: ImportOptions;
  onChange: (change: ImportOptions) => void;
  /** Absent where the kind is a new one already. */
  onNewKind?: () => void;
}

export function ImportPreview({ kind, plan, problems, options, onChange, onNewKind }: Props): ReactElement {
  const { refusal } = plan;
  const fields = [...plan.fields.values()];
  const mapping = (
    <FieldMapping
      kind={kind}
      fields={fields}
      declared={plan.newKind?.fields as Typing[] | undefined}
      onMap={(name, target) => onChange({ mapping: new Map(options.mapping).set(name, target) })}
    />
  );
  const insist = refusal instanceof OtherShape && !options.anyShape && onNewKind && (
    <>
      <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={onNewKind}>
        Make a new kind
      </Button>
      <Button color="inherit" sx={{ whiteSpace: 'nowrap' }} onClick={() => onChange({ anyShape: true })}>
        Map its fields myself
      </Button>
    </>
  );
  return (
    <>
      {refusal && (
        <Alert severity={refusal.blame === 'call' ? 'info' : 'error'} action={insist}>
          <Message text={refusal.message} />
        </Alert>
      )}
      {(!refusal || fields.length > 0) && (
        <PlanView
          plan={plan}
          problems={problems}
          fields={fields.length > 0 ? { title: `Remap fields (${fields.length})`, view: mapping } : undefined}
        />
      )}
      <Notes notes={plan.notes} />
    </>
  );
}
