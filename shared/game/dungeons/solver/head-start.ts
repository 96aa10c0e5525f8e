import type { TimeBudget } from './budget';
import type { Annealer, Scored } from './annealing';

const MOVES_PER_CANDIDATE = 300;
const MOST_MOVES = 200_000;

/** A good legal build. The solver spends most of its time looking for one, and with it can discard most branches unopened. */
export function headStart(annealer: Annealer, budget: TimeBudget): Scored | undefined {
  return annealer.walk(Math.min(MOST_MOVES, MOVES_PER_CANDIDATE * annealer.roster.length), budget);
}
