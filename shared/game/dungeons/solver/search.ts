import type { Highs } from 'highs';
import { TimeBudget } from './budget';
import type { Lineup } from './dungeons';
import { Annealer, better, type Scored } from './annealing';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import { beats, challenge } from './challenge';
import { ceilingOf } from './conditions';
import type { Limits, ProgramResult } from './branching';
import { Model, winnable, type Goal } from './model';
import type { Extras } from './program';

export interface SearchResult {
  lineup?: Lineup;
  /** The search ran to its end, and annealing could not beat its answer. */
  finished: boolean;
  /** No build has prizes worth more. */
  bound: number;
}

type Run = (limits: Limits, extras: Extras) => ProgramResult;

/** With no more prizes than this, the solver is quicker than a head start. */
const FEW_PRIZES = 20;
/** For HiGHS. Once its proof with each has been beaten, the best build known is given unproved. */
const SEEDS = [0, 1, 2];
const HEAD_START = { movesPerCandidate: 300, mostMoves: 200_000 };

/** Finds a good legal build quickly. Given one, a search can discard most branches without searching them. */
function headStart(annealer: Annealer, budget: TimeBudget): Scored | undefined {
  const { movesPerCandidate, mostMoves } = HEAD_START;
  return annealer.walk(Math.min(mostMoves, movesPerCandidate * annealer.roster.length), budget);
}

const lineupOf = (seated: readonly Candidate[]): Lineup => seated.map(({ monster }) => monster);

/**
 * The best build for a goal. Our own branching settles nearly all, and HiGHS takes over where it does not. Annealing
 * tries to beat each proof. One that is beaten is withdrawn, and HiGHS starts from the winner, with a new seed.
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
  const prizes = winnable(goal);
  const ceiling = ceilingOf(prizes);
  const model = new Model(board, { ...goal, prizes });
  const { program, seating, roster } = model;
  const watcher =
    onProgress &&
    ((best: Float64Array | undefined, most: number) =>
      onProgress(best && seating.lineupOf(best), Math.min(most, ceiling)));

  const prove = (run: Run, known?: Scored): SearchResult => {
    const start = known && run({ seconds: budget.left }, { fixed: seating.countsOf(known.seated) }).values;
    if (start) watcher?.(start, ceiling);
    for (;;) {
      const { finished, values, bound } = run({ ...limits, seconds: budget.left }, { start, watcher });
      const lineup = values && seating.lineupOf(values);
      // A search that is stopped before it starts reports a bound that means nothing.
      if (!finished) return { lineup, finished, bound: bound > 0 ? Math.min(bound, ceiling) : ceiling };
      if (!values || !lineup || !model.refute(values, lineup))
        return { lineup, finished, bound: Math.max(0, bound) };
    }
  };
  const byBranching: Run = (within, extras) => program.branch(within, extras);
  const byHighs =
    (seed: number): Run =>
    (within, extras) =>
      program.run(highs, within, { ...extras, seed });
  // Breaking a tie claims nothing, so there is nothing to challenge.
  if (goal.keeping !== undefined) {
    const found = prove(byBranching);
    if (found.finished) return found;
    const other = prove(byHighs(0));
    return other.lineup ? other : found;
  }

  const annealer = new Annealer(board, roster, { must, prizes });
  let known = prizes.length > FEW_PRIZES ? headStart(annealer, new TimeBudget(budget.left / 2)) : undefined;
  for (const run of [byBranching, ...SEEDS.map(byHighs)]) {
    const found = prove(run, known);
    known = better(known, challenge(annealer, found.lineup));
    if (known && beats(known, found)) continue;
    if (found.finished) return found;
    if (run !== byBranching || budget.left === 0)
      return { ...found, lineup: known ? lineupOf(known.seated) : found.lineup };
  }
  return { lineup: known && lineupOf(known.seated), finished: false, bound: ceiling };
}
