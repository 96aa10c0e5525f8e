import type { Highs } from 'highs';
import type { Dungeons } from '../shared/game/dungeons/solver/dungeons';
import { prizeOf } from '../shared/game/dungeons/balance/solve';
import { SolverBoard } from '../shared/game/dungeons/solver/board';
import type { Candidate } from '../shared/game/dungeons/solver/candidates';
import type { Condition } from '../shared/game/dungeons/solver/conditions';
import type { Schematic } from '../shared/rules';

/**
 * The textbook program, with HiGHS's own settings, as a yardstick for how hard a project is: a variable for each
 * class of monster in each slot, and a flag for each condition. Undefined when it runs out of time.
 */
export function solvePlainly(
  highs: Highs,
  dungeons: Dungeons,
  schematic: Schematic,
  seconds: number,
): number | undefined {
  const board = new SolverBoard(dungeons, schematic);
  const rows: string[] = [];
  const seats = board.candidates.flatMap((candidate) =>
    candidate.fits.flatMap((fit, slot) =>
      fit === 'barred' ? [] : [{ candidate, slot, fit, name: `x${candidate.index}_${slot}` }],
    ),
  );
  const flags: string[] = [];
  const newFlag = (): string => `f${flags.push(`f${flags.length + 1}`)}`;
  const added = (names: string[]): string => names.join(' + ');

  for (const slot of schematic.slots.keys())
    rows.push(`${added(seats.filter((seat) => seat.slot === slot).map(({ name }) => name))} = 1`);
  const wild = seats.filter(({ fit }) => fit === 'wildcard').map(({ name }) => name);
  if (wild.length > 0) rows.push(`${added(wild)} <= ${board.wildcards}`);

  const flagOf = (condition: Condition): string => {
    const flag = newFlag();
    if (typeof condition === 'boolean') rows.push(`${flag} <= ${Number(condition)}`);
    else if (condition.type === 'some')
      rows.push(`${added(condition.of.map(flagOf))} - ${condition.need} ${flag} >= 0`);
    else {
      const members = new Set<Candidate>(condition.tally.members);
      const terms = seats
        .filter(({ candidate }) => members.has(candidate))
        .map(({ candidate, name }) => `${condition.tally.weighted ? candidate.weight : 1} ${name}`);
      rows.push(`${added(terms)} - ${condition.amount} ${flag} >= 0`);
    }
    return flag;
  };
  const gains = dungeons.synergies.flatMap((synergy) => {
    const { when, worth, extras } = prizeOf(board, synergy);
    const fired = flagOf(when);
    const lifts = extras.map((extra) => ({ flag: flagOf(extra.when), worth: extra.worth }));
    if (lifts.length > 0) rows.push(`${added(lifts.map(({ flag }) => flag))} - ${fired} <= 0`);
    return [{ flag: fired, worth }, ...lifts].map((each) => `${each.worth} ${each.flag}`);
  });

  const binaries = [...seats.map(({ name }) => name), ...flags];
  const program = ['Maximize', added(gains), 'Subject To', ...rows, 'Binary', ...binaries, 'End'].join('\n');
  const answer = highs.solve(program, { time_limit: seconds, mip_rel_gap: 0 });
  return answer.Status === 'Optimal' ? answer.ObjectiveValue : undefined;
}
