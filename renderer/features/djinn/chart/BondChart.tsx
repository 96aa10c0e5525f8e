import { Box, useTheme } from '@mui/material';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactElement } from 'react';
import { battlesToDraw, bondCurve } from '../../../../shared/game/djinn/bond-curve';
import type { ChainReport } from '../../../../shared/game/djinn/chain-report';
import type { BondSpread } from '../../../../shared/game/djinn/spread';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BondProjection } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { formatNumber } from '../../../ui/format';
import { ChapterBands, Cursor, EvolutionMarks, SpreadBand } from './layers';

export interface BondLine {
  label: string;
  color: string;
  projection: BondProjection;
}

interface Props {
  report: ChainReport;
  profile: Entry;
  height: number;
  overlays?: BondLine[];
  spread?: BondSpread;
  /** The battle to point at. */
  battle?: number;
  onPickBattle?: (battle: number) => void;
}

export function BondChart({
  report,
  profile,
  height,
  overlays = [],
  spread,
  battle,
  onPickBattle,
}: Props): ReactElement {
  const project = useProject();
  const { palette } = useTheme();
  const { input, projection } = report;
  const lines = [...overlays, { label: profile.title, color: palette.primary.main, projection }];
  const axis = battlesToDraw(lines.map((line) => line.projection));
  const series = lines.map(({ label, color, projection: each }) => {
    const curve = bondCurve(each);
    return { label, color, data: axis.map((at) => curve[at] ?? null) };
  });
  const top = Math.max(
    1,
    ...series.flatMap(({ data }) => data.map((bond) => bond ?? 0)),
    ...(spread?.high ?? []),
    ...projection.evolutions.map(({ evolution }) => evolution.bondRequired),
  );
  return (
    <Box role="figure" aria-label="Bond over battles">
      <LineChart
        height={height}
        skipAnimation
        hideLegend
        margin={{ left: 0, right: 12, top: 20, bottom: 0 }}
        xAxis={[
          {
            data: axis,
            min: 0,
            max: Math.max(1, axis.at(-1) ?? 0),
            tickMinStep: 1,
            valueFormatter: (at: number, { location }: { location: string }) =>
              location === 'tick' ? String(at) : `Battle ${at}`,
          },
        ]}
        yAxis={[{ min: 0, max: top * 1.12, width: 40 }]}
        series={series.map((each) => ({
          ...each,
          curve: 'linear',
          showMark: false,
          valueFormatter: (bond: number | null) => (bond === null ? null : `${formatNumber(bond)} bond`),
        }))}
        onAxisClick={onPickBattle && ((_event, click) => click && onPickBattle(Number(click.axisValue)))}
      >
        <g pointerEvents="none" fontSize={11}>
          <ChapterBands segments={input.profile.segments} />
          {spread && <SpreadBand spread={spread} />}
          <EvolutionMarks projection={projection} nameOf={(id) => project.catalog.titleOf('djinn', id)} />
          {battle !== undefined && <Cursor battle={battle} />}
        </g>
      </LineChart>
    </Box>
  );
}
