export type LinearTerm = readonly [column: number, coefficient: number];

export interface Constraint {
  terms: readonly LinearTerm[];
  lower: number;
  upper: number;
}

/** Sparse lines of numbers, packed end to end. Line `k` is the entries from `starts[k]` up to `starts[k + 1]`. */
export class SparseLines {
  readonly starts: Int32Array;
  readonly places: Int32Array;
  readonly values: Float64Array;

  constructor(lines: readonly (readonly LinearTerm[])[]) {
    const size = lines.reduce((total, { length }) => total + length, 0);
    this.starts = new Int32Array(lines.length + 1);
    this.places = new Int32Array(size);
    this.values = new Float64Array(size);
    let end = 0;
    lines.forEach((line, at) => {
      for (const term of line) {
        this.places[end] = term[0];
        this.values[end++] = term[1];
      }
      this.starts[at + 1] = end;
    });
  }

  /** The sum of one line's entries, each times the same place of a full vector. */
  times(vector: Float64Array, line: number): number {
    const { starts, places, values } = this;
    let total = 0;
    for (let at = starts[line] ?? 0, end = starts[line + 1] ?? 0; at < end; at++)
      total += (vector[places[at] ?? 0] ?? 0) * (values[at] ?? 0);
    return total;
  }

  /** Adds a multiple of one line to a full vector. */
  addTo(vector: Float64Array, line: number, times: number): void {
    const { starts, places, values } = this;
    for (let at = starts[line] ?? 0, end = starts[line + 1] ?? 0; at < end; at++) {
      const place = places[at] ?? 0;
      vector[place] = (vector[place] ?? 0) + times * (values[at] ?? 0);
    }
  }
}

/**
 * A program as equations over bounded variables. Its own columns come first. Then each constraint has a slack
 * variable, which brings its sum to 0.
 */
export class Equations {
  readonly columnCount: number;
  readonly rowCount: number;
  readonly rows: SparseLines;
  readonly columns: SparseLines;
  readonly gains: Float64Array;
  /** The variables' bounds, which a search narrows and widens again. */
  readonly lower: Float64Array;
  readonly upper: Float64Array;

  constructor(gains: readonly number[], uppers: readonly number[], constraints: readonly Constraint[]) {
    this.columnCount = gains.length;
    this.rowCount = constraints.length;
    const size = this.columnCount + this.rowCount;
    this.gains = new Float64Array(size);
    this.lower = new Float64Array(size);
    this.upper = new Float64Array(size);
    this.gains.set(gains);
    this.upper.set(uppers);
    const columns = Array.from({ length: size }, (): LinearTerm[] => []);
    const rows = constraints.map(({ terms, lower, upper }, row): LinearTerm[] => {
      const slack = this.columnCount + row;
      let [least, most] = [0, 0];
      for (const term of terms) {
        const reach = term[1] * (uppers[term[0]] ?? 0);
        if (reach < 0) least += reach;
        else most += reach;
        columns[term[0]]?.push([row, term[1]]);
      }
      columns[slack]?.push([row, 1]);
      // An open side is closed beyond anything that the sum can reach.
      this.lower[slack] = -(Number.isFinite(upper) ? upper : Math.max(lower, most) + 1);
      this.upper[slack] = -(Number.isFinite(lower) ? lower : Math.min(upper, least) - 1);
      return [...terms, [slack, 1]];
    });
    this.rows = new SparseLines(rows);
    this.columns = new SparseLines(columns);
  }

  /** Writes what is left of each gain after paying a price for each row. */
  reduce(gains: Float64Array | undefined, prices: Float64Array, into: Float64Array): void {
    if (gains) into.set(gains);
    else into.fill(0);
    for (let row = 0; row < prices.length; row++) {
      const price = prices[row] ?? 0;
      if (price !== 0) this.rows.addTo(into, row, -price);
    }
  }
}
