import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** Stands at the right of the heading. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: Props): ReactElement {
  return (
    <Box component="section" aria-label={title} sx={{ minWidth: 0 }}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1, mb: 0.5 }}>
        <Typography variant="overline" component="h2" color="textSecondary">
          {title}
        </Typography>
        {aside}
      </Stack>
      {children}
    </Box>
  );
}
