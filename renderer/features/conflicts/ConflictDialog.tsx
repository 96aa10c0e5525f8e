import { Box, Button, LinearProgress, Typography } from '@mui/material';
import { Suspense, useEffect, type ReactElement } from 'react';
import { formatPath } from '../../../schemas/base/json-value';
import { mergeByField } from '../../../shared/base/json/clashes';
import type { Side } from '../../../shared/base/json/merge';
import { parseJson } from '../../../shared/base/json/parse';
import type { Handle } from '../../../shared/core/store/draft';
import { formatList, quoted } from '../../../shared/base/wording';
import { conflictOf, type Conflict } from '../../../shared/core/workspace/outside-changes';
import { DiffView } from '../../json/lazy';
import { recordInWords } from '../../linked/words';
import { closeDialog } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { FormDialog } from '../../ui/FormDialog';
import { Message } from '../../ui/Message';
import { ClashDialog } from './ClashDialog';

function wordingOf({ mine, theirs, clashes }: Conflict): Record<Side | 'story', string> {
  if (!theirs)
    return {
      story: 'It was deleted on disk, and you have edits to it.',
      mine: 'Keep mine',
      theirs: 'Accept the deletion',
    };
  if (!mine)
    return {
      story: 'You deleted it, and it has since changed on disk.',
      mine: 'Delete it anyway',
      theirs: 'Take theirs',
    };
  if (clashes.length === 0) {
    return {
      story: 'It changed on disk while your edits were set aside. The two touch different fields.',
      mine: 'Keep both',
      theirs: 'Drop my edits',
    };
  }
  const fields = clashes.map(formatPath).filter((field) => field !== '');
  const story = [
    parseJson(mine.text).fault && 'Your JSON is unfinished.',
    parseJson(theirs.text).fault && 'The file on disk is not valid JSON.',
    fields.length > 0
      ? `You and someone else both changed ${formatList(fields.map(quoted), 'and')}.`
      : 'It changed both here and on disk.',
    'Each side shows what that choice gives, and only the marked lines differ.',
  ];
  return { story: story.filter(Boolean).join(' '), mine: 'Keep mine', theirs: 'Take theirs' };
}

export function ConflictDialog({ handle }: { handle: Handle }): ReactElement | null {
  const workspace = useWorkspace();
  const conflict = conflictOf(workspace.documents, handle);
  const isSettled = conflict === undefined;
  useEffect(() => {
    if (isSettled) closeDialog();
  }, [isSettled]);
  if (!conflict) return null;
  const { outcomes } = conflict;
  const title = `Conflict in ${recordInWords(workspace, handle)}`;
  const texts = [
    workspace.documents.baseOf(handle),
    conflict.mine,
    workspace.documents.contentOf(conflict.theirs),
  ];
  const [base, mine, theirs] = texts.map((draft) => draft?.text);
  const isByField =
    base !== undefined && conflict.clashes.length > 0 && conflict.clashes.every(({ length }) => length > 0);
  const merge =
    isByField && mine !== undefined && theirs !== undefined ? mergeByField(base, mine, theirs) : undefined;
  if (merge)
    return (
      <ClashDialog
        key={theirs}
        title={title}
        handle={handle}
        merge={merge}
        onSettle={(text) => {
          const side = (['mine', 'theirs'] as const).find((each) => outcomes[each]?.text === text);
          workspace.resolve(handle, side ?? 'mine', side ? undefined : text);
        }}
      />
    );
  const wording = wordingOf(conflict);
  const choice = (side: Side): ReactElement => (
    <Button variant="outlined" onClick={() => workspace.resolve(handle, side)}>
      {wording[side]}
    </Button>
  );
  return (
    <FormDialog width="lg" title={title} cancelLabel="Decide later">
      <Typography>
        <Message text={wording.story} />
      </Typography>
      <Box sx={{ display: 'grid', gridTemplateColumns: '1fr auto 1fr auto', gap: 2, alignItems: 'center' }}>
        <Typography variant="subtitle2" component="h3">
          With theirs{outcomes.theirs ? '' : ' (deleted)'}
        </Typography>
        {choice('theirs')}
        <Typography variant="subtitle2" component="h3">
          With yours{outcomes.mine ? '' : ' (deleted)'}
        </Typography>
        {choice('mine')}
      </Box>
      <Suspense fallback={<LinearProgress />}>
        <DiffView left={outcomes.theirs?.text ?? ''} right={outcomes.mine?.text ?? ''} />
      </Suspense>
    </FormDialog>
  );
}
