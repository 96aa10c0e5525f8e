import { Button, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { valueAt } from '../../../schemas/base/json-value';
import { parseFormula } from '../../../shared/base/parse-formula';
import { capitalize, quoted } from '../../../shared/base/wording';
import { declareFields } from '../../../shared/core/editing/declare';
import { figureNamed } from '../../../shared/core/figures/names';
import type { Kind } from '../../../shared/core/project/kind';
import { keyFault } from '../../../shared/core/project/own-fields';
import { closeDialog } from '../../state/app-state';
import { useDerived, useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { FormulaBox } from './FormulaBox';
import { outcomeOf } from './FormulaResults';

/** `Total power` gives `totalPower`. One word stays as it is typed. */
function keyFromWords(text: string): string {
  const [first = '', ...rest] = text.trim().split(/\s+/);
  return rest.length > 0 ? first.toLowerCase() + rest.map(capitalize).join('') : first;
}

/** Declares a formula from the grid. */
export function AddColumnDialog({
  kind,
  onAdded,
}: {
  kind: Kind;
  onAdded: (key: string) => void;
}): ReactElement {
  const workspace = useWorkspace();
  const [typed, setTyped] = useState('');
  const key = keyFromWords(typed);
  const [formula, setFormula] = useState('');
  const isTaken =
    Object.hasOwn(kind.field.fields, key) ||
    figureNamed(kind, key) ||
    workspace.project.catalog.all(kind.name).some(({ value }) => valueAt(value, [key]) !== undefined);
  const fault =
    key && (keyFault(key) ?? (isTaken ? `There is already a field or figure ${quoted(key)} here.` : ''));
  const canAdd = !!key && !fault && !!parseFormula(formula).tree;
  const isMistaken = useDerived(
    (project) => canAdd && !!outcomeOf(project, { kind: kind.name, text: formula, ownKey: key }).isMistake,
    [canAdd, kind, formula, key],
  );
  const help =
    key === typed.trim()
      ? 'What other formulas call it, such as `totalPower`.'
      : `Other formulas will call it ${quoted(key)}.`;
  const run = (): void => {
    workspace.transact(`Add the formula ${key}`, (transaction) =>
      declareFields(transaction, workspace.project, kind.name, [{ key, type: 'formula', formula }]),
    );
    closeDialog();
    onAdded(key);
  };
  return (
    <FormDialog
      title="Add column"
      action={{ label: 'Add', run, disabled: !canAdd || isMistaken }}
      // A field that no record has yet may be meant, but Enter must not take a slip for one.
      otherActions={isMistaken && <Button onClick={run}>Add anyway</Button>}
    >
      <TextField
        autoFocus
        label="Key"
        value={typed}
        error={!!fault}
        helperText={<Message text={fault || help} />}
        onChange={({ target }) => setTyped(target.value)}
      />
      <FormulaBox kind={kind.name} ownKey={key} text={formula} onText={setFormula} />
    </FormDialog>
  );
}
