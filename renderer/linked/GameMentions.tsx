import { Alert, Box, LinearProgress, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { pluralize } from '../../shared/base/wording';
import type { Entry } from '../../shared/core/project/entry';
import { writtenIdOf } from '../../shared/core/project/identity';
import { valueOf } from '../../shared/core/workspace/sharing';
import type { Workspace } from '../../shared/core/workspace/workspace';
import type { IdMention } from '../../shared/tools/links/id-mentions';
import { callHost } from '../host/host';
import { isLinked } from '../state/before-saving';
import { useSelected } from '../state/live';
import { FirstFew } from '../ui/FirstFew';
import { Section } from '../ui/Section';
import { useAnswer, type Answer } from './use-answer';
import { fileAndLine, gamePath } from './words';

/** The id by which the game knows a record, whatever it has been renamed to since the last save. */
export function savedIdOf({ documents }: Workspace, { handle, kind, id }: Entry): string {
  return String(writtenIdOf(kind, valueOf(documents.savedDraftOf(handle))) ?? id);
}

/** Where the game's code holds a record's id. A position is no name, and is not searched for. */
export function useMentions(entry: Entry | undefined): Answer<IdMention[]> {
  const id = useSelected((workspace) =>
    entry && isLinked(workspace) && entry.kind.knownBy !== 'position'
      ? savedIdOf(workspace, entry)
      : undefined,
  );
  const kind = entry?.kind.name ?? '';
  return useAnswer(id ? `${kind}/${id}` : undefined, () => callHost('idMentions', { kind, id: id ?? '' }));
}

export function GameMentions({ answer }: { answer: Answer<IdMention[]> }): ReactElement | null {
  const { value: mentions = [], error, isCurrent } = answer;
  if (!isCurrent)
    return (
      <div>
        <Typography color="textSecondary">Searching the game's code for this id…</Typography>
        <LinearProgress aria-label="Searching" />
      </div>
    );
  if (error !== undefined) return <Alert severity="warning">The game's code was not searched. {error}</Alert>;
  if (mentions.length === 0) return null;
  return (
    <Section title={`The game has this id in ${pluralize(mentions.length, 'other place')}`}>
      <Typography variant="caption" color="textSecondary">
        These are left alone, and the game may break until a programmer changes them.
      </Typography>
      <FirstFew items={mentions} count={20}>
        {(shown) => (
          <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', overflowWrap: 'anywhere' }}>
            {shown.map((mention, at) => (
              <Box component="li" key={at} sx={{ py: 0.25 }}>
                {mention.type === 'file name' ? (
                  `${gamePath(mention.file)} (its name)`
                ) : (
                  <>
                    {fileAndLine(mention)} <code>{mention.text}</code>
                  </>
                )}
              </Box>
            ))}
          </Box>
        )}
      </FirstFew>
    </Section>
  );
}
