import { Box, Stack, Typography, useTheme } from '@mui/material';
import { BarChart } from '@mui/x-charts/BarChart';
import { useState, type ReactElement } from 'react';
import type { SchematicBalance } from '../../../shared/game/dungeons/balance/report';
import { useProject } from '../../state/live';
import { Picker } from '../../ui/Picker';
import { RecordLinks } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';
import { openLab } from './open-lab';
import { OutOfDate } from './OutOfDate';
import { Rows } from '../../ui/Rows';
import { OpenBuild, SolvedFigure } from './SolvedFigure';

interface Props {
  schematics: readonly SchematicBalance[];
  oldIds: readonly string[];
}

export function TopBuilds({ schematics, oldIds }: Props): ReactElement | null {
  const project = useProject();
  const { palette } = useTheme();
  const [picked, setPicked] = useState<string>();
  const schematic = schematics.find(({ id, top }) => top && id === picked) ?? schematics[0];
  if (!schematic?.top) return null;
  const schematicId = schematic.id;
  const { builds: top, proved, inAll } = schematic.top;
  const verdict =
    top.length === 1 && proved
      ? 'Only one set of synergies is possible'
      : `Synergies in all of the ${top.length} best builds`;
  const title = (id: string): string => project.catalog.titleOf('schematics', id);
  return (
    <Section title="Is the game solved?" aside={oldIds.includes(schematicId) && <OutOfDate />}>
      <Stack direction="row" spacing={2} sx={{ alignItems: 'center', my: 1 }}>
        <Box sx={{ width: 300, flex: 'none' }}>
          <Picker
            label="Best builds of"
            text={title(schematicId)}
            suggestions={() =>
              schematics.filter((each) => each.top).map(({ id }) => ({ value: id, title: title(id) }))
            }
            onPick={setPicked}
          />
        </Box>
        <Typography>
          {verdict}: <RecordLinks kind="synergies" ids={inAll} whenNone="none" />.
          {!proved && ' This is not proved, so there may be better builds.'}
        </Typography>
      </Stack>
      <Box sx={{ display: 'grid', gridTemplateColumns: '300px 1fr', gap: 2, alignItems: 'start' }}>
        <BarChart
          height={170}
          skipAnimation
          margin={{ left: 0, right: 0, bottom: 0, top: 8 }}
          xAxis={[{ data: top.map((_, at) => String(at + 1)) }]}
          series={[
            { label: 'Raw', color: palette.grey[500], data: top.map(({ raw }) => raw.value) },
            {
              label: 'Effective',
              color: palette.primary.main,
              data: top.map(({ effective }) => effective.value),
            },
          ]}
          onItemClick={(_event, { dataIndex }) =>
            openLab({ schematicId, placements: top[dataIndex]?.placements ?? {} })
          }
        />
        <Rows
          label="Best builds"
          items={top}
          columns={[
            { title: 'Rank', cell: (_build, at) => at + 1 },
            {
              title: 'Raw',
              align: 'right',
              cell: ({ raw }, at) => <SolvedFigure title={`Raw total of build ${at + 1}`} figure={raw} />,
            },
            {
              title: 'Effective',
              align: 'right',
              cell: ({ effective }, at) => (
                <SolvedFigure title={`Effective total of build ${at + 1}`} figure={effective} />
              ),
            },
            {
              title: 'Its other synergies',
              cell: ({ active }) => (
                <RecordLinks
                  kind="synergies"
                  whenNone="none"
                  ids={active.filter((id) => !inAll.includes(id))}
                />
              ),
            },
            {
              title: 'Build',
              align: 'right',
              cell: ({ placements }, at) => (
                <OpenBuild plan={{ schematicId, placements }} name={`build ${at + 1}`} />
              ),
            },
          ]}
        />
      </Box>
    </Section>
  );
}
