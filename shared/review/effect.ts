import { describeValue, placesToTell } from '../balance/subject';
import { byCodeUnit } from '../rules';

/** Null is a figure that is not there: a synergy that does not fire, a battle that never comes. */
export type Amount = number | boolean | null;

export interface Effect {
  kind: string;
  id: string;
  /** A stable name for programs, such as `raw` or `synergy:pack_tactics`. */
  figure: string;
  label: string;
  before: Amount;
  after: Amount;
}

/** A record's figures by name. */
export type Figures = Map<string, { label: string; value: Amount }>;

export function differs(before: Amount, after: Amount): boolean {
  if (typeof before !== 'number' || typeof after !== 'number') return before !== after;
  // The same amounts, added in another order, differ in the last bit.
  return Math.abs(after - before) > 1e-12 * Math.abs(before);
}

export function compareFigures(kind: string, id: string, was: Figures, now: Figures): Effect[] {
  return [...new Map([...was, ...now])].flatMap(([figure, { label }]) => {
    const [before, after] = [was.get(figure)?.value ?? null, now.get(figure)?.value ?? null];
    return differs(before, after) ? { kind, id, figure, label, before, after } : [];
  });
}

/** From 0 to 1, so that hit points and percentages can share a list. Appearing or vanishing is 1. */
export function sizeOf({ before, after }: Effect): number {
  if (typeof before !== 'number' || typeof after !== 'number') return 1;
  return Math.min(1, Math.abs(after - before) / Math.max(Math.abs(before), Math.abs(after)));
}

export function largestFirst(effects: readonly Effect[]): Effect[] {
  const gap = ({ before, after }: Effect): number =>
    typeof after === 'boolean' ? Number.MAX_VALUE : Math.abs(Number(after) - Number(before));
  return effects.toSorted(
    (a, b) =>
      sizeOf(b) - sizeOf(a) || gap(b) - gap(a) || byCodeUnit(`${a.kind} ${a.id}`, `${b.kind} ${b.id}`),
  );
}

export function describeFigure({ kind, before, after }: Effect): [before: string, after: string] {
  const isClose = typeof before === 'number' && typeof after === 'number' && Math.abs(after - before) < 0.01;
  const places = isClose ? placesToTell(before, after) : 2;
  const describe = (amount: Amount): string => {
    if (typeof amount === 'boolean') return amount ? 'yes' : 'no';
    if (amount === null) return kind === 'evolutions' ? 'never' : 'none';
    return describeValue(amount, places);
  };
  return [describe(before), describe(after)];
}
