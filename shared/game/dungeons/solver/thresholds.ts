import { groupedBy } from '../../../rules/grouping';
import type { Condition, Threshold } from './conditions';

export interface Link {
  given: Threshold;
  implied: Threshold;
}

export const thresholdKey = ({ type, amount, tally }: Threshold): string => `${type} ${amount} ${tally.key}`;

export function thresholdsIn(condition: Condition): Threshold[] {
  if (typeof condition === 'boolean') return [];
  return condition.type === 'some' ? condition.of.flatMap(thresholdsIn) : [condition];
}

export function distinctAscending(thresholds: readonly Threshold[]): Threshold[] {
  return groupedBy(thresholds, thresholdKey)
    .map(([first]) => first)
    .sort((a, b) => a.amount - b.amount);
}

/** Links each threshold to what it implies of another tally, up to the most that is asked of that one. */
function linksTo(ladder: Threshold[], givens: Threshold[], convert: (amount: number) => number): Link[] {
  const top = ladder.at(-1);
  if (!top) return [];
  return givens
    .map((given) => ({ given, implied: { ...top, amount: Math.min(top.amount, convert(given.amount)) } }))
    .filter(({ implied }) => ladder.length > 1 || implied.amount < top.amount);
}

/**
 * What the weight of some candidates implies of their count, and the other way round. Without these links the
 * relaxation spends the same monsters once on each. Fractional weights get none, since their sums round.
 */
export function linksAmong(ladders: readonly Threshold[][]): Link[] {
  const rising = ladders.map((ladder) => ladder.filter(({ type }) => type === 'atLeast'));
  return groupedBy(rising.flat(), ({ tally }) => tally.membersKey).flatMap((thresholds) => {
    const weights = [...new Set(thresholds[0].tally.members.map(({ weight }) => weight))];
    if (!weights.every(Number.isInteger)) return [];
    const weighed = thresholds.filter(({ tally }) => tally.weighted);
    const counted = thresholds.filter(({ tally }) => !tally.weighted);
    return [
      ...linksTo(counted, weighed, (weight) => Math.ceil(weight / Math.max(...weights))),
      ...linksTo(weighed, counted, (count) => count * Math.min(...weights)),
    ];
  });
}
