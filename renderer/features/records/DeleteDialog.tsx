import { Alert, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { unreadableWarning } from '../../../shared/core/editing/mentions';
import { canInherit, deleteRecord, holdersOf, inheritableUses } from '../../../shared/core/editing/records';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { suggestionsFor } from '../../../shared/core/project/terms';
import { isEditable, type Handle } from '../../../shared/core/store/draft';
import { formatList, noun } from '../../../shared/base/wording';
import { GameMentions, useMentions } from '../../linked/GameMentions';
import { gamePath } from '../../linked/words';
import { offerForStep, undo } from '../../state/actions';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { go } from '../../state/navigation';
import { FormDialog } from '../../ui/FormDialog';
import { Reassignment } from '../../dialogs/Reassignment';

export function DeleteDialog({ handle }: { handle: Handle }): ReactElement | null {
  const workspace = useWorkspace();
  const { project } = workspace;
  const [heirId, setHeirId] = useState<string>();
  const entry = project.catalog.get(handle);
  const inGame = useMentions(entry);
  if (!entry) return null;
  const kind = entry.kind.name;
  const title = shownTitle(project, entry);
  const uses = inheritableUses(project, entry);
  const doubt = unreadableWarning(project, entry.id, 'A deletion', entry);
  const holders = holdersOf(project, entry).flatMap(
    (holder) => project.catalog.get(holder.handle)?.title ?? [],
  );
  const isUnused = holders.length === 0 && uses.length === 0 && doubt === undefined && !inGame.value?.length;
  const hasCode = entry.link !== undefined && (entry.link.code.length > 0 || entry.link.faults !== undefined);
  const shiftsOthers =
    entry.kind.knownBy === 'position' &&
    project.catalog
      .all(kind)
      .slice((project.catalog.positionOf(entry) ?? 0) + 1)
      .some(({ id }) => project.catalog.usersOf(kind, id).size > 0);

  const run = (): void => {
    const siblings = project.catalog.handlesOf(kind);
    const at = siblings.indexOf(handle);
    workspace.transact(`Delete ${title}`, (transaction) => deleteRecord(transaction, project, entry, heirId));
    closeDialog();
    go({ type: 'records', kind, handle: siblings[at + 1] ?? siblings[at - 1] });
    offerForStep('undo', {
      severity: 'info',
      message: `Deleted ${title}. ${entry.link ? `It leaves ${gamePath(entry.link.file)}` : 'Its file goes'} when you save.`,
      action: { label: 'Undo', run: undo },
    });
  };
  const label = isUnused ? 'Delete' : heirId === undefined ? 'Delete anyway' : 'Reassign and delete';
  return (
    <FormDialog title={`Delete ${title}?`} action={{ label, run, danger: true, disabled: !inGame.isCurrent }}>
      {hasCode && (
        <Alert severity="warning">
          Its code goes with it. Once you save, undo may not be able to bring that back.
        </Alert>
      )}
      {!isEditable(entry.draft) && !entry.link && (
        <Alert severity="warning">
          This file was never loaded, so once you save, undo cannot bring it back.
        </Alert>
      )}
      {holders.length > 0 && (
        <Alert severity="warning">
          The game’s files use this very definition in {formatList([...new Set(holders)], 'and')}. Saving
          takes it out of any list that holds it. Changes shows the patch first.
        </Alert>
      )}
      {shiftsOthers && (
        <Alert severity="warning">
          The records after it move up by one. References to them become problems, and one quick fix renumbers
          them all.
        </Alert>
      )}
      {isUnused && inGame.isCurrent && (
        <Typography>
          Nothing refers to it.
          {isEditable(entry.draft) && !hasCode && ' You can undo this, even after saving.'}
        </Typography>
      )}
      <Reassignment
        what={noun(entry.kind.singular)}
        uses={uses}
        doubt={doubt}
        heirs={() =>
          suggestionsFor(project, { type: 'reference', kind, label: '' }).filter(
            ({ value }) => value !== entry.id && canInherit(project, entry, uses, value),
          )
        }
        heirTitle={heirId === undefined ? undefined : project.catalog.titleOf(kind, heirId)}
        onChoose={setHeirId}
      />
      <GameMentions answer={inGame} />
    </FormDialog>
  );
}
