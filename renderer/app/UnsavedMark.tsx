import { Box } from '@mui/material';
import type { ReactElement } from 'react';

export function UnsavedMark(): ReactElement {
  return (
    <Box
      component="span"
      role="img"
      aria-label="Unsaved"
      title="Unsaved"
      sx={{ width: 7, height: 7, flex: 'none', borderRadius: '50%', bgcolor: 'primary.main' }}
    />
  );
}
