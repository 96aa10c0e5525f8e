import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { noun } from '../../../shared/base/wording';
import type { Kind } from '../../../shared/core/project/kind';
import { summaryOf } from '../../../shared/tools/import/describe';
import type { ImportPlan } from '../../../shared/tools/import/plan';
import { closeDialog } from '../../state/app-state';
import { goToKind } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { DeclareFieldsOffer } from '../own-fields/DeclareFieldsOffer';

interface Props {
  kind: Kind;
  plan: ImportPlan;
  onMore: () => void;
}

export function Imported({ kind, plan, onMore }: Props): ReactElement {
  const kinds = new Set([...plan.added, ...plan.changed].map((change) => change.kind.name));
  const show = (): void => {
    closeDialog();
    goToKind(kind.name);
  };
  return (
    <FormDialog
      title="Imported"
      cancelLabel="Close"
      action={{ label: `Show ${noun(kind.plural)}`, run: show }}
      otherActions={<Button onClick={onMore}>Import more</Button>}
    >
      <Alert severity={plan.skipped.length > 0 ? 'warning' : 'success'}>
        {summaryOf(plan)}. Nothing is on disk until you save, and one undo takes it all back.
      </Alert>
      {[...kinds].map((name) => (
        <DeclareFieldsOffer key={name} kind={name} />
      ))}
    </FormDialog>
  );
}
