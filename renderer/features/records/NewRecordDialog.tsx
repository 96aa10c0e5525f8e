import { MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { fieldAt } from '../../../schemas/fields/walk';
import type { JsonObject, Path } from '../../../schemas/base/json-value';
import { createRecord, duplicateRecord, suggestedId, whyNotId } from '../../../shared/core/editing/records';
import type { Entry } from '../../../shared/core/project/entry';
import { idPathOf } from '../../../shared/core/project/identity';
import type { Kind } from '../../../shared/core/project/kind';
import { recordKinds } from '../../../shared/core/project/settings';
import { noun } from '../../../shared/base/wording';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { goToRecord, startEditing } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';

interface Props {
  kindName?: string;
  /** The record to copy. */
  original?: Entry;
  /** Values to start with, in place of blanks. */
  fields?: JsonObject;
  /** The field that takes the keyboard, in place of the first. */
  startAt?: Path;
}

/** The first field that the dialog has not already asked for. */
function firstField(kind: Kind): Path {
  const { field, titleField } = kind;
  const idPath = idPathOf(kind);
  const key =
    Object.keys(field.fields).find(
      (each) => each !== idPath[0] && !each.startsWith('$') && each !== titleField,
    ) ?? titleField;
  return key === undefined ? idPath : [key];
}

export function NewRecordDialog({ kindName, original, fields, startAt }: Props): ReactElement | null {
  const workspace = useWorkspace();
  const { project } = workspace;
  const kinds = recordKinds(project.settings.registry);
  const [chosenKind, setChosenKind] = useState(kindName);
  const [name, setName] = useState(original ? `${original.title} copy` : '');
  const [typedId, setTypedId] = useState<string>();
  const kind = kinds.find((each) => each.name === chosenKind) ?? kinds[0];
  if (!kind) return null;

  const id = typedId?.trim() ?? suggestedId(project, kind, name);
  const fault = id === '' ? undefined : whyNotId(project, kind, id);
  const run = (): void => {
    const title = kind.titleField ? { [kind.titleField]: name.trim() } : {};
    const handle = workspace.transact(
      original ? `Duplicate ${original.title}` : `New ${noun(kind.singular)} ${id}`,
      (transaction) =>
        original
          ? duplicateRecord(transaction, project, original, id, name.trim())
          : createRecord(transaction, project, kind, id, { ...fields, ...title }),
    );
    closeDialog();
    if (original) startEditing(handle, firstField(kind));
    else goToRecord(handle, startAt ?? firstField(kind));
  };
  return (
    <FormDialog
      width="xs"
      title={original ? `Duplicate ${original.title}` : `New ${noun(kind.singular)}`}
      action={{ label: original ? 'Duplicate' : 'Create', run, disabled: id === '' || fault !== undefined }}
    >
      {!original && !fields && (
        <TextField
          select
          label="Kind"
          value={kind.name}
          helperText={<Message text={kind.about} />}
          onChange={({ target }) => setChosenKind(target.value)}
        >
          {kinds.map((each) => (
            <MenuItem key={each.name} value={each.name}>
              {each.singular}
            </MenuItem>
          ))}
        </TextField>
      )}
      {kind.titleField && (
        <TextField
          autoFocus
          label="Name"
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
      )}
      <TextField
        autoFocus={!kind.titleField}
        label={fieldAt(kind.field, {}, idPathOf(kind))?.label}
        value={typedId ?? id}
        error={fault !== undefined}
        helperText={
          <Message
            text={
              fault ??
              `${kind.wideIds ? 'What other records call it' : 'Names the file'}. It can be renamed later.`
            }
          />
        }
        onChange={({ target }) => setTypedId(target.value)}
      />
    </FormDialog>
  );
}
