import { Box, Stack, Typography } from '@mui/material';
import { useMemo, type ReactElement } from 'react';
import type { Entry } from '../../../../shared/core/project/entry';
import type { AbilityUse } from '../../../../shared/game/fights/study';
import { percent } from '../../../../shared/game/fights/wording';
import { FIGHT_DEFAULTS, type FightSetup } from '../../../../shared/rules/fight-setup';
import { JobStatus } from '../../../jobs/JobStatus';
import { useJob } from '../../../jobs/use-job';
import { usePaused } from '../../../state/use-paused';
import { Rows, type RowsColumn } from '../../../ui/Rows';
import { Section } from '../../../ui/Section';
import { AbilityName } from './AbilityName';
import type { Cast } from './cast';
import { Replay } from './Replay';

function columnsFor(cast: Cast): RowsColumn<AbilityUse>[] {
  return [
    { title: 'Who', cell: ({ unit }) => cast[unit]?.name },
    {
      title: 'Ability',
      width: '45%',
      cell: ({ unit, abilityId, whyUnused }) => (
        <>
          {cast[unit] && <AbilityName owner={cast[unit].owner} id={abilityId} />}
          {whyUnused && (
            <Typography variant="caption" component="div" color="warning">
              Never used. {whyUnused}
            </Typography>
          )}
        </>
      ),
    },
    {
      title: 'Uses a fight',
      align: 'right',
      cell: ({ usesPerFight }) =>
        usesPerFight > 0 && usesPerFight < 0.05 ? '<0.1' : usesPerFight.toFixed(1),
    },
    { title: 'Its side’s damage', align: 'right', cell: ({ damageShare }) => percent(damageShare, 0) },
    {
      title: 'Win rate without',
      align: 'right',
      cell: ({ winRateWithout }) => (winRateWithout === undefined ? '–' : percent(winRateWithout, 0)),
    },
  ];
}

/** What each ability did, and a typical win and loss. They follow at a pause in typing. */
export function FightStudyView({
  setup,
  boss,
  party,
}: {
  setup: FightSetup;
  boss: Entry;
  party: Entry;
}): ReactElement {
  const studied = usePaused(setup);
  const { seed, runs } = FIGHT_DEFAULTS;
  const job = useJob(
    'study',
    useMemo(() => ({ setup: studied, seed, runs }), [studied, seed, runs]),
  );
  const study = job.state === 'done' ? job.result : undefined;
  const isStale = studied !== setup;
  const content = useMemo(() => {
    if (!study) return null;
    const cast = [
      ...studied.heroes.map(({ name }) => ({ name, owner: party })),
      { name: 'The boss', owner: boss },
    ];
    const bossFirst = study.uses.toSorted(
      (a, b) => Number(b.unit === cast.length - 1) - Number(a.unit === cast.length - 1),
    );
    return (
      <Stack spacing={2.5}>
        <Section title="Abilities in this fight">
          <Rows label="Abilities in this fight" items={bossFirst} columns={columnsFor(cast)} />
        </Section>
        <Replay setup={studied} typical={study.typical} cast={cast} />
      </Stack>
    );
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- an edit of either record that matters brings a new study
  }, [study]);
  return (
    <Box
      aria-busy={isStale}
      sx={{ opacity: isStale ? 0.3 : 1, minHeight: 600, '& th': { whiteSpace: 'normal' } }}
    >
      <JobStatus job={job} doing="Studying the fights" />
      {content}
    </Box>
  );
}
