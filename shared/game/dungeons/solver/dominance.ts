import { groupedBy } from '../../../rules/grouping';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import type { Tally } from './conditions';

/** Candidates that count towards the same tallies and fit the same slots. */
export type MonsterClass = [Candidate, ...Candidate[]];

/** Larger rosters are not pruned: the comparison is quadratic, and would remove few of their candidates. */
const MOST_COMPARED = 2000;
const FIT_MERITS = { fits: 2, wildcard: 1, barred: 0 };

/** Sorts a board's candidates into classes, each with its strongest first. */
export function classesOf(board: SolverBoard, tallies: readonly Tally[]): MonsterClass[] {
  // Each tally gives its members new labels, so two candidates end with one label only if no tally parts them.
  const labels = new Int32Array(board.candidates.length);
  let next = 0;
  for (const alike of board.alikeInFit) {
    for (const { index } of alike) labels[index] = next;
    next++;
  }
  for (const { members, weighted } of tallies) {
    for (const group of weighted ? groupedBy(members, ({ weight }) => weight) : [members]) {
      const renamed = new Map<number, number>();
      for (const { index } of group) {
        const old = labels[index] ?? 0;
        let label = renamed.get(old);
        if (label === undefined) renamed.set(old, (label = next++));
        labels[index] = label;
      }
    }
  }
  return groupedBy(board.candidates, ({ index }) => labels[index]).map((members) =>
    members.sort((a, b) => a.rank - b.rank),
  );
}

/**
 * Leaves out each candidate for which another fits every slot as well, and adds as much to every tally.
 * That loses no build worth having so long as no condition asks for a tally to be low.
 */
export function undominated(roster: readonly Candidate[], tallies: readonly Tally[]): Candidate[] {
  const rated = new Map(
    roster.map((candidate) => {
      const merits = [...tallies.map(() => 0), ...candidate.fits.map((fit) => FIT_MERITS[fit])];
      return [candidate, merits];
    }),
  );
  tallies.forEach(({ members, weighted }, at) => {
    for (const member of members) {
      const merits = rated.get(member);
      if (merits) merits[at] = weighted ? member.weight : 1;
    }
  });
  const ranked = Array.from(rated, ([candidate, merits]) => {
    const needs: number[] = [];
    merits.forEach((merit, at) => merit > 0 && needs.push(at));
    return { candidate, merits, needs, total: merits.reduce((total, merit) => total + merit, 0) };
  }).sort((a, b) => b.total - a.total);
  const kept: typeof ranked = [];
  for (const each of ranked) {
    const isOutdone =
      kept.length <= MOST_COMPARED &&
      kept.some(({ merits }) => each.needs.every((at) => (merits[at] ?? 0) >= (each.merits[at] ?? 0)));
    if (!isOutdone) kept.push(each);
  }
  const survivors = new Set(kept.map(({ candidate }) => candidate));
  return roster.filter((each) => survivors.has(each));
}
