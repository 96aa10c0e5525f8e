import { useCallback, type ReactElement } from 'react';
import { pluralize } from '../../shared/base/wording';
import { recordRename } from '../../shared/core/editing/rename';
import type { Entry } from '../../shared/core/project/entry';
import type { Project } from '../../shared/core/project/project';
import { IN_PROJECT } from '../../shared/core/store/link';
import { RenameDialog } from '../dialogs/RenameDialog';
import { savedIdOf, useMentions } from '../linked/GameMentions';
import { usePlaces } from '../linked/PlacePicker';
import { useUsers } from '../linked/use-users';
import { fileAndLine, RecordNames } from '../linked/words';
import { Banner } from '../parts/Banner';
import { openDialog } from '../state/app-state';
import { askForPlace, isNewInGame } from '../state/before-saving';
import { useWorkspace } from '../state/live';

const NOTE = { overflowWrap: 'anywhere' };

function NewPlace({ entry: { handle, kind, draft } }: { entry: Entry }): ReactElement | null {
  const { value: places = [] } = usePlaces(kind.name);
  const key = draft.choices?.place;
  const place = places.length === 1 ? places[0] : places.find((each) => each.key === key);
  // One that still needs a place says so at the foot of the window.
  if (!place && key !== IN_PROJECT) return null;
  const change = (): void => void askForPlace(handle);
  return (
    <Banner severity="info" role="note" sx={NOTE} actions={{ 'Change…': change }}>
      {place && key !== IN_PROJECT
        ? `Saving adds it to ${place.label} (${fileAndLine(place)}).`
        : 'Saving keeps it in the project, where the game does not see it.'}
    </Banner>
  );
}

/** An id that was typed over in JSON has not been through the rename dialog. */
function RetypedId({ entry, from }: { entry: Entry; from: string }): ReactElement {
  const mentions = useMentions(entry).value?.length ?? 0;
  const plan = useCallback((project: Project, now: Entry) => recordRename(project, now, from), [from]);
  const rename = (): void =>
    openDialog(<RenameDialog handle={entry.handle} plan={plan} proposed={entry.id} />);
  return (
    <Banner severity="warning" role="note" sx={NOTE} actions={{ 'Rename…': rename }}>
      Its id was <code>{from}</code>. References follow only a rename.
      {mentions > 0 && ` The game's code has that id in ${pluralize(mentions, 'other place')}.`}
    </Banner>
  );
}

/** What holds for the whole of a record that lives in the game's files, or is going to. */
export function RecordNotes({ entry }: { entry: Entry }): ReactElement {
  const workspace = useWorkspace();
  const { handle, link, draft } = entry;
  const own = link?.shared.find(({ isOwn, path }) => isOwn && path.length === 0);
  const users = useUsers(handle, [], own);
  const mayBeRetyped =
    link &&
    entry.hasId &&
    workspace.files.unsaved.has(handle) &&
    workspace.files.savedOf(handle)?.path === draft.path;
  const from = mayBeRetyped ? savedIdOf(workspace, entry) : entry.id;
  return (
    <>
      {link?.isOutOfDate && (
        <Banner severity="warning" role="note" sx={NOTE}>
          Out of date: this is the last version that could be read.
        </Banner>
      )}
      {own && users.length > 0 && (
        <Banner severity="info" role="note" sx={NOTE}>
          This is <code>{own.name}</code>. An edit also reaches <RecordNames handles={users} />.
        </Banner>
      )}
      {isNewInGame(workspace, handle) && <NewPlace entry={entry} />}
      {from !== entry.id && <RetypedId entry={entry} from={from} />}
    </>
  );
}
