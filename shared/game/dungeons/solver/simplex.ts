import type { TimeBudget } from './budget';
import { seeded } from './random';
import { Basis } from './basis';
import type { Equations } from './equations';
import { ZERO } from './inverse';

const FEASIBLE_WITHIN = 1e-7;
const SMALLEST_PIVOT = 1e-7;
const NO_GAIN = 100 * ZERO;
/** Added to each loss, so that the largest pivot is chosen among moves that lose nothing. */
const LEAST_LOSS = 10 * ZERO;
/** Each gain is lowered by about this share of the largest, since with equal gains the method can go in circles. */
const NUDGE = 1e-9;
/** Gains are scaled to make this the largest, since the tolerances are absolute. */
const LARGEST_GAIN = 32;

export type Outcome = 'best' | 'impossible' | 'stopped';

/** Where a simplex stood, to go back to. */
export interface Position {
  variables: Int32Array;
  values: Float32Array;
  norms: Float32Array;
}

/**
 * The dual simplex method, for the best total when variables need not be whole. It starts from wherever it last
 * stood, so a small change of bounds takes few steps. Nothing that it says is trusted: see `Certificate`.
 */
export class Simplex {
  readonly values: Float64Array;
  /** One for each row. They show how high the total can be or, if the outcome is `impossible`, that there is none. */
  readonly prices: Float64Array;
  outcome: Outcome = 'stopped';
  /** How many it has taken in all. */
  steps = 0;
  readonly #basis: Basis;
  readonly #unit: number;
  readonly #gains: Record<'nudged' | 'exact', Float64Array>;
  /** What a unit of each variable adds to the total, once the basis has made room for it. */
  readonly #reduced: Float64Array;
  /** By variable: the squared length of its row of the inverse, which says how much a step there gains. */
  readonly #norms: Float64Array;
  /** The variables outside the basis that are free to move, and how fast each moves the one that is leaving. */
  readonly #free: Int32Array;
  #freeCount = 0;
  readonly #rates: Float64Array;
  readonly #column: Float64Array;
  readonly #shift: Float64Array;
  readonly #rivals: Int32Array;
  readonly #ratios: Float64Array;
  #total = 0;

  constructor(private readonly equations: Equations) {
    const { rowCount, columnCount, gains } = equations;
    const random = seeded(1);
    this.#unit = gains.reduce((most, gain) => Math.max(most, Math.abs(gain)), 0) / LARGEST_GAIN || 1;
    const exact = gains.map((gain) => gain / this.#unit);
    const nudge = (): number => NUDGE * LARGEST_GAIN * (1 + random.fraction());
    this.#gains = { exact, nudged: exact.map((gain, at) => (at < columnCount ? gain - nudge() : 0)) };
    this.#basis = new Basis(equations);
    this.values = new Float64Array(gains.length);
    this.#reduced = new Float64Array(gains.length);
    this.#norms = new Float64Array(gains.length).fill(1);
    this.#rates = new Float64Array(gains.length);
    this.#ratios = new Float64Array(gains.length);
    this.#free = new Int32Array(gains.length);
    this.#rivals = new Int32Array(gains.length);
    this.prices = new Float64Array(rowCount);
    this.#column = new Float64Array(rowCount);
    this.#shift = new Float64Array(rowCount);
  }

  get position(): Position {
    const { variables } = this.#basis;
    return {
      variables: variables.slice(),
      values: new Float32Array(this.values),
      norms: new Float32Array(this.#norms),
    };
  }

  returnTo({ variables, values, norms }: Position): void {
    this.values.set(values);
    this.#norms.set(norms);
    this.#basis.reset(variables);
  }

  /** Steps until the values are within bounds, the total is below `floor`, or the steps or the time run out. */
  solve(floor: number, steps: number, gains: 'nudged' | 'exact', budget: TimeBudget): Outcome {
    const { prices } = this;
    this.#start(this.#gains[gains]);
    this.outcome = 'stopped';
    for (const last = this.steps + steps; this.steps < last && this.#total * this.#unit >= floor;) {
      const row = this.#worstRow();
      if (row < 0) {
        this.outcome = 'best';
        break;
      }
      if (++this.steps % 64 === 0 && budget.left === 0) break;
      if (!this.#step(row)) return (this.outcome = 'impossible');
    }
    this.#price(this.#gains[gains]);
    for (let row = 0; row < prices.length; row++) prices[row] = this.#unit * (prices[row] ?? 0);
    return this.outcome;
  }

  /** Sets the prices at which the basis's own variables gain nothing. */
  #price(gains: Float64Array): void {
    const { prices } = this;
    const { variables, inverse } = this.#basis;
    for (let row = 0; row < prices.length; row++) prices[row] = gains[variables[row] ?? 0] ?? 0;
    inverse.solveRow(prices);
  }

  /** Puts each variable outside the basis at the bound that gains most, and works out the rest. */
  #start(gains: Float64Array): void {
    const { values, prices, equations } = this;
    const { lower, upper, columns } = equations;
    const { rowOf } = this.#basis;
    const reduced = this.#reduced;
    const shift = this.#shift.fill(0);
    this.#price(gains);
    this.#freeCount = 0;
    for (let at = 0; at < values.length; at++) {
      if ((rowOf[at] ?? 0) >= 0) {
        values[at] = 0;
        continue;
      }
      const isFree = lower[at] !== upper[at];
      if (isFree) this.#free[this.#freeCount++] = at;
      const gain = (reduced[at] = isFree ? (gains[at] ?? 0) - columns.times(prices, at) : 0);
      const isHigh = Math.abs(gain) > NO_GAIN ? gain > 0 : (values[at] ?? 0) >= (upper[at] ?? 0);
      const value = (values[at] = (isHigh ? upper[at] : lower[at]) ?? 0);
      if (value !== 0) columns.addTo(shift, at, value);
    }
    this.#makeRoom(shift);
    let total = 0;
    for (let at = 0; at < equations.columnCount; at++) total += (gains[at] ?? 0) * (values[at] ?? 0);
    this.#total = total;
  }

  /** Changes the basis's values to make up for a shift in the rows' sums. */
  #makeRoom(shift: Float64Array): void {
    const { values } = this;
    const { variables, inverse } = this.#basis;
    inverse.solveColumn(shift);
    for (let row = 0; row < shift.length; row++) {
      const variable = variables[row] ?? 0;
      values[variable] = (values[variable] ?? 0) - (shift[row] ?? 0);
    }
  }

  /** The row whose variable is furthest out of bounds for its norm, or -1. */
  #worstRow(): number {
    const { values } = this;
    const { lower, upper } = this.equations;
    const { variables } = this.#basis;
    let worst = -1;
    let steepest = 0;
    for (let row = 0; row < variables.length; row++) {
      const variable = variables[row] ?? 0;
      const value = values[variable] ?? 0;
      const least = lower[variable] ?? 0;
      const excess = value < least ? least - value : value - (upper[variable] ?? 0);
      if (excess <= FEASIBLE_WITHIN) continue;
      const steepness = (excess * excess) / (this.#norms[variable] ?? 1);
      if (steepness <= steepest) continue;
      steepest = steepness;
      worst = row;
    }
    return worst;
  }

  /** Brings a row's variable to its bound and out of the basis. False if the others cannot take it there. */
  #step(row: number): boolean {
    const { values, prices, equations } = this;
    const { lower, upper, columns } = equations;
    const { variables, inverse } = this.#basis;
    const reduced = this.#reduced;
    const rates = this.#rates;
    const leaving = variables[row] ?? 0;
    const isLow = (values[leaving] ?? 0) < (lower[leaving] ?? 0);
    const target = (isLow ? lower[leaving] : upper[leaving]) ?? 0;
    prices.fill(0)[row] = isLow ? 1 : -1;
    inverse.solveRow(prices);
    const place = this.#chooseEntering(Math.abs((values[leaving] ?? 0) - target));
    if (place < 0) return false;

    const free = this.#free;
    const entering = free[place] ?? 0;
    const ratio = (reduced[entering] ?? 0) / (rates[place] ?? 1);
    for (let at = 0, count = this.#freeCount; at < count; at++) {
      const variable = free[at] ?? 0;
      reduced[variable] = (reduced[variable] ?? 0) - ratio * (rates[at] ?? 0);
    }
    reduced[leaving] = isLow ? ratio : -ratio;
    free[place] = lower[leaving] === upper[leaving] ? (free[--this.#freeCount] ?? 0) : leaving;
    const column = this.#column.fill(0);
    columns.addTo(column, entering, 1);
    inverse.solveColumn(column);
    const pivot = column[row] ?? 1;
    const move = ((values[leaving] ?? 0) - target) / pivot;
    let norm = 0;
    for (let at = 0; at < prices.length; at++) norm += (prices[at] ?? 0) * (prices[at] ?? 0);
    inverse.solveColumn(prices);
    const norms = this.#norms;
    const twice = isLow ? 2 : -2;
    for (let at = 0; at < column.length; at++) {
      const entry = column[at] ?? 0;
      if (entry === 0) continue;
      const variable = variables[at] ?? 0;
      const share = entry / pivot;
      values[variable] = (values[variable] ?? 0) - entry * move;
      norms[variable] = Math.max(
        1e-4,
        (norms[variable] ?? 0) + share * (share * norm - twice * (prices[at] ?? 0)),
      );
    }
    norms[entering] = norm / (pivot * pivot);
    values[entering] = (values[entering] ?? 0) + move;
    values[leaving] = target;
    this.#basis.exchange(row, entering, column);
    return true;
  }

  /**
   * The place among the free variables of the one that makes up an excess at the least loss, or -1. Cheaper ones that cannot make up all of it are
   * moved to their other bound on the way.
   */
  #chooseEntering(excess: number): number {
    const { values, prices } = this;
    const { lower, upper, columns } = this.equations;
    const free = this.#free;
    const rates = this.#rates;
    const rivals = this.#rivals;
    const ratios = this.#ratios;
    const reduced = this.#reduced;
    let count = 0;
    for (let at = 0, end = this.#freeCount; at < end; at++) {
      const variable = free[at] ?? 0;
      const rate = (rates[at] = -columns.times(prices, variable));
      if (
        Math.abs(rate) < SMALLEST_PIVOT ||
        values[variable] === (rate > 0 ? upper[variable] : lower[variable])
      )
        continue;
      rivals[count] = at;
      ratios[count++] = (Math.abs(reduced[variable] ?? 0) + LEAST_LOSS) / Math.abs(rate);
    }
    let shift: Float64Array | undefined;
    for (let left = excess, paid = 0; count > 0;) {
      let cheapest = 0;
      for (let at = 1; at < count; at++) if ((ratios[at] ?? 0) < (ratios[cheapest] ?? 0)) cheapest = at;
      const place = rivals[cheapest] ?? 0;
      const variable = free[place] ?? 0;
      const rate = rates[place] ?? 0;
      const far = (rate > 0 ? upper[variable] : lower[variable]) ?? 0;
      const move = far - (values[variable] ?? 0);
      this.#total -= left * ((ratios[cheapest] ?? 0) - paid);
      paid = ratios[cheapest] ?? 0;
      left -= rate * move;
      if (left <= FEASIBLE_WITHIN) {
        if (shift) this.#makeRoom(shift);
        return place;
      }
      columns.addTo((shift ??= this.#shift.fill(0)), variable, move);
      values[variable] = far;
      rivals[cheapest] = rivals[--count] ?? 0;
      ratios[cheapest] = ratios[count] ?? 0;
    }
    return -1;
  }
}
