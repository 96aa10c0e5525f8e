import type { Equations } from './equations';

/** Far more than rounding can take from a sum, as a share of the sizes of its terms. */
const ROUNDING = 1e-13;
/** How far an answer may miss a constraint. `Model.refute` settles the sums that this lets through. */
const FITS_WITHIN = 1e-6;

/**
 * The checks that a search's answer rests on. They read the equations as they were given, and take nothing on trust
 * from the simplex, so a fault there can cost time but cannot prove anything false.
 *
 * Every row sums to 0, so taking any multiples of the rows from the total leaves it as it was. What remains is one
 * gain for each variable, and no total can be above that of each variable at its better bound.
 */
export class Certificate {
  readonly #remaining: Float64Array;
  /** By row: the most that the sizes of its terms can come to. */
  readonly #sizes: Float64Array;
  #last = Infinity;

  constructor(private readonly equations: Equations) {
    const { rows, rowCount, lower, upper } = equations;
    this.#remaining = new Float64Array(lower.length);
    this.#sizes = Float64Array.from({ length: rowCount }, (_, row) => {
      let size = 0;
      for (let at = rows.starts[row] ?? 0; at < (rows.starts[row + 1] ?? 0); at++) {
        const variable = rows.places[at] ?? 0;
        size += Math.abs(rows.values[at] ?? 0) * Math.max(-(lower[variable] ?? 0), upper[variable] ?? 0);
      }
      return size;
    });
  }

  /** No values within the present bounds have a higher total. Any prices give a true answer, and good ones a low one. */
  at(prices: Float64Array): number {
    return (this.#last = this.#highest(this.equations.gains, prices));
  }

  /** Whether some prices show that no values fit: with no gains the total is 0, so it cannot be held below 0. */
  rulesOut(prices: Float64Array): boolean {
    this.#last = Infinity;
    return this.#highest(undefined, prices) < 0;
  }

  /** Narrows each column to the values that the last prices leave able to reach a total. */
  narrow(wanted: number): void {
    const { lower, upper, columnCount } = this.equations;
    const spare = this.#last - wanted;
    for (let at = 0; at < columnCount; at++) {
      const gain = this.#remaining[at] ?? 0;
      if (!(Math.abs(gain) * ((upper[at] ?? 0) - (lower[at] ?? 0)) > spare)) continue;
      const room = Math.floor(spare / Math.abs(gain));
      if (gain > 0) lower[at] = (upper[at] ?? 0) - room;
      else upper[at] = (lower[at] ?? 0) + room;
    }
  }

  /** The total of some values of the columns, if they keep every bound and constraint. */
  totalOf(values: Float64Array): number | undefined {
    const { columns, gains, lower, upper, rowCount, columnCount } = this.equations;
    const slacks = new Float64Array(rowCount);
    let total = 0;
    values.forEach((value, at) => {
      if (value !== 0) columns.addTo(slacks, at, -value);
      total += value * (gains[at] ?? 0);
    });
    const fits = (value: number, at: number): boolean =>
      value >= (lower[at] ?? 0) - FITS_WITHIN && value <= (upper[at] ?? 0) + FITS_WITHIN;
    return values.every(fits) && slacks.every((slack, row) => fits(slack, columnCount + row))
      ? total
      : undefined;
  }

  #highest(gains: Float64Array | undefined, prices: Float64Array): number {
    const { lower, upper } = this.equations;
    const remaining = this.#remaining;
    this.equations.reduce(gains, prices, remaining);
    let total = 0;
    let size = 0;
    for (let at = 0; at < remaining.length; at++) {
      const gain = remaining[at] ?? 0;
      const term = gain * ((gain > 0 ? upper[at] : lower[at]) ?? 0);
      total += term;
      size += Math.abs(term);
    }
    for (let row = 0; row < prices.length; row++)
      size += Math.abs(prices[row] ?? 0) * (this.#sizes[row] ?? 0);
    return Number.isFinite(total) ? total + ROUNDING * size : Infinity;
  }
}
