import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { runsOf } from '../../../shared/core/figures/evaluate';
import { wordsOf } from '../../../shared/core/problems/problem';
import { fileAndLine } from '../../linked/words';
import { useDerived } from '../../state/live';
import { goToProblem } from '../../state/navigation';
import { Message } from '../../ui/Message';

/** What stops a record's figures, which is often an error in another record. */
export function WhyNotComputed({ kind, id }: { kind: string; id: string }): ReactElement | undefined {
  const stopped = useDerived(
    (project) => {
      const entry = project.catalog.find(kind, id);
      return entry && runsOf(project, entry).flatMap(({ input }) => (input.ok ? [] : input))[0];
    },
    [kind, id],
  );
  if (!stopped) return undefined;
  const [problem] = stopped.problems;
  return (
    <div>
      {problem ? (
        <Link component="button" variant="caption" align="left" onClick={() => goToProblem(problem)}>
          {problem.inGame ? fileAndLine(problem.inGame) : problem.file}: <Message text={wordsOf(problem)} />
        </Link>
      ) : (
        <Message text={stopped.reason} />
      )}
    </div>
  );
}
