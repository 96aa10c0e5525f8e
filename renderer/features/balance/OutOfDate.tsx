import { Typography } from '@mui/material';
import type { ReactElement } from 'react';

/** Marks figures from before an edit. */
export function OutOfDate({ isPartly }: { isPartly?: boolean }): ReactElement {
  return (
    <Typography variant="caption" color="warning" sx={{ whiteSpace: 'nowrap', fontStyle: 'italic' }}>
      {isPartly && 'partly '}out of date
    </Typography>
  );
}
