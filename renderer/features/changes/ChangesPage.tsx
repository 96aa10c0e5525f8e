import { Alert, Box, LinearProgress, Stack, ToggleButton, ToggleButtonGroup } from '@mui/material';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { messageOf } from '../../../shared/failure';
import type { Commit } from '../../../shared/host/review-calls';
import { builtInKinds } from '../../../shared/kinds';
import type { Project } from '../../../shared/project/project';
import { projectOf } from '../../../shared/review/review';
import { draftOfFile } from '../../../shared/workspace/file-port';
import { callHost } from '../../host/host';
import { useWorkspace } from '../../state/live';
import { goToPage } from '../../state/navigation';
import { Message } from '../../ui/Message';
import { PageHeader } from '../../ui/PageHeader';
import { Picker } from '../../ui/Picker';
import { ReviewView } from './ReviewView';

function SinceSave(): ReactElement {
  const saved = [...useWorkspace().files.savedFiles()];
  const version = saved.map(({ path, hash }) => path + hash).join();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- the version stands for the files
  const before = useMemo(() => projectOf(builtInKinds, saved.map(draftOfFile)), [version]);
  return <ReviewView before={before} since="the last save" />;
}

function SinceCommit({ name }: { name: string }): ReactElement {
  const [loaded, setLoaded] = useState<{ before?: Project; error?: string; commits?: Commit[] }>({});
  useEffect(() => {
    const add = (more: typeof loaded): void => setLoaded((was) => ({ ...was, ...more }));
    const fail = (error: unknown): void => add({ error: messageOf(error) });
    callHost('recentCommits', {}).then((commits) => add({ commits }), fail);
    callHost('draftsAt', { ref: name })
      .then((drafts) => add({ before: projectOf(builtInKinds, drafts) }))
      .catch(fail);
  }, [name]);
  const { before, error, commits = [] } = loaded;
  const subject = commits.find(({ hash }) => hash === name)?.subject;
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
            ...commits.map((commit) => ({ value: commit.hash, title: commit.subject })),
          ]}
          onPick={(ref) => goToPage('changes', ref)}
        />
      </Box>
      {error !== undefined && (
        <Alert severity="warning">
          <Message text={error} />
        </Alert>
      )}
      {before ? (
        <ReviewView before={before} since={name} />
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
        <ToggleButtonGroup exclusive aria-label="Compare" value={argument ? 'commit' : 'save'}>
          <ToggleButton value="save" onClick={() => goToPage('changes')}>
            Unsaved edits
          </ToggleButton>
          <ToggleButton value="commit" onClick={() => goToPage('changes', argument || 'HEAD')}>
            Since a commit
          </ToggleButton>
        </ToggleButtonGroup>
      </PageHeader>
      <Stack sx={{ gap: 2, overflowY: 'auto', p: 2, flex: 1, '& > *': { flexShrink: 0 } }}>
        {argument ? <SinceCommit key={argument} name={argument} /> : <SinceSave />}
      </Stack>
    </>
  );
}
