import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import type { BondSpread } from '../../../../shared/game/djinn/spread';
import type { BondProjection, Segment } from '../../../../shared/rules';
import { fitted, LETTER_WIDTH, type Plot } from '../../../ui/line-chart/plot';

export function ChapterBands({
  plot: { x, top, bottom },
  segments,
}: {
  plot: Plot;
  segments: readonly Segment[];
}): ReactElement {
  const { text } = useTheme().palette;
  const bands: ReactElement[] = [];
  let start = 0;
  for (const [at, { name = '', battles }] of segments.entries()) {
    const [left, width] = [x(start), x(start + battles) - x(start)];
    start += battles;
    if (width < 1) continue;
    bands.push(
      <g key={at}>
        <rect
          x={left}
          y={top - 18}
          width={width}
          height={bottom - top + 18}
          fill={text.primary}
          opacity={at % 2 === 0 ? 0.05 : 0.015}
        />
        <text x={left + width / 2} y={top - 5} textAnchor="middle" fill={text.secondary}>
          {fitted(name, width)}
        </text>
      </g>,
    );
  }
  return <>{bands}</>;
}

export function SpreadBand({
  plot: { x, y, right },
  spread: { low, high },
  isOld,
}: {
  plot: Plot;
  spread: BondSpread;
  isOld: boolean;
}): ReactElement {
  const points = (bonds: number[]): string[] =>
    bonds.filter((_, battle) => x(battle) <= right).map((bond, battle) => `${x(battle)},${y(bond)}`);
  return (
    <polygon
      points={[...points(high), ...points(low).toReversed()].join(' ')}
      fill={useTheme().palette.primary.main}
      opacity={isOld ? 0.09 : 0.16}
    />
  );
}

export function Cursor({ plot, battle }: { plot: Plot; battle: number }): ReactElement {
  const x = plot.x(battle);
  return <line x1={x} x2={x} y1={plot.top} y2={plot.bottom} stroke={useTheme().palette.text.primary} />;
}

export const MILESTONES = ['Bond ready', 'Gate open', 'Evolved'] as const;
type ChartMark = (typeof MILESTONES)[number];

/** Drawn around the origin, for the chart and for its legend. */
export function MilestoneMark({ milestone }: { milestone: ChartMark }): ReactElement {
  const { background, info, warning, success } = useTheme().palette;
  if (milestone === 'Bond ready')
    return <circle r={4} fill={background.paper} stroke={info.main} strokeWidth={2} />;
  if (milestone === 'Gate open') return <path d="M-6,5 0,-6 6,5z" fill={warning.main} />;
  return <path d="M0,-7 7,0 0,7 -7,0z" fill={success.main} stroke={background.paper} />;
}

/** For each evolution: its threshold over the life of its source form, and its three milestones. */
export function EvolutionMarks({
  plot: { x, y, top, bottom },
  projection: { battles, evolutions },
  nameOf,
}: {
  plot: Plot;
  projection: BondProjection;
  nameOf: (djinnId: string) => string;
}): ReactElement {
  const { text, warning, background } = useTheme().palette;
  const mark = (milestone: ChartMark, battle: number, level: number): ReactElement => (
    <g
      role="img"
      aria-label={`${milestone} at battle ${battle}`}
      transform={`translate(${x(battle)} ${level})`}
    >
      <MilestoneMark milestone={milestone} />
    </g>
  );
  return (
    <>
      {evolutions.map(({ evolution, bond, bondReadyAt, gateOpenAt, evolvedAt }, at) => {
        const [from, to] = [x(evolutions[at - 1]?.evolvedAt ?? 0), x(evolvedAt ?? battles.length)];
        const needed = y(evolution.bondRequired);
        const label = `${nameOf(evolution.targetDjinnId)} at ${evolution.bondRequired}`;
        const fits = to - from > label.length * LETTER_WIDTH;
        return (
          <g key={at}>
            {gateOpenAt ? (
              <>
                <line
                  x1={x(gateOpenAt)}
                  x2={x(gateOpenAt)}
                  y1={top}
                  y2={bottom}
                  stroke={warning.main}
                  strokeDasharray="2 3"
                />
                {mark('Gate open', gateOpenAt, bottom - 5)}
              </>
            ) : null}
            {bond && (
              <>
                <line
                  x1={from}
                  x2={to}
                  y1={needed}
                  y2={needed}
                  stroke={text.secondary}
                  strokeDasharray="5 4"
                />
                <text
                  x={fits ? from + 8 : to}
                  y={needed - 6}
                  textAnchor={fits || at === 0 ? 'start' : 'end'}
                  fill={text.primary}
                  stroke={background.paper}
                  strokeWidth={3}
                  paintOrder="stroke"
                >
                  {label}
                </text>
              </>
            )}
            {evolvedAt !== null && bond && mark('Evolved', evolvedAt, y(bond.value))}
            {bondReadyAt !== null && mark('Bond ready', bondReadyAt, needed)}
          </g>
        );
      })}
    </>
  );
}
