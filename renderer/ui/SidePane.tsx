import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  /** A CSS width. */
  width: string;
  children: ReactNode;
}

/** The column at the right of a page, which looks like the preview beside a record. */
export function SidePane({ label, width, children }: Props): ReactElement {
  return (
    <Box
      component="aside"
      aria-label={label}
      sx={{
        width,
        flex: 'none',
        p: 1.5,
        typography: 'body2',
        overflowY: 'auto',
        bgcolor: 'background.default',
        borderLeft: 1,
        borderColor: 'divider',
      }}
    >
      {children}
    </Box>
  );
}
