import { Alert, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { wordsOf } from '../../../shared/core/problems/problem';
import { unfinishedSynergies } from '../../../shared/game/dungeons/saved-builds';
import { useDerived, useProject } from '../../state/live';
import { goToProblem } from '../../state/navigation';
import { Message } from '../../ui/Message';

/** Goes with figures from a lenient reader. `Previewed` tells of last good values, so ask for `held` only without it. */
export function UnfinishedSynergies({ held = false }: { held?: boolean }): ReactElement | null {
  const { catalog } = useProject();
  const unfinished = useDerived(unfinishedSynergies, []);
  const problems = [...unfinished.leftOut, ...(held ? unfinished.held : [])];
  const [first] = problems;
  if (!first) return null;
  const others = new Set(problems.map(({ handle }) => handle)).size - 1;
  return (
    <Alert severity="warning" role="status" sx={{ py: 0, overflowWrap: 'anywhere' }}>
      <Link
        component="button"
        type="button"
        color="inherit"
        underline="always"
        sx={{ font: 'inherit', verticalAlign: 'baseline', textAlign: 'left' }}
        onClick={() => goToProblem(first)}
      >
        {catalog.get(first.handle)?.title}
      </Link>{' '}
      {unfinished.leftOut.length > 0 ? 'is left out' : 'counts as it last stood'} until it is finished.{' '}
      <Message text={wordsOf(first)} />
      {others > 0 && ` The same goes for ${others} more.`}
    </Alert>
  );
}
