import { useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { useDrawingArea, useYScale } from '@mui/x-charts/hooks';
import type { ReactElement } from 'react';
import { PLAYERS, type Best, type SchematicBalance } from '../../../shared/game/dungeons/balance/report';
import { optionInWords } from '../../../shared/core/labels/option-words';
import { useProject } from '../../state/live';
import { formatNumber } from '../../ui/format';
import { openLab } from './open-lab';

export const KNOWING = { casual: 'Basic only', engaged: 'With intermediate', optimiser: 'All synergies' };

function Band({ best: { band, range }, colour }: { best: Best; colour?: string }): ReactElement {
  const { left, width } = useDrawingArea();
  const scale = useYScale<'linear'>();
  const [top, bottom] = [scale(range.max), scale(range.min)];
  return (
    <g fill={colour} pointerEvents="none">
      <rect x={left} y={top} width={width} height={Math.max(1, bottom - top)} opacity={0.12} />
      <text x={left + width + 6} y={(top + bottom) / 2} dominantBaseline="middle" fontSize={12}>
        {optionInWords(band)}
      </text>
    </g>
  );
}

export function BandChart({ schematics }: { schematics: readonly SchematicBalance[] }): ReactElement {
  const project = useProject();
  const { palette } = useTheme();
  const colours = [palette.secondary.main, palette.primary.main, palette.warning.main];
  const valueFormatter = (value: number | null): string => `${formatNumber(value ?? 0)}%`;
  const highest = schematics.flatMap(({ best }) =>
    best.flatMap(({ build, range }) => [build?.effective.value ?? 0, range.max]),
  );
  return (
    <BarChart
      height={270}
      skipAnimation
      margin={{ left: 0, right: 70, bottom: 0, top: 8 }}
      xAxis={[
        {
          data: schematics.map(({ id }) => id),
          valueFormatter: (id: string) => project.catalog.titleOf('schematics', id),
          tickLabelInterval: () => true,
          tickLabelStyle: { fontSize: 11, angle: -15, textAnchor: 'end' },
          height: 54,
        },
      ]}
      yAxis={[{ min: 0, max: Math.max(1, ...highest) }]}
      series={[
        {
          id: 'random',
          label: 'Random (median)',
          color: palette.grey[500],
          data: schematics.map(({ random }) => random.median),
          valueFormatter,
        },
        ...PLAYERS.map(({ band }, at) => ({
          id: band,
          label: KNOWING[band],
          color: colours[at],
          data: schematics.map(({ best }) => best[at]?.build?.effective.value ?? 0),
          valueFormatter,
        })),
      ]}
      onItemClick={(_event, { seriesId, dataIndex }) => {
        const schematic = schematics[dataIndex];
        const build = schematic?.best.find(({ band }) => band === seriesId)?.build;
        if (schematic && build) openLab({ schematicId: schematic.id, placements: build.placements });
      }}
    >
      {schematics[0]?.best.map((best, at) => (
        <Band key={best.band} best={best} colour={colours[at]} />
      ))}
    </BarChart>
  );
}
