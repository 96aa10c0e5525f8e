/** Looks for numbers that meet some goals, changing as few as it can and then as little as it can. */
import { alone, anywhere } from './find';
import { Space, type Dial, type Effort, type Judge, type Point } from './space';

/** Rounding may add this much to a change: a share of the change itself or, if that is more, of the range. */
const ROUNDING = { ofChange: 0.25, ofRange: 0.02, ofGain: 0.02 };
const APPROACHES = 10;

export { MOST_DIALS } from './find';

function subsets(items: readonly number[], size: number): number[][] {
  return size === 0
    ? [[]]
    : items.flatMap((item, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The same point with one dial as near to its start as the goals allow. */
function tightened(space: Space, point: Point, dial: number, within?: number): Point {
  return space.firstAlong(point.with(dial, space.nearestToStart(dial)), point, { within }) ?? point;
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
    const point = left > 0 ? space.firstAlong(from, space.moved(from, other, direction * left)) : undefined;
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

/** Tries the way to the point that does most for the failing goals, as far as the others allow. */
function approach(space: Space): void {
  const atStart = space.gapsAt(space.start);
  const shortfall = (point: Point): number =>
    Math.hypot(...space.gapsAt(point).filter((_, goal) => Math.abs(atStart[goal] ?? 0) > 0));
  let kept = space.nearest;
  let broken = space.tried.reduce((best, point) => (shortfall(point) < shortfall(best) ? point : best), kept);
  for (let halvings = 0; halvings < APPROACHES && space.breaks(broken); halvings++) {
    const middle = space.between(kept, broken, 1 / 2);
    if (space.breaks(middle)) broken = middle;
    else kept = middle;
  }
}

/** The nearest try. Rounding may give up a little of what it has gained, but never takes a value off the end of its range. */
function roundedMiss(space: Space): Point {
  approach(space);
  const { nearest, start } = space;
  const least = space.miss(nearest);
  const spare = ROUNDING.ofGain * Math.min(least, space.miss(start) - least);
  return rounded(space, nearest, (point) => {
    const leavesEnd = nearest.some(
      (value, dial) => point[dial] !== value && [space.dial(dial).low, space.dial(dial).high].includes(value),
    );
    return space.miss(point) <= least + (leavesEnd ? 0 : spare) && !space.breaks(point) ? point : undefined;
  });
}

/**
 * Gives the values that it found or, if it found none, those that came nearest.
 * It is a search and no proof: values that work in a very small part of the ranges can be missed.
 */
export function search(dials: readonly Dial[], judge: Judge, effort: Effort = {}): Point {
  const space = new Space(dials, judge, effort);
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
  return roundedMiss(space);
}
