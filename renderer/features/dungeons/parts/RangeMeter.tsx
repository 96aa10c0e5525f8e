import CheckIcon from '@mui/icons-material/Check';
import { alpha, useTheme } from '@mui/material';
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

const FITS = <CheckIcon color="success" sx={{ fontSize: 15 }} />;
const BAR = { height: 6, borderRadius: 6 };
const DOT = {
  position: 'absolute',
  top: -2,
  width: 10,
  height: 10,
  marginLeft: -1,
  borderRadius: 5,
} as const;

/** A number against its guideline: "Slots 8, guideline 7 to 8". */
export function RangeMeter({ label, value, range, unit = '' }: Props): ReactElement {
  const { divider, success, warning } = useTheme().palette;
  const fits = inRange(value, range);
  const top = Math.max(value, range.max) * 1.2 + 1;
  const at = (amount: number): string => `${(100 * Math.max(0, amount)) / top}%`;
  const [shown, guideline] = [`${formatNumber(value)}${unit}`, `guideline ${rangeText(range)}${unit}`];
  const text = `${shown}, ${guideline}`;
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={top}
      aria-valuetext={fits ? text : `${text}, too ${value < range.min ? 'low' : 'high'}`}
    >
      <div className="lw-row" style={{ marginBottom: 6 }}>
        {fits ? FITS : <SeverityIcon severity="warning" />}
        <p className="lw-body">
          {label} <b>{shown}</b>{' '}
        </p>
        <span className="lw-caption lw-quiet" style={{ marginLeft: 'auto' }}>
          {guideline}
        </span>
      </div>
      <div style={{ ...BAR, position: 'relative', background: divider }}>
        <div
          style={{
            ...BAR,
            position: 'absolute',
            left: `calc(${at(range.min)} - 4px)`,
            width: `calc(${at(range.max - range.min)} + 16px)`,
            background: alpha(success.main, 0.45),
          }}
        />
        <div style={{ ...DOT, left: at(value), background: (fits ? success : warning).main }} />
      </div>
    </div>
  );
}
