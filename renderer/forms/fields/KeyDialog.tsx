import { Chip, MenuItem, Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { blank } from '../../../schemas/fields/blank';
import type { Field } from '../../../schemas/fields/descriptor';
import { valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { renameKey } from '../../../shared/base/json/edit';
import { choicesFor } from '../../../shared/tools/words/field-words';
import { closeDialog, currentWorkspace, useApp } from '../../state/app-state';
import { FormDialog } from '../../ui/FormDialog';
import type { Form } from '../parts/form';

export const STARTING_VALUES: Readonly<Record<string, Json>> = {
  Text: '',
  Number: 0,
  'Yes or no': false,
  List: [],
  Group: {},
};

interface Props {
  form: Form;
  parent: Path;
  keyField?: Field;
  /** What the new entry holds. Without it, the author picks a type. */
  valueField?: Field;
  /** The key to rename, in place of adding one. */
  renaming?: string;
}

/** Names a new entry of a map or a new field of the game's own, or renames one. */
export function KeyDialog({ form, parent, keyField, valueField, renaming }: Props): ReactElement {
  const [typed, setName] = useState(renaming ?? '');

  const [type, setType] = useState('Text');
  const isFree = (key: string): boolean => valueAt(form.record, [...parent, key]) === undefined;
  const [known] = useState(() =>
    keyField ? choicesFor(currentWorkspace().project, keyField, form.record) : [],
  );
  const suggested = known.filter(({ value }) => isFree(value));
  const text = typed.trim();
  // A label stands for its key, unless it is a key itself.
  const [meant, twin] = known.some(({ value }) => value === text)
    ? []
    : known.filter(({ title }) => title === text);
  const name = meant?.value ?? text;
  const fault = twin
    ? `Several have that name. Type an id, such as ${name} or ${twin.value}.`
    : name !== renaming && !isFree(name) && 'That name is taken.';
  const asksType = renaming === undefined && (!valueField || valueField.type === 'any');
  const run = (): void => {
    if (renaming === undefined)
      form.set([...parent, name], asksType || !valueField ? STARTING_VALUES[type] : blank(valueField));
    else form.change('Rename', [...parent, renaming], (text) => renameKey(text, [...parent, renaming], name));
    closeDialog();
    useApp.setState({ reveal: { handle: form.handle, path: [...parent, name], focus: true } });
  };
  return (
    <FormDialog
      width="xs"
      title={renaming === undefined ? 'Add a field' : `Rename ${renaming}`}
      action={{
        label: renaming === undefined ? 'Add' : 'Rename',
        run,
        disabled: name === '' || Boolean(fault),
      }}
    >
      <TextField
        autoFocus
        label={keyField?.label ?? 'Name'}
        value={typed}
        error={Boolean(fault)}
        helperText={fault}
        onChange={({ target }) => setName(target.value)}
      />
      {suggested.length > 0 && (
        <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5 }}>
          {suggested.slice(0, 16).map(({ value, title }) => (
            <Chip key={value} label={title ?? value} onClick={() => setName(value)} />
          ))}
        </Stack>
      )}
      {asksType && (
        <TextField select label="Holds" value={type} onChange={({ target }) => setType(target.value)}>
          {Object.keys(STARTING_VALUES).map((each) => (
            <MenuItem key={each} value={each}>
              {each}
            </MenuItem>
          ))}
        </TextField>
      )}
    </FormDialog>
  );
}
