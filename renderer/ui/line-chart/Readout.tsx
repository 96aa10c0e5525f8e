import { Paper } from '@mui/material';
import type { ReactElement } from 'react';
import { Stroke } from '../Overlays';
import type { Line, Plot } from './plot';

const GAP = 12;

interface Props {
  plot: Plot;
  step: number;
  title: string;
  readings: readonly { line: Line; text: string }[];
}

/** Each line's value at one step. It stands on the side of the step that has more room. */
export function Readout({ plot: { x, left, right, top }, step, title, readings }: Props): ReactElement {
  const side =
    x(step) < (left + right) / 2 ? { left: x(step) + GAP } : { right: `calc(100% - ${x(step) - GAP}px)` };
  return (
    <Paper
      variant="outlined"
      style={{ top, ...side }}
      sx={{ position: 'absolute', zIndex: 1, px: 1.25, py: 0.75, pointerEvents: 'none' }}
    >
      <div className="lw-caption lw-quiet">{title}</div>
      {readings.map(({ line: { id, label, colour, dashed }, text }) => (
        <div key={id} className="lw-row lw-body" style={{ gap: 8 }}>
          <Stroke colour={colour} dashed={dashed} />
          {label} <b style={{ marginLeft: 'auto', whiteSpace: 'nowrap' }}>{text}</b>
        </div>
      ))}
    </Paper>
  );
}
