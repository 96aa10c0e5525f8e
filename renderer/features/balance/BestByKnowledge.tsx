import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rangeAround } from '../../../shared/tools/expectations/pinning';
import { PLAYERS, type Best, type SchematicBalance } from '../../../shared/game/dungeons/balance/report';
import type { TotalSpread } from '../../../shared/game/dungeons/balance/spread';
import { describeRange } from '../../../shared/core/figures/amounts';
import { useProject } from '../../state/live';
import { formatNumber } from '../../ui/format';
import { Paged } from '../../ui/Paged';
import { PinButton } from '../../ui/PinButton';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { BandChart, KNOWING } from './BandChart';
import { OutOfDate } from './OutOfDate';
import { Rows, type RowsColumn } from '../../ui/Rows';
import { OpenBuild, SolvedFigure } from './SolvedFigure';

interface CellProps {
  schematicId: string;
  best?: Best;
  isOld: boolean;
}

function BestCell({ schematicId, best, isOld }: CellProps): ReactElement | null {
  const project = useProject();
  if (!best?.build) return null;
  const { build, band, tiers, standing, proved } = best;
  const name = `${project.catalog.titleOf('schematics', schematicId)} for the ${band} player`;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 0.5 }}>
      <Box sx={{ minWidth: 50, textAlign: 'right' }}>
        <SolvedFigure title={name} figure={build.effective} />
      </Box>
      <Typography
        variant="caption"
        color={standing === 'within' ? 'success' : 'textSecondary'}
        sx={{ minWidth: 38 }}
      >
        {standing}
        {!proved && ', not proved'}
      </Typography>
      <OpenBuild plan={{ schematicId, placements: build.placements }} name={name} />
      {!isOld && (
        <PinButton
          pin={{ of: 'bestBuild', schematicId, figure: 'effective', tiers: [...tiers] }}
          range={rangeAround(build.effective.value)}
        />
      )}
    </Stack>
  );
}

/** The whole range as a line, its middle four fifths as a bar, and the median as a notch. */
function SpreadStrip({ spread, scale }: { spread: TotalSpread; scale: number }): ReactElement {
  const at = (total: number): number => 1 + (88 * total) / scale;
  const [min, p10, median, p90, max] = [spread.min, spread.p10, spread.median, spread.p90, spread.max].map(
    formatNumber,
  );
  const words = `${spread.count} random builds give ${min} to ${max}, with a median of ${median}`;
  return (
    <Stack direction="row" sx={{ alignItems: 'center', gap: 1, whiteSpace: 'nowrap' }}>
      <svg
        role="img"
        aria-label={words}
        width={90}
        height={14}
        stroke="currentColor"
        style={{ flex: 'none' }}
      >
        <title>{words}</title>
        <path d={`M${at(spread.min)} 7H${at(spread.max)}`} opacity={0.5} />
        <path d={`M${at(spread.p10)} 7H${at(spread.p90)}`} strokeWidth={8} opacity={0.3} />
        <path d={`M${at(spread.median)} 1V13`} strokeWidth={2} />
      </svg>
      {p10} to {p90}
    </Stack>
  );
}

interface Props {
  schematics: readonly SchematicBalance[];
  oldIds: readonly string[];
}

export function BestByKnowledge({ schematics, oldIds }: Props): ReactElement {
  const bands = useProject().settings.guidelines.playerBands;
  const scale = schematics.reduce((most, { random }) => Math.max(most, random.max), 1);
  const columns: RowsColumn<SchematicBalance>[] = [
    {
      title: 'Schematic',
      cell: ({ id }) => (
        <>
          <RecordLink kind="schematics" id={id} /> {oldIds.includes(id) && <OutOfDate />}
        </>
      ),
    },
    {
      title: 'Random builds (middle 80%)',
      cell: ({ random }) => <SpreadStrip spread={random} scale={scale} />,
    },
    ...PLAYERS.map(({ band }, at): RowsColumn<SchematicBalance> => ({
      title: `${KNOWING[band]} (${describeRange(bands[band])})`,
      cell: ({ id, best }) => <BestCell schematicId={id} best={best[at]} isOld={oldIds.includes(id)} />,
    })),
  ];
  return (
    <Section
      title="Best effective total, by what the player knows"
      aside={oldIds.length > 0 && <OutOfDate isPartly={oldIds.length < schematics.length} />}
    >
      <Paged label="schematics" items={schematics} size={12}>
        {(shown) => (
          <>
            <BandChart schematics={shown} />
            <Rows label="Best totals" items={shown} columns={columns} />
          </>
        )}
      </Paged>
    </Section>
  );
}
