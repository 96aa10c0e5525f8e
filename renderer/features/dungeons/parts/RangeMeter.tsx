import CheckIcon from '@mui/icons-material/Check';
import { alpha, Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Range } from '../../../../schemas/settings/guidelines';
import { inRange, rangeText } from '../../../../shared/base/range';
import { formatNumber } from '../../../ui/format';
import { SeverityIcon } from '../../../ui/ProblemNote';

interface Props {
  label: string;
  value: number;
  range: Range;
  unit?: string;
}

/** A number against its guideline: "Slots 8, guideline 7 to 8". */
export function RangeMeter({ label, value, range, unit = '' }: Props): ReactElement {
  const fits = inRange(value, range);
  const top = Math.max(value, range.max) * 1.2 + 1;
  const at = (amount: number): string => `${(100 * Math.max(0, amount)) / top}%`;
  const [shown, guideline] = [`${formatNumber(value)}${unit}`, `guideline ${rangeText(range)}${unit}`];
  const text = `${shown}, ${guideline}`;
  return (
    <Box
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={top}
      aria-valuetext={fits ? text : `${text}, too ${value < range.min ? 'low' : 'high'}`}
      sx={{ flex: '1 1 150px', minWidth: 0 }}
    >
      <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5, mb: 0.75 }}>
        {fits ? <CheckIcon color="success" sx={{ fontSize: 15 }} /> : <SeverityIcon severity="warning" />}
        <Typography variant="body2">
          {label} <b>{shown}</b>{' '}
        </Typography>
        <Typography variant="caption" color="textSecondary" sx={{ ml: 'auto' }}>
          {guideline}
        </Typography>
      </Stack>
      <Box sx={{ position: 'relative', height: 6, borderRadius: 3, bgcolor: 'divider' }}>
        <Box
          sx={{
            position: 'absolute',
            height: 6,
            borderRadius: 3,
            bgcolor: ({ palette }) => alpha(palette.success.main, 0.45),
          }}
          style={{ left: `calc(${at(range.min)} - 4px)`, width: `calc(${at(range.max - range.min)} + 16px)` }}
        />
        <Box
          sx={{
            position: 'absolute',
            top: -2,
            width: 10,
            height: 10,
            ml: '-1px',
            borderRadius: 5,
            bgcolor: fits ? 'success.main' : 'warning.main',
          }}
          style={{ left: at(value) }}
        />
      </Box>
    </Box>
  );
}
