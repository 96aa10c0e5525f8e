/** The space that a search moves in: each dial's range, and what is known of the points tried. */

export interface Dial {
  start: number;
  low: number;
  high: number;
  isWhole: boolean;
}

/** A value for each dial. */
export type Point = readonly number[];

/** For each goal: 0 where it is met, how far below (negative) or above it the figure is, or NaN where there is none. */
export type Judge = (point: Point) => readonly number[];

/** Values are told apart down to this many digits of their range. */
const DIGITS = 6;
const NO_FIGURE = 1000;

export class Space {
  readonly start: Point;
  /** The point that has missed by least. */
  nearest: Point;
  readonly #gaps = new Map<string, readonly number[]>();

  constructor(
    private readonly dials: readonly Dial[],
    private readonly judge: Judge,
    private readonly isTimeUp: () => boolean,
  ) {
    this.nearest = this.start = dials.map(({ start }) => start);
  }

  dial(at: number): Dial {
    return this.dials[at] as Dial;
  }

  /** A start may lie outside its range. */
  nearestToStart(dial: number): number {
    const { start, low, high } = this.dial(dial);
    return Math.min(high, Math.max(low, start));
  }

  shareOf(dial: number, value: number): number {
    const { low, high } = this.dial(dial);
    return (value - low) / (high - low || 1);
  }

  /** The start, with some dials at shares of their ranges. */
  placed(moving: readonly number[], shares: readonly number[]): Point {
    return moving.reduce((point, dial, at) => {
      const { low, high } = this.dial(dial);
      return point.with(dial, this.#snapped(dial, low + (shares[at] ?? 0) * (high - low)));
    }, this.start);
  }

  moved(point: Point, dial: number, share: number): Point {
    const { low, high } = this.dial(dial);
    return point.with(dial, this.#snapped(dial, (point[dial] ?? 0) + share * (high - low)));
  }

  changedIn(point: Point): number[] {
    return point.flatMap((value, dial) => (value === this.start[dial] ? [] : dial));
  }

  /** The size of a change, in shares of the ranges. */
  cost(point: Point): number {
    return point.reduce(
      (total, value, dial) =>
        total + Math.abs(this.shareOf(dial, value) - this.shareOf(dial, this.dial(dial).start)),
      0,
    );
  }

  cheapest(points: readonly (Point | undefined)[]): Point | undefined {
    return points.filter((point) => point !== undefined).toSorted((a, b) => this.cost(a) - this.cost(b))[0];
  }

  miss(point: Point): number {
    return Math.hypot(...this.#gapsAt(point).map((gap) => (Number.isNaN(gap) ? NO_FIGURE : gap)));
  }

  meets(point: Point): boolean {
    return this.miss(point) === 0;
  }

  /** The first point that meets the goals on the way from one point to another, to `within` a share of that way. */
  firstAlong(from: Point, to: Point, steps: number, within = 0.004): Point | undefined {
    if (this.meets(from)) return from;
    const at = (share: number): Point =>
      from.map((value, dial) =>
        value === to[dial] ? value : this.#snapped(dial, value + share * ((to[dial] ?? 0) - value)),
      );
    for (let step = 0; step < steps; step++) {
      let [before, after] = [step / steps, (step + 1) / steps];
      // What fails now has to leave its side of its range. It may have gone right through, between two steps.
      const sides = this.#gapsAt(at(before)).map(Math.sign);
      const hasCrossed = (share: number): boolean =>
        this.#gapsAt(at(share)).every(
          (gap, goal) => sides[goal] === 0 || !Object.is(Math.sign(gap), sides[goal]),
        );
      if (!hasCrossed(after)) continue;
      while (after - before > (this.meets(at(after)) ? within : 0) + 10 ** -DIGITS) {
        const middle = (before + after) / 2;
        if (hasCrossed(middle)) after = middle;
        else before = middle;
      }
      const found = [at(after), at((step + 1) / steps)].find((point) => this.meets(point));
      if (found) return found;
    }
    return undefined;
  }

  /** The same point with one dial moved until the goals are met, if that can be done. */
  refitted(point: Point, dial: number): Point | undefined {
    const { low, high } = this.dial(dial);
    return this.cheapest([low, high].map((end) => this.firstAlong(point, point.with(dial, end), 1)));
  }

  #snapped(dial: number, value: number): number {
    const { low, high, isWhole } = this.dial(dial);
    const places = isWhole ? 0 : DIGITS - Math.floor(Math.log10(high - low || 1));
    return Math.min(high, Math.max(low, Number(value.toFixed(Math.min(20, Math.max(0, places))))));
  }

  #gapsAt(point: Point): readonly number[] {
    const key = point.join();
    const known = this.#gaps.get(key);
    if (known) return known;
    if (this.#gaps.size > 0 && this.isTimeUp()) return [NaN];
    const gaps = this.judge(point);
    this.#gaps.set(key, gaps);
    const [miss, least] = [this.miss(point), this.miss(this.nearest)];
    if (miss < least || (miss === least && this.cost(point) < this.cost(this.nearest))) this.nearest = point;
    return gaps;
  }
}
