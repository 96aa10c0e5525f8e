import { Box, LinearProgress, Stack } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import { builtInKinds } from '../../../shared/game';
import { projectOf } from '../../../shared/tools/review/review';
import { draftOfFile, stampOf } from '../../../shared/core/workspace/file-port';
import { MessageAlert } from '../../parts/MessageAlert';
import { useWorkspace } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { PageHeader } from '../../ui/PageHeader';
import { Picker } from '../../ui/Picker';
import { Toggles } from '../../ui/Toggles';
import { GamePatches } from './GamePatches';
import { ReviewView } from './ReviewView';
import { useCommit } from './use-commit';

function SinceSave(): ReactElement {
  const saved = [...useWorkspace().files.savedFiles()];
  const version = saved.map((file) => file.path + stampOf(file)).join();
  const drafts = saved.map((file) => ({ ...draftOfFile(file), link: file.link }));
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the version stands for the files
  const before = useMemo(() => projectOf(builtInKinds, drafts), [version]);
  return (
    <>
      <ReviewView before={before} since="the last save" />
      <GamePatches />
    </>
  );
}

function SinceCommit({ name }: { name: string }): ReactElement {
  const { commit, before, error, recent = [] } = useCommit(name);
  const subject = recent.find(({ hash }) => commit?.startsWith(hash))?.subject;
  return (
    <>
      <Box sx={{ maxWidth: 480 }}>
        <Picker
          open
          label="Commit, branch or tag"
          text={name}
          helperText={subject}
          suggestions={() => [
            { value: 'HEAD' },
            ...recent.map((each) => ({ value: each.hash, title: each.subject })),
          ]}
          onPick={(ref) => goToPage('changes', ref)}
        />
      </Box>
      {error !== undefined && <MessageAlert severity="warning" text={error} />}
      {before ? (
        <ReviewView key={commit} before={before} since={name} />
      ) : (
        error === undefined && <LinearProgress aria-label="Reading the commit" />
      )}
    </>
  );
}

/** The argument is a git ref. Without one, the page compares with the files on disk. */
export function ChangesPage({ argument }: { argument?: string }): ReactElement {
  return (
    <>
      <PageHeader title="Changes" summary="What was edited, and what that does to play.">
        <Toggles
          label="Compare"
          value={argument ? 'commit' : 'save'}
          options={{ save: 'Unsaved edits', commit: 'Since a commit' }}
          onChange={(side) => goToPage('changes', side === 'commit' ? argument || 'HEAD' : undefined)}
        />
      </PageHeader>
      <Stack sx={{ gap: 2, overflowY: 'auto', p: 2, flex: 1, '& > *': { flexShrink: 0 } }}>
        {argument ? <SinceCommit key={argument} name={argument} /> : <SinceSave />}
      </Stack>
    </>
  );
}
