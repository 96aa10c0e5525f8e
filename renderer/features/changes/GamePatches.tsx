import { Alert, Box, LinearProgress, Stack, Typography } from '@mui/material';
import { structuredPatch } from 'diff';
import { memo, type ReactElement } from 'react';
import type { PatchPreview } from '../../../shared/core/workspace/save-preview';
import { openQuestions } from '../../../shared/core/workspace/shared-edits';
import { SourceLines, type SourceLine } from '../../linked/SourceText';
import { useForecast } from '../../linked/use-forecast';
import { gamePath, recordInWords } from '../../linked/words';
import { useWorkspace } from '../../state/live';
import { Message } from '../../ui/Message';
import { Paged } from '../../ui/Paged';
import { Section } from '../../ui/Section';

/** A removed line has its old number, and the others their new ones. */
function linesOf({ before, after }: PatchPreview): SourceLine[] {
  const { hunks } = structuredPatch('', '', before ?? '', after ?? '', '', '', { context: 2 });
  return hunks.flatMap(({ oldStart, newStart, lines }, at) => {
    let [old, now] = [oldStart, newStart];
    const shown = lines.flatMap((line): SourceLine | [] => {
      const text = line.slice(1).replace(/\r$/, '');
      if (line.startsWith('-')) return { number: old++, text, mark: '−' };
      if (line.startsWith('+')) return { number: now++, text, mark: '+' };
      if (!line.startsWith(' ')) return [];
      old++;
      return { number: now++, text };
    });
    return at > 0 ? [{ text: '⋯' }, ...shown] : shown;
  });
}

const FilePatch = memo(function FilePatch(patch: PatchPreview): ReactElement {
  const { file, before, after } = patch;
  return (
    <Box role="group" aria-label={gamePath(file)}>
      <Typography variant="subtitle2" component="h3" sx={{ overflowWrap: 'anywhere' }}>
        {gamePath(file)}
        {before === null ? ' (new)' : after === null && ' (deleted)'}
      </Typography>
      <SourceLines lines={linesOf(patch)} />
    </Box>
  );
});

/** What saving everything would write into each of the game's own files. */
export function GamePatches(): ReactElement | null {
  const workspace = useWorkspace();
  const { value, error, isCurrent } = useForecast(0);
  if (isCurrent && !value && error === undefined) return null;
  const { patches = [], refused = [], isCutShort } = (isCurrent && value) || {};
  return (
    <Section title="Patches to the game's files">
      <Stack sx={{ gap: 1.5 }}>
        {!isCurrent && <LinearProgress aria-label="Working out the patches" />}
        {isCurrent && error !== undefined && <Alert severity="error">{error}</Alert>}
        {refused.map(({ handle, reason }) => (
          <Alert key={handle} severity="warning">
            {recordInWords(workspace, handle)} would stay unsaved, with whatever was changed together with it.{' '}
            <Message text={reason} />
          </Alert>
        ))}
        {isCutShort && (
          <Alert severity="warning">Deal with these first. The other edits have not been tried.</Alert>
        )}
        {openQuestions(workspace.documents).length > 0 && (
          <Typography color="textSecondary">
            A shared value that waits for an answer is shown as “here only”.
          </Typography>
        )}
        <Paged label="files" items={patches} size={10}>
          {(shown) => shown.map((patch) => <FilePatch key={patch.file} {...patch} />)}
        </Paged>
        {isCurrent && value && patches.length === 0 && !isCutShort && (
          <Typography color="textSecondary">A save would change none of the game's files.</Typography>
        )}
      </Stack>
    </Section>
  );
}
