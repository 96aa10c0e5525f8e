import { describeAmount, placesToTell } from '../../core/figures/amounts';
import type { Amount, FigureChange } from '../../core/project/figure-group';
import { byCodeUnit } from '../../rules';

export function differs(before: Amount, after: Amount): boolean {
  if (typeof before !== 'number' || typeof after !== 'number') return before !== after;
  // The same amounts, added in another order, differ in the last bit.
  return Math.abs(after - before) > 1e-12 * Math.abs(before);
}

/** From 0 to 1, so that hit points and percentages can share a list. Appearing or vanishing is 1. */
export function sizeOfChange({ before, after }: FigureChange): number {
  if (typeof before !== 'number' || typeof after !== 'number') return 1;
  return Math.min(1, Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after)));
}

export function largestFirst(effects: readonly FigureChange[]): FigureChange[] {
  const gap = ({ before, after }: FigureChange): number =>
    typeof after === 'boolean' ? Number.MAX_VALUE : Math.abs(Number(after) - Number(before));
  return effects.toSorted(
    (a, b) =>
      sizeOfChange(b) - sizeOfChange(a) ||
      gap(b) - gap(a) ||
      byCodeUnit(`${a.kind} ${a.id}`, `${b.kind} ${b.id}`),
  );
}

export function describeFigure({ absent, before, after }: FigureChange): [before: string, after: string] {
  const isClose = typeof before === 'number' && typeof after === 'number' && Math.abs(after - before) < 0.01;
  const places = isClose ? placesToTell(before, after) : 2;
  return [describeAmount(before, absent, places), describeAmount(after, absent, places)];
}
