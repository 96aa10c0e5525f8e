import { Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

/** A quiet line that explains what stands above it, or why nothing does. */
export function Aside({ children }: { children: ReactNode }): ReactElement {
  return (
    <Typography variant="caption" component="div" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
      {children}
    </Typography>
  );
}
