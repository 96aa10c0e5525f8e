import { Alert, MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { fieldAt } from '../../../schemas/fields/walk';
import type { JsonObject, Path } from '../../../schemas/base/json-value';
import { createRecord, duplicateRecord, suggestedId, whyNotId } from '../../../shared/core/editing/records';
import type { Entry } from '../../../shared/core/project/entry';
import { idPathOf } from '../../../shared/core/project/identity';
import type { Kind } from '../../../shared/core/project/kind';
import { recordKinds } from '../../../shared/core/project/settings';
import { noun } from '../../../shared/base/wording';
import { savedIdOf } from '../../linked/GameMentions';
import { PlacePicker, usePlaces } from '../../linked/PlacePicker';
import { closeDialog, useApp } from '../../state/app-state';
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
  const { value: places = [] } = usePlaces(kind?.name);
  const [picked, setPicked] = useState<string>();
  const opened = useApp(({ route }) => (route.type === 'records' ? route.handle : undefined));
  if (!kind) return null;

  const neighbour = original ?? project.catalog.get(opened ?? '');
  const neighbourId = neighbour?.kind.name === kind.name ? savedIdOf(workspace, neighbour) : '';
  const beside = places.find(
    ({ key, ids }) => ids.includes(neighbourId) || key === neighbour?.draft.choices?.place,
  );
  const place = places.length > 1 ? (picked ?? beside?.key) : undefined;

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
    if (place !== undefined) workspace.place(handle, place);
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
          onChange={({ target }) => {
            setChosenKind(target.value);
            setPicked(undefined);
          }}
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
      {places.length > 1 && (
        <PlacePicker label="Place in the game" places={places} value={place} onPick={setPicked} />
      )}
      {original?.link?.code.length ? (
        <Alert severity="info">The copy has its values, and not its code.</Alert>
      ) : null}
    </FormDialog>
  );
}
