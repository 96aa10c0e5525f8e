/** Smaller numbers are rounding errors. */
export const ZERO = 1e-12;

/**
 * The inverse of a matrix, as a product of steps. Each step divides one entry of a vector by its pivot, and takes
 * multiples of the result from some of the others.
 */
export class Inverse {
  #rows: Int32Array = new Int32Array(256);
  #pivots: Float64Array = new Float64Array(256);
  #ends: Int32Array = new Int32Array(256);
  #places: Int32Array = new Int32Array(1024);
  #values: Float64Array = new Float64Array(1024);
  #steps = 0;
  #entries = 0;

  get steps(): number {
    return this.#steps;
  }

  clear(): void {
    this.#steps = this.#entries = 0;
  }

  /** Adds an entry to the step that `endStep` will close. */
  addEntry(place: number, value: number): void {
    if (this.#entries === this.#places.length) {
      this.#places = doubled(this.#places, Int32Array);
      this.#values = doubled(this.#values, Float64Array);
    }
    this.#places[this.#entries] = place;
    this.#values[this.#entries++] = value;
  }

  /** Adds the step that turns a solved column into a 1 at one row. */
  addStep(row: number, column: Float64Array): void {
    for (let at = 0; at < column.length; at++) {
      const value = column[at] ?? 0;
      if (at !== row && Math.abs(value) > ZERO) this.addEntry(at, value);
    }
    this.endStep(row, column[row] ?? 1);
  }

  endStep(row: number, pivot: number): void {
    if (this.#steps + 1 === this.#rows.length) {
      this.#rows = doubled(this.#rows, Int32Array);
      this.#pivots = doubled(this.#pivots, Float64Array);
      this.#ends = doubled(this.#ends, Int32Array);
    }
    if (pivot === 1 && this.#ends[this.#steps] === this.#entries) return;
    this.#rows[this.#steps] = row;
    this.#pivots[this.#steps] = pivot;
    this.#ends[++this.#steps] = this.#entries;
  }

  /** Multiplies a column by the inverse, in place. */
  solveColumn(vector: Float64Array): void {
    const rows = this.#rows;
    const ends = this.#ends;
    const places = this.#places;
    const values = this.#values;
    for (let step = 0, steps = this.#steps; step < steps; step++) {
      const row = rows[step] ?? 0;
      const entry = vector[row] ?? 0;
      if (Math.abs(entry) < ZERO) continue;
      const times = (vector[row] = entry / (this.#pivots[step] ?? 1));
      for (let at = ends[step] ?? 0, end = ends[step + 1] ?? 0; at < end; at++) {
        const place = places[at] ?? 0;
        vector[place] = (vector[place] ?? 0) - times * (values[at] ?? 0);
      }
    }
  }

  /** Takes a column through the later steps, whose pivots must be 1, and lists each row that it comes to fill. */
  solveSparse(vector: Float64Array, firstStep: number, filled: number[]): void {
    for (let step = firstStep; step < this.#steps; step++) {
      const times = vector[this.#rows[step] ?? 0] ?? 0;
      if (times === 0) continue;
      for (let at = this.#ends[step] ?? 0, end = this.#ends[step + 1] ?? 0; at < end; at++) {
        const place = this.#places[at] ?? 0;
        const was = vector[place] ?? 0;
        if (was === 0) filled.push(place);
        vector[place] = was - times * (this.#values[at] ?? 0);
      }
    }
  }

  /** Multiplies a row by the inverse, in place. */
  solveRow(vector: Float64Array): void {
    const rows = this.#rows;
    const ends = this.#ends;
    const places = this.#places;
    const values = this.#values;
    for (let step = this.#steps - 1; step >= 0; step--) {
      const row = rows[step] ?? 0;
      let entry = vector[row] ?? 0;
      for (let at = ends[step] ?? 0, end = ends[step + 1] ?? 0; at < end; at++)
        entry -= (vector[places[at] ?? 0] ?? 0) * (values[at] ?? 0);
      vector[row] = Math.abs(entry) < ZERO ? 0 : entry / (this.#pivots[step] ?? 1);
    }
  }
}

function doubled<List extends Int32Array | Float64Array>(
  list: List,
  Kind: new (length: number) => List,
): List {
  const longer = new Kind(2 * list.length);
  longer.set(list);
  return longer;
}
