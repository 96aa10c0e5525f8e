import { Box, Button, LinearProgress, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { JobName } from '../../shared/game/jobs';
import { ActionAlert } from '../parts/ActionAlert';
import { Message } from '../ui/Message';
import type { Job } from './use-job';

interface Props {
  job: Pick<Job<JobName>, 'state' | 'error' | 'cancel' | 'restart'>;
  doing: string;
  /** From 0 to 1, where that is known. */
  share?: number;
}

/** Progress with a way to stop, or why there is no answer with a way to try again. */
export function JobStatus({ job, doing, share }: Props): ReactElement | null {
  if (job.state === 'idle' || job.state === 'done') return null;
  if (job.state !== 'running')
    return (
      <ActionAlert
        severity={job.state === 'failed' ? 'error' : 'info'}
        actions={{ 'Run again': job.restart }}
      >
        <Message text={job.error ?? 'Stopped before the end.'} />
      </ActionAlert>
    );
  return (
    <Stack direction="row" spacing={2} sx={{ alignItems: 'center' }}>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="caption" component="div" color="textSecondary" noWrap>
          {doing}
        </Typography>
        <LinearProgress
          aria-label="Solver progress"
          variant={share === undefined ? 'indeterminate' : 'determinate'}
          value={share === undefined ? undefined : share * 100}
        />
      </Box>
      <Button onClick={job.cancel}>Stop</Button>
    </Stack>
  );
}
