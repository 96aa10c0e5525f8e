import { Box, Typography } from '@mui/material';
import { LineChart } from '@mui/x-charts/LineChart';
import { useMemo, type ReactElement } from 'react';
import type { FightStudy } from '../../../../shared/game/fights/study';
import { replayFight } from '../../../../shared/rules/fight';
import type { FightEvent } from '../../../../shared/rules/fight-events';
import { FIGHT_DEFAULTS, type FightSetup } from '../../../../shared/rules/fight-setup';
import { useKept } from '../../../state/use-kept';
import { FirstFew } from '../../../ui/FirstFew';
import { Section } from '../../../ui/Section';
import { Toggles } from '../../../ui/Toggles';
import type { Cast } from './cast';
import { EventLine } from './EventLine';

function roundsOf(events: readonly FightEvent[]): FightEvent[][] {
  const rounds: FightEvent[][] = [[]];
  for (const event of events)
    if (event.type === 'roundEnded') rounds.push([]);
    else rounds.at(-1)?.push(event);
  return rounds.filter(({ length }) => length > 0);
}

/** One fight, round by round. It is fought again from its seed, so these are the numbers that decided it. */
export function Replay({
  setup,
  typical,
  cast,
}: {
  setup: FightSetup;
  typical: FightStudy['typical'];
  cast: Cast;
}): ReactElement {
  const [wanted, setWanted] = useKept<'win' | 'loss'>('typical fight', 'loss');
  const shown = typical[wanted] === undefined ? (wanted === 'win' ? 'loss' : 'win') : wanted;
  const run = typical[shown] ?? 0;
  const { events, won, round } = useMemo(() => replayFight(setup, FIGHT_DEFAULTS.seed, run), [setup, run]);
  const full = [...setup.heroes, setup.boss].map(({ stats }) => stats.hp);
  const hpByRound = [full, ...events.flatMap((event) => (event.type === 'roundEnded' ? [event.hp] : []))];
  const choice = (
    <Toggles
      label="Typical fight"
      value={shown}
      options={{ win: 'A win', loss: 'A loss' }}
      isDisabled={(outcome) => typical[outcome] === undefined}
      onChange={setWanted}
    />
  );
  return (
    <Section title={`A typical fight: ${won ? 'won' : 'lost'} in round ${round}`} aside={choice}>
      <Box role="figure" aria-label="HP left after each round">
        <LineChart
          height={200}
          skipAnimation
          xAxis={[
            { data: hpByRound.map((_, at) => at), label: 'Round', tickMinStep: 1, max: hpByRound.length - 1 },
          ]}
          yAxis={[{ min: 0, max: 100, label: '% of HP', width: 56 }]}
          series={cast.map(({ name }, unit) => ({
            label: name,
            curve: 'linear',
            showMark: false,
            data: hpByRound.map((hp) => Math.round((100 * (hp[unit] ?? 0)) / (full[unit] || 1))),
          }))}
        />
      </Box>
      <FirstFew items={roundsOf(events)} count={12}>
        {(rounds) =>
          rounds.map((lines, at) => (
            <Box key={at} sx={{ mb: 1, fontSize: 13 }}>
              <Typography variant="subtitle2" component="h3">
                Round {at + 1}
              </Typography>
              {lines.map((event, line) => (
                <EventLine key={line} event={event} cast={cast} />
              ))}
            </Box>
          ))
        }
      </FirstFew>
    </Section>
  );
}
