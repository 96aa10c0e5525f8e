import { Box, Checkbox, Stack, TextField, Typography } from '@mui/material';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Kind } from '../../../shared/core/project/kind';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { pluralize, noun } from '../../../shared/base/wording';
import {
  replacementOf,
  rewritesOf,
  type FindAndReplace,
  type Rewrite,
} from '../../../shared/tools/texts/replace';
import { playerTexts, writeText } from '../../../shared/tools/texts/texts';
import { closeDialog, currentWorkspace, notify } from '../../state/app-state';
import { useDerived } from '../../state/live';
import { Aside } from '../../ui/Aside';
import { isComposing } from '../../ui/composing';
import { FormDialog } from '../../ui/FormDialog';
import { TickBox } from '../../ui/TickBox';
import { toggled } from '../../ui/toggled';
import { VirtualList } from '../../ui/VirtualList';
import { Marked } from '../../ui/WordDifference';

const CONTEXT = 45;

/** Shortens what lies between matches, so that the matches themselves stay in sight. */
function clipped(piece: string, isFirst: boolean): string {
  if (piece.length <= CONTEXT * 2) return piece;
  return `${isFirst ? '' : piece.slice(0, CONTEXT)}…${piece.slice(-CONTEXT)}`;
}

function Change({
  rewrite: { source, pieces },
  asked,
}: {
  rewrite: Rewrite;
  asked: FindAndReplace;
}): ReactElement {
  return (
    <Box sx={{ minWidth: 0 }}>
      <Aside>
        {shownTitle(currentWorkspace().project, source.entry)} · {source.label}
      </Aside>
      <Typography variant="body2" sx={{ maxHeight: '2.9em', overflow: 'hidden' }}>
        {pieces.map((piece, at) =>
          at % 2 === 0 ? (
            clipped(piece, at === 0)
          ) : (
            <span key={at}>
              <Marked as="del">{piece}</Marked>
              <Marked as="ins">{replacementOf(piece, asked)}</Marked>
            </span>
          ),
        )}
      </Typography>
    </Box>
  );
}

/** Replaces in player-facing texts only, so no id or rule can be caught by it. */
export function ReplaceDialog({ kind, find }: { kind: Kind | undefined; find: string }): ReactElement {
  const [asked, setAsked] = useState<FindAndReplace>({
    find,
    replace: '',
    matchCase: false,
    wholeWords: false,
  });
  const [spared, setSpared] = useState<ReadonlySet<string>>(new Set());
  const rewrites = useDerived(
    (project) =>
      rewritesOf(
        playerTexts(project).filter(({ entry }) => !kind || entry.kind.name === kind.name),
        asked,
      ),
    [kind, asked],
  );
  const chosen = rewrites.filter(({ source }) => !spared.has(source.key));
  const run = (): void => {
    currentWorkspace().transact(`Replace “${asked.find}” with “${asked.replace}”`, (transaction) => {
      for (const { source, after } of chosen) writeText(transaction, source, after);
    });
    closeDialog();
    notify('success', `Changed ${pluralize(chosen.length, 'text')}. One undo takes it all back.`);
  };
  const replaceBox = useRef<HTMLInputElement>(null);
  const deletes = asked.replace === '';
  // Enter in Find is a habit from searching, so only Enter after a typed replacement changes anything.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
    if (event.target === replaceBox.current && !deletes) return;
    event.preventDefault();
    if ((event.target as HTMLInputElement).type === 'text') replaceBox.current?.focus();
  };
  const option = (key: 'matchCase' | 'wholeWords', label: string): ReactElement => (
    <TickBox
      label={label}
      checked={asked[key]}
      onChange={(checked) => setAsked({ ...asked, [key]: checked })}
    />
  );
  return (
    <FormDialog
      width="md"
      title={`Find and replace in ${kind ? noun(kind.plural) : 'every text'}`}
      action={{
        label: `${deletes && asked.find !== '' ? 'Delete from' : 'Replace in'} ${pluralize(chosen.length, 'text')}`,
        run,
        danger: deletes,
        disabled: chosen.length === 0,
      }}
    >
      <Stack direction="row" sx={{ gap: 1 }} onKeyDown={onKeyDown}>
        <TextField
          autoFocus
          label="Find"
          value={asked.find}
          onChange={({ target }) => setAsked({ ...asked, find: target.value })}
        />
        <TextField
          label="Replace with"
          inputRef={replaceBox}
          value={asked.replace}
          onChange={({ target }) => setAsked({ ...asked, replace: target.value })}
        />
        {option('matchCase', 'Match case')}
        {option('wholeWords', 'Whole words')}
      </Stack>
      <Stack sx={{ height: 'min(360px, 50vh)' }} onKeyDown={onKeyDown}>
        {rewrites.length === 0 && (
          <Aside>
            {asked.find === '' ? 'Each change is shown here before it is made.' : 'No text would change.'}
          </Aside>
        )}
        <VirtualList role="list" aria-label="Changes" count={rewrites.length} rowHeight={60}>
          {(index, style) => {
            const rewrite = rewrites[index];
            if (!rewrite) return null;
            const { key, label, entry } = rewrite.source;
            return (
              <Stack
                key={key}
                role="listitem"
                direction="row"
                style={style}
                sx={{ alignItems: 'center', borderBottom: 1, borderColor: 'divider' }}
              >
                <Checkbox
                  size="small"
                  checked={!spared.has(key)}
                  slotProps={{ input: { 'aria-label': `Change ${label} of ${entry.title}` } }}
                  onChange={(_event, checked) => setSpared(new Set(toggled(spared, key, !checked)))}
                />
                <Change rewrite={rewrite} asked={asked} />
              </Stack>
            );
          }}
        </VirtualList>
      </Stack>
    </FormDialog>
  );
}
