/** Looks for numbers that meet some goals, changing as few as it can and then as little as it can. */
import { descend } from './descend';
import { Space, type Dial, type Judge, type Point } from './space';

/** Rounding may add this much to a change: a share of the change itself or, if that is more, of the range. */
const ROUNDING = { ofChange: 0.25, ofRange: 0.02 };
/** How many places along a line are tried before the first that works is narrowed down. */
const LINE_STEPS = 12;
const SCATTERED_TRIES = 24;
const MOST_WALKS = 6;
const PRIMES = [2, 3, 5, 7, 11, 13];

export const MOST_DIALS = PRIMES.length;

function subsets(items: readonly number[], size: number): number[][] {
  return size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The nth of a row of numbers from 0 to 1 that leave no large gap (Halton's). */
const spread = (n: number, base: number): number =>
  n === 0 ? 0 : ((n % base) + spread(Math.floor(n / base), base)) / base;

/** The same point with one dial as near to its start as the goals allow. */
function tightened(space: Space, point: Point, dial: number, within?: number): Point {
  return space.firstAlong(point.with(dial, space.nearestToStart(dial)), point, 1, within) ?? point;
}

function alone(space: Space, dial: number): Point | undefined {
  const { low, high } = space.dial(dial);
  const from = space.start.with(dial, space.nearestToStart(dial));
  return space.cheapest([low, high].map((end) => space.firstAlong(from, from.with(dial, end), LINE_STEPS)));
}

/** Any point that meets the goals by moving these dials only. */
function anywhere(space: Space, moving: readonly number[]): Point | undefined {
  const at = (shares: readonly number[]): Point => space.placed(moving, shares);
  const corners = Array.from({ length: 2 ** moving.length }, (_, n) =>
    moving.map((_dial, bit) => (n >> bit) & 1),
  );
  const scattered = Array.from({ length: SCATTERED_TRIES }, (_, n) =>
    PRIMES.slice(0, moving.length).map((base) => spread(n + 1, base)),
  );
  const here = moving.map((dial) => space.shareOf(dial, space.nearestToStart(dial)));
  for (const corner of corners) {
    const found = space.firstAlong(at(here), at(corner), 1);
    if (found) return found;
  }
  const [best = here]: (readonly number[])[] = [here, ...corners, ...scattered].toSorted(
    (a, b) => space.miss(at(a)) - space.miss(at(b)),
  );
  // Beyond a range the values stay at its end, and the ground rises, which leads the walk back.
  const height = (shares: readonly number[]): number =>
    shares.reduce((total, share) => total * (1 + Math.max(0, -share, share - 1)), space.miss(at(shares)));
  // A walk can get stuck on a step between whole numbers. A fresh one gets further.
  for (let [from, walks] = [best, 0]; walks < MOST_WALKS; walks++) {
    const to = descend(height, from);
    const found = space.meets(at(to))
      ? at(to)
      : moving.map((dial) => space.refitted(at(to), dial)).find(Boolean);
    if (found || height(to) > height(from) * 0.9) return found;
    from = to;
  }
  return undefined;
}

/** Makes a change smaller, by moving one dial a step and letting another make up for it. */
function traded(space: Space, found: Point, moving: readonly number[]): Point {
  let best = moving.reduce((point, dial) => tightened(space, point, dial), found);
  const pairs = moving.flatMap((one) =>
    moving.filter((other) => other !== one).map((other) => [one, other] as const),
  );
  const trade = (one: number, other: number, step: number): Point | undefined => {
    const from = space.moved(best, one, step).with(other, space.nearestToStart(other));
    const left = space.cost(best) - space.cost(from) - Math.abs(step) / 50;
    const direction = Math.sign((best[other] ?? 0) - (from[other] ?? 0));
    const point =
      left > 0 ? space.firstAlong(from, space.moved(from, other, direction * left), 1) : undefined;
    return point && space.cost(point) < space.cost(best) ? point : undefined;
  };
  for (let step = 1 / 2; step > 1 / 100; step /= 2)
    for (const [one, other] of pairs) best = trade(one, other, step) ?? trade(one, other, -step) ?? best;
  return best;
}

/** The neighbours of a value that have fewer digits, those with the fewest first. */
function rounderThan(value: number, { start, low, high }: Dial): number[] {
  const found: number[] = [];
  const largest = Math.floor(Math.log10(Math.abs(value) || 1)) + 1;
  for (let place = largest; place > largest - 12; place--) {
    const pair = [Math.floor, Math.ceil].map((round) => Number(`${round(value / 10 ** place)}e${place}`));
    found.push(...pair.toSorted((a, b) => Math.abs(a - start) - Math.abs(b - start)));
    if (pair.includes(value)) break;
  }
  return [...new Set(found)].filter((each) => each >= low && each <= high);
}

/** Gives each value the fewest digits that `settle` accepts. That may move the dials that are still to come. */
function rounded(
  space: Space,
  found: Point,
  settle: (point: Point, later: number[]) => Point | undefined,
): Point {
  const changed = space.changedIn(found);
  return changed.reduce((point, dial, at) => {
    const allowance = Math.max(ROUNDING.ofChange * space.cost(point), ROUNDING.ofRange);
    for (const value of [space.dial(dial).start, ...rounderThan(point[dial] ?? 0, space.dial(dial))]) {
      const isCheap = (each: Point): boolean => space.cost(each) <= space.cost(point) + allowance;
      const tried = point.with(dial, value);
      const settled = isCheap(tried) ? settle(tried, changed.slice(at + 1)) : undefined;
      if (settled && isCheap(settled)) return settled;
    }
    return point;
  }, found);
}

/**
 * Gives the values that it found or, if it found none, those that came nearest. `isTimeUp` ends the search early.
 * It is a search and no proof: values that work in a very small part of the ranges can be missed.
 */
export function search(dials: readonly Dial[], judge: Judge, isTimeUp: () => boolean = () => false): Point {
  const space = new Space(dials, judge, isTimeUp);
  if (space.meets(space.start)) return space.start;
  const all = dials.map((_, at) => at);
  for (let size = 1; size <= dials.length; size++) {
    const best = space.cheapest(
      subsets(all, size).map((moving) => {
        if (size === 1) return alone(space, moving[0] ?? 0);
        const found = anywhere(space, moving);
        return found && traded(space, found, moving);
      }),
    );
    if (best)
      return rounded(
        space,
        space.changedIn(best).reduce((point, dial) => tightened(space, point, dial, 0), best),
        (point, [next]) =>
          space.meets(point) ? point : next === undefined ? undefined : space.refitted(point, next),
      );
  }
  const { nearest } = space;
  return rounded(space, nearest, (point) =>
    space.miss(point) <= space.miss(nearest) * 1.02 ? point : undefined,
  );
}
