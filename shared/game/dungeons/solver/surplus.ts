import type { Tally, Threshold } from './conditions';
import type { LinearTerm } from './equations';

/** The `atLeast` thresholds on one tally, lowest first, and the columns that it adds up. */
export interface Ladder {
  tally: Tally;
  rungs: readonly Threshold[];
  terms: readonly LinearTerm[];
}

/** The least that a ladder's monsters add to another tally of them, when their own comes to an amount. */
function converter({ tally }: Ladder, into: Tally): (amount: number) => number {
  if (tally.weighted === into.weighted) return (amount) => amount;
  const weights = [...new Set(tally.members.map(({ weight }) => weight))];
  return tally.weighted
    ? (amount) => Math.ceil(amount / Math.max(...weights) - 1e-9)
    : (amount) => amount * Math.min(...weights);
}

/**
 * The rungs of other ladders that take a tally past its own top rung, each with how much further. Three Fire Dragons
 * are three Dragons, where one may be all that is asked for. Unless the other two are counted as surplus, the
 * relaxation spends them again. The ladders that are used lie within this one, and share no monster.
 */
export function surplusOf(ladder: Ladder, others: readonly Ladder[]): [rung: Threshold, further: number][] {
  const top = ladder.rungs.at(-1)?.amount ?? 0;
  // A monster that is heavier than the top rung is counted as no more than that, which leaves no surplus.
  if (ladder.terms.some(([, adds]) => adds > top)) return [];
  const unclaimed = new Set(ladder.terms.map(([column]) => column));
  const isWithin = ({ terms }: Ladder): boolean => terms.every(([column]) => unclaimed.has(column));
  const inner = others
    .filter((other) => other !== ladder && isWithin(other))
    .map((other) => {
      const convert = converter(other, ladder.tally);
      return { other, past: other.rungs.map(({ amount }) => Math.max(0, convert(amount) - top)) };
    })
    .filter(({ past }) => past.some((each) => each > 0))
    .sort((a, b) => b.other.terms.length - a.other.terms.length);
  return inner.flatMap(({ other, past }) => {
    if (!isWithin(other)) return [];
    for (const [column] of other.terms) unclaimed.delete(column);
    return other.rungs.map((rung, at): [Threshold, number] => [rung, (past[at] ?? 0) - (past[at - 1] ?? 0)]);
  });
}
