import { Alert, Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import type { Project } from '../../../shared/project/project';
import type { Code } from '../../../shared/validation/codes';
import { counted, listed } from '../../../shared/wording';
import { closeDialog } from '../../state/app-state';
import { goToProblem } from '../../state/navigation';
import { Message } from '../../ui/Message';

const MOST_LISTED = 3;

/** Advice that is about what the game would be given, and not about taste. */
const DOUBTS = new Map<Code, string>([
  ['blank-text', 'blank text'],
  ['near-twin', 'doubtful spelling'],
  ['unused-field', 'unused field'],
]);

/** Says what an export would carry that is probably a slip. It stops nothing. */
export function Doubts({ project }: { project: Project }): ReactElement | null {
  const doubts = project.problems.filter(
    ({ code, handle }) => DOUBTS.has(code) && project.catalog.get(handle)?.kind.ships,
  );
  if (doubts.length === 0) return null;
  const counts = [...DOUBTS].flatMap(([code, noun]) => {
    const count = doubts.filter((doubt) => doubt.code === code).length;
    return count > 0 ? counted(count, noun) : [];
  });
  return (
    <Alert severity="warning" role="status" sx={{ overflowWrap: 'anywhere' }}>
      The game would get {listed(counts, 'and')}.
      {doubts.slice(0, MOST_LISTED).map((doubt, at) => (
        <Box key={at} sx={{ mt: 0.5 }}>
          <Link
            component="button"
            type="button"
            onClick={() => {
              closeDialog();
              goToProblem(doubt);
            }}
            sx={{ font: 'inherit', verticalAlign: 'baseline' }}
          >
            {doubt.file}
          </Link>
          : <Message text={doubt.message} />
        </Box>
      ))}
      {doubts.length > MOST_LISTED && <Box sx={{ mt: 0.5 }}>The rest are advice under Problems.</Box>}
    </Alert>
  );
}
