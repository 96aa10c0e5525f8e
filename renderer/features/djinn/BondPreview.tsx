import { Box, MenuItem, Stack, TextField, Typography, useTheme } from '@mui/material';
import { LineChart } from '@mui/x-charts/LineChart';
import { useState, type ReactElement } from 'react';
import { bondResult } from '../../../shared/preview/bond';
import type { Entry } from '../../../shared/project/entry';
import type { Project } from '../../../shared/project/project';
import type { BondProjection, EvolutionOutcome } from '../../../shared/rules';
import { useProject } from '../../state/live';
import { Explained } from '../../ui/Explained';
import { formatNumber } from '../../ui/format';
import { Previewed, usePreview } from '../../ui/Previewed';
import { RecordLink } from '../../ui/RecordLink';
import { Section } from '../../ui/Section';

function firstFormOf({ catalog }: Project, djinnId: string): string {
  const forms = new Set([djinnId]);
  for (const form of forms) {
    const source = catalog.usesOf('djinn', form).find(({ path }) => path[0] === 'targetDjinnId')?.entry
      .value?.sourceDjinnId;
    if (typeof source === 'string') forms.add(source);
  }
  return [...forms].at(-1) ?? djinnId;
}

function verdict({ evolvedAt, bondReadyAt, gateOpenAt, wastedBond, shortBy }: EvolutionOutcome): string {
  const ready = bondReadyAt === null ? '' : ` Bond is ready at battle ${bondReadyAt}.`;
  const gate =
    gateOpenAt === null
      ? ' The story gate never opens.'
      : gateOpenAt > 0
        ? ` The story gate opens at battle ${gateOpenAt}.`
        : '';
  if (evolvedAt !== null)
    return `Evolves after battle ${evolvedAt}${wastedBond > 0 ? `, wasting ${formatNumber(wastedBond)} bond` : ''}.${ready}${gate}`;
  return `${shortBy > 0 ? `Ends ${formatNumber(shortBy)} short.` : 'Does not evolve in time.'}${ready}${gate}`;
}

function Projection({ projection: { battles, evolutions } }: { projection: BondProjection }): ReactElement {
  const { palette } = useTheme();
  return (
    <Stack spacing={1.5}>
      <LineChart
        height={200}
        skipAnimation
        margin={{ left: 0, right: 12, top: 8, bottom: 0 }}
        xAxis={[{ data: battles.map(({ battle }) => battle), label: 'Battle', min: 1, max: battles.length }]}
        series={[
          {
            data: battles.map(({ bond }) => bond),
            color: palette.primary.main,
            curve: 'linear',
            showMark: false,
          },
        ]}
      />
      {evolutions.map((outcome) => (
        <Box key={outcome.id}>
          <Typography variant="subtitle2" component="h3">
            <RecordLink kind="djinn" id={outcome.evolution.sourceDjinnId} /> →{' '}
            <RecordLink kind="djinn" id={outcome.evolution.targetDjinnId} />
          </Typography>
          <Typography>{verdict(outcome)}</Typography>
          {outcome.bond && (
            <Typography color="textSecondary" component="div">
              Reaches <Explained title="Bond reached" figure={outcome.bond} /> of the{' '}
              <RecordLink kind="evolutions" id={outcome.id} path={['bondRequired']}>
                {outcome.evolution.bondRequired} required
              </RecordLink>
              .
            </Typography>
          )}
        </Box>
      ))}
    </Stack>
  );
}

function ChainProjection({ djinnId, profile }: { djinnId: string; profile: Entry }): ReactElement {
  const result = usePreview((reader) => bondResult(reader, djinnId, profile), [djinnId, profile]);
  return <Previewed result={result}>{(projection) => <Projection projection={projection} />}</Previewed>;
}

/** The projection for the chain that a Djinn or an evolution is in, or for any chain under a profile. */
export function BondPreview({ entry }: { entry: Entry }): ReactElement {
  const project = useProject();
  const [picked, setPicked] = useState<string>();
  const isProfile = entry.kind.name === 'play-profiles';
  const options = isProfile
    ? project.catalog.all('djinn').filter(({ id }) => firstFormOf(project, id) === id)
    : project.catalog.all('play-profiles');
  const other = options.find(({ handle }) => handle === picked) ?? options[0];
  const source = (entry.value ?? project.lastGood(entry.handle)?.value)?.sourceDjinnId;
  const form = entry.kind.name === 'evolutions' && typeof source === 'string' ? source : entry.id;
  return (
    <Section title="Bond projection">
      {other ? (
        <Stack spacing={1.5} sx={{ mt: 1.5 }}>
          <TextField
            select
            label={isProfile ? 'Djinn' : 'Play profile'}
            value={other.handle}
            onChange={({ target }) => setPicked(target.value)}
          >
            {options.map(({ handle, title }) => (
              <MenuItem key={handle} value={handle}>
                {title}
              </MenuItem>
            ))}
          </TextField>
          <ChainProjection
            djinnId={isProfile ? other.id : firstFormOf(project, form)}
            profile={isProfile ? entry : other}
          />
        </Stack>
      ) : (
        <Typography color="textSecondary">
          Add a {isProfile ? 'Djinn' : 'play profile'} to see how bond grows.
        </Typography>
      )}
    </Section>
  );
}
