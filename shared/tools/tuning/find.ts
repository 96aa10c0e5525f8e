/** Ways to find some point that meets the goals by moving given dials. */
import { descend } from './descend';
import type { Point, Space } from './space';

/** How many places are tried on each side of a start, and how often the step is halved around the best of them. */
const LINE = { quick: { steps: 24, halvings: 16 }, slow: { steps: 12, halvings: 4 } };
/** Where tries are quick, a dial with no more whole values than this is tried at each. */
const FEW_VALUES = { alone: 128, withOthers: 24 };
const SCATTERED_TRIES = 24;
const MOST_WALKS = 6;
const PRIMES = [2, 3, 5, 7, 11, 13];

export const MOST_DIALS = PRIMES.length;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);

/** The nth of a row of numbers from 0 to 1 that leave no large gap (Halton's). */
const spread = (n: number, base: number): number =>
  n === 0 ? 0 : ((n % base) + spread(Math.floor(n / base), base)) / base;

function countValues(space: Space, dial: number): number {
  const { low, high, isWhole } = space.dial(dial);
  return isWhole ? high - low + 1 : Number.MAX_VALUE;
}

function leastMiss(space: Space, points: readonly Point[]): Point {
  return points.reduce((best, point) => (space.miss(point) < space.miss(best) ? point : best));
}

export function alone(space: Space, dial: number): Point | undefined {
  const { low, high } = space.dial(dial);
  const { isSlow } = space.effort;
  const { steps, halvings } = isSlow ? LINE.slow : LINE.quick;
  const value = space.nearestToStart(dial);
  const from = space.start.with(dial, value);
  const triesEach = !isSlow && countValues(space, dial) <= FEW_VALUES.alone;
  const found = space.cheapest(
    [low, high].map((end) =>
      space.firstAlong(from, from.with(dial, end), { steps: triesEach ? Math.abs(end - value) : steps }),
    ),
  );
  if (found || triesEach) return found;
  const tried = space.tried.filter((point) => space.changedIn(point).every((each) => each === dial));
  const onLine = tried.filter((point) => point[dial] !== space.dial(dial).start || value === point[dial]);
  let best = leastMiss(space, [from, ...onLine]);
  if (onLine.every((point) => space.miss(point) === space.miss(best))) return undefined;
  // Where a figure has jumped over its range, the noise of a fight may bring it back close by.
  if (isSlow && enclose(space, onLine)) {
    const unit = Math.max(Math.abs(best[dial] ?? 0) / 500, space.dial(dial).isWhole ? 1 : 0) / (high - low);
    const close = upTo(halvings).flatMap((at) => [-1, 1].map((side) => side * (at + 1) * unit));
    return close.map((share) => space.moved(best, dial, share)).find((point) => space.meets(point));
  }
  // A figure that rises and falls again may reach its range between two of those places.
  for (const halving of upTo(halvings)) {
    const beside = [-1, 1].map((side) => space.moved(best, dial, side / steps / 2 ** (halving + 1)));
    const met = space.cheapest(beside.map((point) => space.firstAlong(best, point)));
    if (met) return met;
    best = leastMiss(space, [best, ...beside]);
  }
  return undefined;
}

/** Meets one goal after another, each by the dial that harms the others least. It needs no slope to follow. */
function goalByGoal(space: Space, from: Point, moving: readonly number[]): Point | undefined {
  const goals = upTo(space.gapsAt(from).length);
  const end = [...goals, ...goals].reduce(
    (point, goal) =>
      leastMiss(space, [point, ...moving.map((dial) => space.refitted(point, dial, goal) ?? point)]),
    from,
  );
  return space.meets(end) ? end : undefined;
}

/** Holds the coarsest dial at one value after another and fits the others, for figures that jump over their ranges. */
function sliced(space: Space, near: Point, moving: readonly number[]): Point | undefined {
  const [held = 0, ...others] = moving.toSorted((a, b) => countValues(space, a) - countValues(space, b));
  const { low, high, isWhole } = space.dial(held);
  const count = Math.min(countValues(space, held), FEW_VALUES.withOthers / 2);
  const everywhere =
    countValues(space, held) <= FEW_VALUES.withOthers
      ? upTo(high - low + 1).map((at) => near.with(held, low + at))
      : upTo(count + 1).map((at) => space.moved(near.with(held, low), held, at / count));
  const beside = upTo(isWhole ? count : 0).map((at) =>
    space.moved(near, held, (at - count / 2) / (high - low || 1)),
  );
  return space.cheapest(
    [...everywhere, ...beside].flatMap((point) => others.map((dial) => space.refitted(point, dial))),
  );
}

/** Whether no goal stays on one side of its range at all of these points. */
function enclose(space: Space, points: readonly Point[]): boolean {
  return space.gapsAt(space.start).every((_, goal) => {
    const sides = new Set(points.map((point) => Math.sign(space.gapsAt(point)[goal] ?? 0)));
    return sides.has(0) || sides.size > 1;
  });
}

/** Any point that meets the goals by moving these dials only. */
export function anywhere(space: Space, moving: readonly number[]): Point | undefined {
  const at = (shares: readonly number[]): Point => space.placed(moving, shares);
  const corners = upTo(2 ** moving.length).map((n) => moving.map((_dial, bit) => (n >> bit) & 1));
  const scattered = upTo(SCATTERED_TRIES).map((n) =>
    PRIMES.slice(0, moving.length).map((base) => spread(n + 1, base)),
  );
  const here = moving.map((dial) => space.shareOf(dial, space.nearestToStart(dial)));
  for (const corner of corners) {
    const found = space.firstAlong(at(here), at(corner));
    if (found) return found;
  }
  const samples = [here, ...corners, ...scattered];
  // A slow walk that has no prospect is worth making only with every dial, where it gives the nearest try.
  const mayGiveUp = space.effort.isSlow && moving.length < space.start.length;
  if (mayGiveUp && !enclose(space, samples.map(at))) return undefined;
  let [from = here]: (readonly number[])[] = samples.toSorted(
    (a, b) => space.miss(at(a)) - space.miss(at(b)),
  );
  // Beyond a range the values stay at its end, and the ground rises, which leads the walk back.
  const height = (shares: readonly number[]): number =>
    shares.reduce((total, share) => total * (1 + Math.max(0, -share, share - 1)), space.miss(at(shares)));
  // A walk can get stuck on a step between whole numbers. A fresh one gets further.
  for (let [walks, isStuck] = [0, false]; walks < MOST_WALKS && !isStuck; walks++) {
    const to = descend(height, from);
    const found = space.meets(at(to))
      ? at(to)
      : moving.map((dial) => space.refitted(at(to), dial)).find(Boolean);
    if (found) return found;
    [from, isStuck] = [to, height(to) > height(from) * 0.9];
  }
  if (!enclose(space, [...samples, from].map(at))) return undefined;
  return (
    goalByGoal(space, at(from), moving) ??
    goalByGoal(space, at(here), moving) ??
    (space.effort.isSlow ? undefined : sliced(space, at(from), moving))
  );
}
