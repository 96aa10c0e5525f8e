import { Alert, Box, Chip, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { ExportResult } from '../../../shared/tools/export/request';
import { pluralize, formatList } from '../../../shared/base/wording';

const COLOURS = { added: 'success', changed: 'primary', removed: 'error', unchanged: 'default' } as const;

export function ExportChanges({
  result,
  tense,
}: {
  result: ExportResult;
  tense: 'will change' | 'changed';
}): ReactElement {
  const changed = result.files.filter(({ change }) => change !== 'unchanged');
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Typography variant="body2">
        {changed.length === 0
          ? `${result.out} is up to date.`
          : `${pluralize(changed.length, 'file')} ${tense} in ${result.out}`}
      </Typography>
      <Stack direction="row" sx={{ flexWrap: 'wrap', gap: 0.5, mt: 0.75 }}>
        {changed.map(({ name, change }) => (
          <Chip key={name} variant="outlined" color={COLOURS[change]} label={`${name}: ${change}`} />
        ))}
      </Stack>
      {result.foreign.length > 0 && (
        <Alert severity="error" sx={{ mt: 1 }}>
          No earlier export wrote {formatList(result.foreign, 'or')}. Move what is in the way, or choose
          another folder.
        </Alert>
      )}
    </Box>
  );
}
