import { Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  /** A few words beside the title. */
  summary: ReactNode;
  /** Controls, at the right. */
  children?: ReactNode;
}

export function PageHeader({ title, summary, children }: Props): ReactElement {
  return (
    <Stack
      direction="row"
      sx={{
        alignItems: 'center',
        flexWrap: 'wrap',
        gap: 1.5,
        px: 2,
        py: 1.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Typography variant="h6" component="h1">
        {title}
      </Typography>
      <Typography variant="body2" color="textSecondary" role="status" sx={{ flex: '1 1 160px' }}>
        {summary}
      </Typography>
      {children}
    </Stack>
  );
}
