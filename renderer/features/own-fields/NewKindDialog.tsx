import { Alert, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { idFromName } from '../../../schemas/base/ids';
import { declareKind } from '../../../shared/core/editing/declare';
import { kindNameFault } from '../../../shared/core/project/own-kinds';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';

function pluralOf(singular: string): string {
  if (/[^aeiou]y$/i.test(singular)) return `${singular.slice(0, -1)}ies`;
  return singular && singular + (/(s|x|ch|sh)$/i.test(singular) ? 'es' : 's');
}

export function NewKindDialog({ onDeclared }: { onDeclared: (name: string) => void }): ReactElement {
  const workspace = useWorkspace();
  const { registry } = workspace.project.settings;
  const [singular, setSingular] = useState('');
  const [typedPlural, setPlural] = useState<string>();
  const [typedName, setName] = useState<string>();
  const plural = (typedPlural ?? pluralOf(singular.trim())).trim();
  const name = typedName?.trim() ?? idFromName(plural).replaceAll('_', '-');
  const fault = name === '' ? undefined : kindNameFault(name, registry.values());
  const replaced = fault === undefined ? registry.get(name) : undefined;
  const run = (): void => {
    workspace.transact(`Declare the kind ${name}`, (transaction) =>
      declareKind(transaction, workspace.project, { name, singular: singular.trim(), plural }),
    );
    closeDialog();
    onDeclared(name);
  };
  const disabled = singular.trim() === '' || name === '' || fault !== undefined;
  return (
    <FormDialog
      width="xs"
      title="New kind"
      action={{ label: replaced ? 'Replace' : 'Create', run, disabled }}
    >
      <TextField
        autoFocus
        label="Singular"
        helperText="What one record is, such as Relic."
        value={singular}
        onChange={({ target }) => setSingular(target.value)}
      />
      <TextField
        label="Plural"
        value={typedPlural ?? plural}
        onChange={({ target }) => setPlural(target.value)}
      />
      <TextField
        label="Folder"
        value={typedName ?? name}
        error={fault !== undefined}
        helperText={<Message text={fault ?? 'Holds its records, and names its exported file.'} />}
        onChange={({ target }) => setName(target.value)}
      />
      {replaced && (
        <Alert severity="warning">
          This replaces the built-in {replaced.plural}, with their fields, checks and previews. Their files
          stay as they are.
        </Alert>
      )}
    </FormDialog>
  );
}
