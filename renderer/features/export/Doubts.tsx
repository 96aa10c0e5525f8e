import { Alert, Box, Link } from '@mui/material';
import type { ReactElement } from 'react';
import type { Project } from '../../../shared/core/project/project';
import { closeDialog } from '../../state/app-state';
import { goToProblem } from '../../state/navigation';
import { Message } from '../../ui/Message';
import { describeDoubts, doubtsAbout } from './doubts-about';

const MOST_LISTED = 3;

/** Says what an export would carry that is probably a slip. It stops nothing. */
export function Doubts({ project }: { project: Project }): ReactElement | null {
  const doubts = doubtsAbout(project);
  if (doubts.length === 0) return null;
  return (
    <Alert severity="warning" role="status" sx={{ overflowWrap: 'anywhere' }}>
      {describeDoubts(doubts)}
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
