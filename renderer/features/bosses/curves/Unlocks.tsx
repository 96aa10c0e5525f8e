import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { fitted, LETTER_WIDTH, RIGHT_MARGIN, type Plot } from '../../../ui/line-chart/plot';

const LINE = 13;
/** Keeps the names clear of the value axis's top label. */
const GAP = 11;

/** The room that the names need above the plot. */
export const LABELS_HEIGHT = 2 * LINE + GAP;

/** A line at each level that brings abilities. Their names stand above the plot, clear of any curve, on two rows in turn. */
export function Unlocks({
  plot,
  unlocks,
}: {
  plot: Plot;
  unlocks: { level: number; names: string }[];
}): ReactElement {
  const { x: xOf, top, bottom, right } = plot;
  const { text } = useTheme().palette;
  const xs = unlocks.map(({ level }) => xOf(level));
  return (
    <g>
      {unlocks.map(({ level, names }, at) => {
        const [before, x = 0, after] = [xs[at - 2], xs[at], xs[at + 2]];
        const from = before === undefined ? 0 : (before + x) / 2 + 3;
        const to = after === undefined ? right + RIGHT_MARGIN : (x + after) / 2 - 3;
        const shown = fitted(names, to - from);
        const half = (shown.length * LETTER_WIDTH) / 2;
        const y = top - GAP - (at % 2 === 0 ? LINE : 0);
        return (
          <g key={level}>
            <title>{`Level ${level}: ${names}`}</title>
            <line x1={x} x2={x} y1={y + 3} y2={bottom} stroke={text.primary} opacity={0.18} />
            <text
              x={Math.max(from + half, Math.min(to - half, x))}
              y={y}
              textAnchor="middle"
              fontSize={11}
              fill={text.secondary}
            >
              {shown}
            </text>
          </g>
        );
      })}
    </g>
  );
}
