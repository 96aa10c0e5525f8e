import type { Threshold } from './conditions';
import type { Ladder } from './surplus';

/**
 * Sets of thresholds of which at most one can hold. A board that is all Ice has no Fire monster, but the relaxation
 * would take nine tenths of the one together with all of the other.
 */
export function rivalsAmong(ladders: readonly Ladder[], size: number): Threshold[][] {
  const columns = new Map(ladders.map((ladder) => [ladder, new Set(ladder.terms.map(([column]) => column))]));
  const areApart = (one: Ladder, other: Ladder): boolean => {
    const taken = columns.get(other);
    return !one.terms.some(([column]) => taken?.has(column));
  };
  // The ladders that reach a whole board, in families that share no monster.
  const families: Ladder[][] = [];
  for (const ladder of ladders) {
    if (ladder.tally.weighted || ladder.rungs.at(-1)?.amount !== size) continue;
    const family = families.find((members) => members.every((member) => areApart(ladder, member)));
    if (family) family.push(ladder);
    else families.push([ladder]);
  }
  return ladders.flatMap((ladder) => {
    const [lowest] = ladder.rungs;
    if (!lowest || (lowest.amount === size && !ladder.tally.weighted)) return [];
    return families
      .map((family) =>
        family.filter((member) => areApart(ladder, member)).flatMap(({ rungs }) => rungs.slice(-1)),
      )
      .filter((wholes) => wholes.length > 0)
      .map((wholes) => [lowest, ...wholes]);
  });
}
