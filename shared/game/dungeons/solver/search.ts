import type { Highs } from 'highs';
import { TimeBudget } from './budget';
import type { Lineup } from './dungeons';
import { Annealer, better, type Scored } from './annealing';
import type { SolverBoard, Candidate } from './board';
import { beats, challenge } from './challenge';
import { ceilingOf } from './conditions';
import { Model, type Goal } from './model';
import type { Limits } from './program';

export interface SearchResult {
  lineup?: Lineup;
  /** HiGHS ran to its end, and annealing could not beat its answer. */
  finished: boolean;
  /** No build has prizes worth more. */
  bound: number;
}

/** With no more prizes than this, the solver is quicker than a head start. */
const FEW_PRIZES = 8;
/** After so many proofs have been beaten, the best build known is given unproved. */
const ATTEMPTS = 3;
const HEAD_START = { movesPerCandidate: 300, mostMoves: 200_000 };

/** Finds a good legal build quickly. Given one, HiGHS can discard most branches without searching them. */
function headStart(annealer: Annealer, budget: TimeBudget): Scored | undefined {
  const { movesPerCandidate, mostMoves } = HEAD_START;
  return annealer.walk(Math.min(mostMoves, movesPerCandidate * annealer.roster.length), budget);
}

const lineupOf = (seated: readonly Candidate[]): Lineup => seated.map(({ monster }) => monster);

/**
 * The best build for a goal. HiGHS has been seen to call a worse answer optimal, so annealing tries to beat each
 * of its proofs. One that is beaten is withdrawn, and HiGHS starts again from the winner, with another seed.
 */
export function findLineup(
  highs: Highs,
  board: SolverBoard,
  goal: Goal,
  limits: Limits,
  onProgress?: (lineup: Lineup | undefined, bound: number) => void,
): SearchResult {
  const { must } = goal;
  if (must === false || !board.anyLegal()) return { finished: true, bound: 0 };
  const budget = new TimeBudget(limits.seconds);
  const prizes = goal.prizes?.filter(({ when, worth }) => when !== false && worth > 0) ?? [];
  const ceiling = ceilingOf(prizes);
  const model = new Model(board, { ...goal, prizes });
  const { program, seating, roster } = model;
  const watcher =
    onProgress &&
    ((best: Float64Array | undefined, most: number) =>
      onProgress(best && seating.lineupOf(best), Math.min(most, ceiling)));

  const prove = (known: Scored | undefined, seed: number): SearchResult => {
    const start =
      known && program.run(highs, { seconds: budget.left }, { fixed: seating.countsOf(known.seated) }).values;
    if (start) watcher?.(start, ceiling);
    for (;;) {
      const { finished, values, bound } = program.run(
        highs,
        { ...limits, seconds: budget.left },
        { start, watcher, seed },
      );
      const lineup = values && seating.lineupOf(values);
      // A search that is stopped before it starts reports a bound that means nothing.
      if (!finished) return { lineup, finished, bound: bound > 0 ? Math.min(bound, ceiling) : ceiling };
      if (!values || !lineup || !model.refute(values, lineup))
        return { lineup, finished, bound: Math.max(0, bound) };
    }
  };
  // Breaking a tie claims nothing, so there is nothing to challenge.
  if (goal.keeping !== undefined) return prove(undefined, 0);

  const annealer = new Annealer(board, roster, { must, prizes });
  let known = prizes.length > FEW_PRIZES ? headStart(annealer, new TimeBudget(budget.left / 2)) : undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const found = prove(known, attempt);
    known = better(known, challenge(annealer, found.lineup));
    if (known && beats(known, found)) continue;
    return found.finished || !known ? found : { ...found, lineup: lineupOf(known.seated) };
  }
  return { lineup: known && lineupOf(known.seated), finished: false, bound: ceiling };
}
