import { sum, type Monster } from '../../../rules';
import type { Answers } from '../solver/answers';
import type { SolverBoard } from '../solver/board';
import type { TimeBudget } from '../solver/budget';
import type { Candidate, Fit } from '../solver/candidates';
import { amplifiersOn, fires } from '../solver/conditions';
import { digestOf } from '../solver/digest';
import { evaluateLineup, type Dungeons, type Lineup } from '../solver/dungeons';
import { seeded, type Random } from '../solver/random';
import { Scorer } from '../solver/scorer';
import { prizeOf } from './solve';

export interface TotalSpread {
  count: number;
  min: number;
  p10: number;
  median: number;
  p90: number;
  max: number;
  mean: number;
}

const strongestFirst = (board: SolverBoard): Candidate[] =>
  board.once('strongest first', () => board.candidates.toSorted((a, b) => a.rank - b.rank));

/** Fills slots in random order, each with any monster that it can still take. The board must be fillable. */
export function randomLineups(board: SolverBoard, random: Random, count: number): Lineup[] {
  const slots = board.schematic.slots.map((_, at) => {
    const having = (fit: Fit): Monster[] => {
      const found: Monster[] = [];
      for (const { fits, monsters } of strongestFirst(board))
        if (fits[at] === fit) for (const each of monsters) found.push(each);
      return found;
    };
    return { at, fitting: having('fits'), wild: having('wildcard') };
  });
  const reserved = slots.filter(({ fitting }) => fitting.length === 0).length;
  return Array.from({ length: count }, () => {
    let spare = board.wildcards - reserved;
    const lineup: Monster[] = [];
    const shuffled = slots.map((slot) => ({ slot, turn: random.fraction() })).sort((a, b) => a.turn - b.turn);
    for (const { slot } of shuffled) {
      const { at, fitting, wild } = slot;
      const drawn = random.below(fitting.length + (spare > 0 || fitting.length === 0 ? wild.length : 0));
      const monster = fitting[drawn] ?? wild[drawn - fitting.length];
      if (monster) lineup[at] = monster;
      if (drawn >= fitting.length && fitting.length > 0) spare--;
    }
    return lineup;
  });
}

function spreadOf(totals: readonly number[]): TotalSpread {
  const sorted = totals.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const count = sorted.length;
  return {
    count,
    min: at(0),
    p10: at(0.1),
    median: at(0.5),
    p90: at(0.9),
    max: at(1),
    mean: sum(sorted) / count,
  };
}

export interface Sampling {
  seed: number;
  samples: number;
}

/** The engine's total for each random build, asked only once for builds that win the same synergies and amplifiers. */
function randomTotals(
  dungeons: Dungeons,
  board: SolverBoard,
  { seed, samples }: Sampling,
  budget: TimeBudget,
): number[] {
  const { synergies, rules } = dungeons;
  const scorer = new Scorer(
    board,
    board.candidates,
    true,
    synergies.map((synergy) => prizeOf(board, synergy)),
  );
  const known = new Map<string, number>();
  const totals: number[] = [];
  for (const lineup of randomLineups(board, seeded(seed), samples)) {
    scorer.recount(lineup.flatMap((monster) => board.candidateOf(monster) ?? []));
    const { winnings } = scorer;
    const key = winnings.join();
    const won = synergies.filter((_, at) => winnings[at] !== -1);
    const total =
      known.get(key) ?? evaluateLineup({ synergies: won, rules }, board.schematic, lineup).effective.value;
    known.set(key, total);
    totals.push(total);
    if (budget.left === 0) break;
  }
  return totals;
}

/** How the effective totals of a board's random builds are spread. Undefined if `answers` may not work it out. */
export function randomSpread(
  dungeons: Dungeons,
  board: SolverBoard,
  { seed, samples }: Sampling,
  budget: TimeBudget,
  answers: Answers,
): TotalSpread | undefined {
  const synergies = dungeons.synergies.filter((synergy) => fires(board, synergy) !== false);
  const draws = board.once('draws', () =>
    digestOf(
      strongestFirst(board)
        .map(({ index, monsters }) => `${index}x${monsters.length}`)
        .join(),
    ),
  );
  const scoring = [
    synergies.map(({ trigger, effects }) => [trigger, effects]),
    amplifiersOn(board).map(({ condition, value }) => [condition, value]),
    dungeons.rules.softCap,
  ];
  return answers.to(
    [board.digest, draws, scoring, seed, samples],
    () => spreadOf(randomTotals({ ...dungeons, synergies }, board, { seed, samples }, budget)),
    ({ count }) => count === samples,
  );
}
