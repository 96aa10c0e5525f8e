import { TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { valueAt } from '../../../schemas/base/json-value';
import { parseFormula } from '../../../shared/base/parse-formula';
import { quoted } from '../../../shared/base/wording';
import { declareFields } from '../../../shared/core/editing/declare';
import { figureNamed } from '../../../shared/core/figures/names';
import type { Kind } from '../../../shared/core/project/kind';
import { keyFault } from '../../../shared/core/project/own-fields';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { FormulaBox } from './FormulaBox';

/** Declares a formula from the grid. */
export function AddColumnDialog({
  kind,
  onAdded,
}: {
  kind: Kind;
  onAdded: (key: string) => void;
}): ReactElement {
  const workspace = useWorkspace();
  const [key, setKey] = useState('');
  const [formula, setFormula] = useState('');
  const isTaken =
    Object.hasOwn(kind.field.fields, key) ||
    figureNamed(kind, key) ||
    workspace.project.catalog.all(kind.name).some(({ value }) => valueAt(value, [key]) !== undefined);
  const fault =
    key && (keyFault(key) ?? (isTaken ? `There is already a field or figure ${quoted(key)} here.` : ''));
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
      action={{ label: 'Add', run, disabled: !key || !!fault || !parseFormula(formula).tree }}
    >
      <TextField
        autoFocus
        label="Key"
        value={key}
        error={!!fault}
        helperText={<Message text={fault || 'What other formulas call it, such as `totalPower`.'} />}
        onChange={({ target }) => setKey(target.value.trim())}
      />
      <FormulaBox kind={kind.name} ownKey={key} text={formula} onText={setFormula} />
    </FormDialog>
  );
}
