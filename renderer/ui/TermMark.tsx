import { Box } from '@mui/material';
import type { ReactElement } from 'react';

function hueOf(value: string): number {
  return value.split('').reduce((hue, letter) => (hue * 31 + letter.charCodeAt(0)) % 360, 0);
}

/** The mark that goes beside a vocabulary value's name, for the vocabularies that have one. */
export function TermMark({ vocabulary, value }: { vocabulary: string; value: string }): ReactElement | null {
  if (vocabulary !== 'elements' && vocabulary !== 'djinnElements') return null;
  return (
    <Box
      component="span"
      sx={{
        width: 10,
        height: 10,
        mx: 0.5,
        flex: 'none',
        borderRadius: '50%',
        bgcolor: `hsl(${hueOf(value)} 65% 52%)`,
      }}
    />
  );
}
