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

/** Values that need not be whole are told apart down to this many digits of their range, and this many decimals. */
const DIGITS = 6;
const DECIMALS = 4;
/** Halving stops at this share of a line. The values are neighbours long before, and a known point costs nothing. */
const FINEST = 1e-15;
const NO_FIGURE = 1000;

interface Stride {
  /** How many places are tried before the first that works is narrowed down. */
  steps?: number;
  within?: number;
  only?: number;
}

export interface Effort {
  isTimeUp?: () => boolean;
  /** Each try takes fights or the solver, so fewer are made. */
  isSlow?: boolean;
}

export class Space {
  readonly start: Point;
  /** The point that has missed by least, of those that keep the goals that the start meets. */
  nearest: Point;
  /** Every point that has been judged. */
  readonly tried: Point[] = [];
  readonly #gaps = new Map<string, readonly number[]>();

  constructor(
    private readonly dials: readonly Dial[],
    private readonly judge: Judge,
    readonly effort: Effort,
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

  between(from: Point, to: Point, share: number): Point {
    return from.map((value, dial) =>
      value === to[dial] ? value : this.#snapped(dial, value + share * ((to[dial] ?? 0) - value)),
    );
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
    return Math.hypot(...this.gapsAt(point).map((gap) => (Number.isNaN(gap) ? NO_FIGURE : gap)));
  }

  meets(point: Point): boolean {
    return this.miss(point) === 0;
  }

  /** Whether a point fails a goal that the start meets. */
  breaks(point: Point): boolean {
    const atStart = this.gapsAt(this.start);
    return this.gapsAt(point).some((gap, goal) => gap !== 0 && atStart[goal] === 0);
  }

  /**
   * The first point that meets the goals on the way from one point to another, to `within` a share of that way.
   * With `only`, that one goal is all that counts.
   */
  firstAlong(from: Point, to: Point, { steps = 1, within = 0.004, only }: Stride = {}): Point | undefined {
    const at = (share: number): Point => this.between(from, to, share);
    const sidesAt = (share: number): number[] =>
      this.gapsAt(at(share)).map((gap, goal) => (goal === (only ?? goal) ? Math.sign(gap) : 0));
    const meetsAt = (share: number): boolean => sidesAt(share).every((side) => side === 0);
    if (meetsAt(0)) return from;
    const crossing = (first: number, last: number, again: number): Point | undefined => {
      // What fails now has to leave its side of its range. It may have gone right through, between two steps.
      const sides = sidesAt(first);
      const hasCrossed = (share: number): boolean =>
        sidesAt(share).every((side, goal) => sides[goal] === 0 || !Object.is(side, sides[goal]));
      if (!hasCrossed(last)) return undefined;
      let [before, after] = [first, last];
      while (after - before > (meetsAt(after) ? within : 0) + FINEST) {
        const middle = (before + after) / 2;
        if (hasCrossed(middle)) after = middle;
        else before = middle;
      }
      if (meetsAt(after)) return at(after);
      // That may have been only where a figure begins to have a value, or a jump.
      const later = again > 0 ? crossing(after, last, again - 1) : undefined;
      return later ?? (meetsAt(last) ? at(last) : undefined);
    };
    for (let step = 0; step < steps; step++) {
      const found = crossing(step / steps, (step + 1) / steps, 1);
      if (found) return found;
    }
    return undefined;
  }

  /** The same point with one dial moved until the goals are met, if that can be done. */
  refitted(point: Point, dial: number, only?: number): Point | undefined {
    const { low, high } = this.dial(dial);
    return this.cheapest([low, high].map((end) => this.firstAlong(point, point.with(dial, end), { only })));
  }

  #snapped(dial: number, value: number): number {
    const { low, high, isWhole } = this.dial(dial);
    const places = isWhole ? 0 : Math.max(DECIMALS, DIGITS - Math.floor(Math.log10(high - low || 1)));
    return Math.min(high, Math.max(low, Number(value.toFixed(Math.min(20, places)))));
  }

  gapsAt(point: Point): readonly number[] {
    const key = point.join();
    const known = this.#gaps.get(key);
    if (known) return known;
    if (this.#gaps.size > 0 && this.effort.isTimeUp?.()) return this.gapsAt(this.start).map(() => NaN);
    const gaps = this.judge(point);
    this.#gaps.set(key, gaps);
    this.tried.push(point);
    if (this.breaks(point)) return gaps;
    const [miss, least] = [this.miss(point), this.miss(this.nearest)];
    if (miss < least || (miss === least && this.cost(point) < this.cost(this.nearest))) this.nearest = point;
    return gaps;
  }
}
