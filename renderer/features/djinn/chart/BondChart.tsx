import { useTheme } from '@mui/material';
import type { ReactElement } from 'react';
import { battlesToDraw, bondCurve } from '../../../../shared/game/djinn/bond-curve';
import type { ChainReport } from '../../../../shared/game/djinn/chain-report';
import type { BondSpread } from '../../../../shared/game/djinn/spread';
import type { Entry } from '../../../../shared/core/project/entry';
import type { BondProjection } from '../../../../shared/rules';
import { useProject } from '../../../state/live';
import { formatNumber } from '../../../ui/format';
import { LineChart } from '../../../ui/line-chart/LineChart';
import { ChapterBands, Cursor, EvolutionMarks, SpreadBand } from './layers';

export interface BondLine {
  label: string;
  colour: string;
  projection: BondProjection;
}

interface Props {
  report: ChainReport;
  profile: Entry;
  height: number;
  overlays?: BondLine[];
  spread?: BondSpread;
  /** The spread is of the numbers before the last edit. */
  isSpreadOld?: boolean;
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
  isSpreadOld = false,
  battle,
  onPickBattle,
}: Props): ReactElement {
  const project = useProject();
  const { palette } = useTheme();
  const { input, projection } = report;
  const lines = [...overlays, { label: profile.title, colour: palette.primary.main, projection }];
  const axis = battlesToDraw(lines.map((line) => line.projection));
  const series = lines.map(({ label, colour, projection: each }, index) => {
    const curve = bondCurve(each);
    return { id: String(index), label, colour, values: axis.map((at) => curve[at]) };
  });
  const top = Math.max(
    1,
    ...series.flatMap(({ values }) => values.map((bond) => bond ?? 0)),
    ...(spread?.high ?? []),
    ...projection.evolutions.map(({ evolution }) => evolution.bondRequired),
  );
  return (
    <div role="figure" aria-label="Bond over battles">
      <LineChart
        height={height}
        top={20}
        steps={axis}
        stepName="Battle"
        lines={series}
        axis={{ range: [0, top * 1.12] }}
        formatValue={(bond) => `${formatNumber(bond)} bond`}
        onPick={onPickBattle}
      >
        {(plot) => (
          <g pointerEvents="none" fontSize={11}>
            <ChapterBands plot={plot} segments={input.profile.segments} />
            {spread && <SpreadBand plot={plot} spread={spread} isOld={isSpreadOld} />}
            <EvolutionMarks
              plot={plot}
              projection={projection}
              nameOf={(id) => project.catalog.titleOf('djinn', id)}
            />
            {battle !== undefined && <Cursor plot={plot} battle={battle} />}
          </g>
        )}
      </LineChart>
    </div>
  );
}
