import { TimeBudget } from './budget';
import type { Lineup } from './dungeons';
import { better, type Annealer, type Scored } from './annealing';
import type { SearchResult } from './search';

const MOVES_PER_CANDIDATE = 25;
const [FEWEST_MOVES, MOST_MOVES] = [300, 8000];
const RESTARTS = 12;

/**
 * Tries to improve on a search's answer, or to find a build where it found none. It ignores the time limit, so that
 * no proof goes unchallenged.
 */
export function challenge(annealer: Annealer, answer: Lineup | undefined): Scored | undefined {
  const { board, roster } = annealer;
  const moves = Math.min(MOST_MOVES, Math.max(FEWEST_MOVES, MOVES_PER_CANDIDATE * roster.length));
  const unlimited = new TimeBudget(Infinity);
  const seated = answer?.flatMap((placed) => roster.find(({ monster }) => monster === placed) ?? []);
  let best = annealer.walk(moves, unlimited, seated);
  // Restart from boards filled with one monster. They are often best, and a walk from a mixed board rarely gets there.
  const leaders = roster.filter((_, at) => at % Math.ceil(roster.length / RESTARTS) === 0);
  for (const leader of leaders) {
    if (best?.score === annealer.ceiling) break;
    const start = board.anyLegal([leader, ...roster]);
    best = better(best, annealer.walk(Math.ceil(moves / leaders.length), unlimited, start));
  }
  return best;
}

/** Whether a build disproves an answer: that there is none, or that none is above the bound. */
export function beats({ score }: Scored, { lineup, finished, bound }: SearchResult): boolean {
  return (finished && !lineup) || score > bound * (1 + 1e-6);
}
