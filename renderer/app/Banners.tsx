import type { ReactElement } from 'react';
import { pluralize } from '../../shared/base/wording';
import { recordName } from '../../shared/core/workspace/record-name';
import { ConflictDialog } from '../features/conflicts/ConflictDialog';
import { GitOffer } from '../features/conflicts/GitOffer';
import { MarkerBanner } from '../features/conflicts/Markers';
import { fileAndLine } from '../linked/words';
import { Banner } from '../parts/Banner';
import { openDialog, useApp } from '../state/app-state';
import { useWorkspace } from '../state/live';
import { save } from '../state/save';
import { Message } from '../ui/Message';

/** What stands between the user's work and the disk. Each stays until it is dealt with. */
export function Banners(): ReactElement {
  const workspace = useWorkspace();
  const { files, documents } = workspace;
  const connected = useApp((state) => state.connected);
  const backupError = useApp((state) => state.backupError);
  const isSaveLate = useApp((state) => state.isSaveLate);
  const conflicts = [...files.unsaved].filter((handle) => files.needsChoice(handle));
  const [conflict] = conflicts;
  const awaited = conflict === undefined ? undefined : documents.awaitedSourceOf(conflict);
  const [failure] = Array.from(files.unsaved, (handle) => files.stateOf(handle)).filter(
    (state) => state.state === 'failed',
  );
  return (
    <>
      {!connected && (
        <Banner severity="error">
          The Lorewright server has stopped. Your edits are safe in this tab: start it again and open its new
          address in another tab, and this one reconnects.
        </Banner>
      )}
      {isSaveLate && (
        <Banner severity="warning">
          Still saving: there is no answer from the disk yet. Keep this window open until there is.
        </Banner>
      )}
      {connected && backupError && (
        <Banner severity="warning">Unsaved work is not being backed up, so save often. {backupError}</Banner>
      )}
      {conflict !== undefined && (
        <Banner
          severity="warning"
          actions={{ 'Compare and choose': () => openDialog(<ConflictDialog handle={conflict} />) }}
        >
          {awaited
            ? `Your edits to ${recordName(workspace.documents, conflict)} are kept, and wait until ${fileAndLine(awaited)} can be read again.`
            : `${recordName(workspace.documents, conflict)} ${files.stateOf(conflict).state === 'missing' ? 'was deleted' : 'changed'} on disk while you had edits to it.`}
          {conflicts.length > 1 &&
            ` ${pluralize(conflicts.length - 1, 'more file needs', 'more files need')} a choice after this one.`}
        </Banner>
      )}
      <MarkerBanner />
      <GitOffer />
      {failure && (
        <Banner severity="error" actions={{ Retry: () => void save() }}>
          <Message text={failure.message} />
        </Banner>
      )}
    </>
  );
}
