import type { SolverBoard, Candidate } from './board';
import type { Tally } from './conditions';

/** Larger rosters are not pruned: the comparison is quadratic, and would remove few of their candidates. */
const MOST_COMPARED = 2000;

/**
 * Leaves out each candidate for which another fits every slot as well, and adds as much to every tally.
 * That loses no build worth having so long as no condition asks for a tally to be low.
 */
export function undominated(board: SolverBoard, tallies: readonly Tally[]): Candidate[] {
  const merits = board.candidates.map(({ fits }) => {
    const bySlot = fits.map((fit, at): [number, number] => [
      -1 - at,
      fit === 'fits' ? 2 : Number(fit === 'wildcard'),
    ]);
    return new Map(bySlot.filter(([, merit]) => merit > 0));
  });
  for (const [at, { members, weighted }] of tallies.entries())
    for (const { index, weight } of members) merits[index]?.set(at, weighted ? weight : 1);
  const ranked = board.candidates
    .map((candidate) => {
      const merit = merits[candidate.index] ?? new Map<number, number>();
      // Tallies differ more often than slots do, so they are compared first.
      const needs = [...merit].toReversed();
      return { candidate, merit, needs, total: needs.reduce((total, [, amount]) => total + amount, 0) };
    })
    .sort((a, b) => b.total - a.total);
  const kept: typeof ranked = [];
  for (const each of ranked) {
    const isOutdone =
      kept.length <= MOST_COMPARED &&
      kept.some(({ merit }) => each.needs.every(([key, amount]) => (merit.get(key) ?? 0) >= amount));
    if (!isOutdone) kept.push(each);
  }
  return kept.map(({ candidate }) => candidate).sort((a, b) => a.index - b.index);
}
