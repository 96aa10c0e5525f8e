import { Alert, Box } from '@mui/material';
import type { ReactElement } from 'react';
import type { Project } from '../../../shared/core/project/project';
import { goToProblem } from '../../state/navigation';
import { describeDoubts, doubtsAbout } from './doubts-about';
import { Finding } from './Finding';

const MOST_LISTED = 3;

/** Says what an export would carry that is probably a slip. It stops nothing. */
export function Doubts({ project }: { project: Project }): ReactElement | null {
  const doubts = doubtsAbout(project);
  if (doubts.length === 0) return null;
  return (
    <Alert severity="warning" role="status" sx={{ overflowWrap: 'anywhere' }}>
      {describeDoubts(doubts)}
      {doubts.slice(0, MOST_LISTED).map((doubt, at) => (
        <Finding key={at} place={doubt.file} message={doubt.message} onShow={() => goToProblem(doubt)} />
      ))}
      {doubts.length > MOST_LISTED && <Box sx={{ mt: 0.5 }}>The rest are advice under Problems.</Box>}
    </Alert>
  );
}
