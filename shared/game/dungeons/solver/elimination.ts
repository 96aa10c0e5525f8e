import type { Equations } from './equations';
import { ZERO, type Inverse } from './inverse';

/** A pivot must be this large beside the largest entry that it could have been, or errors grow. */
const STABLE_SHARE = 0.1;
const SINGULAR = 1e-9;

/**
 * Sparse Gaussian elimination, which gives each variable of a basis a row and writes their inverse. Slacks keep their
 * own rows. Columns and rows with one entry need no arithmetic, and leave only a small core that does.
 */
export class Elimination {
  /** By row: how many columns that are still waiting have an entry there. */
  readonly #rowCounts: Int32Array;
  /** By variable: how many entries it has in rows that are still free. */
  readonly #columnCounts: Int32Array;
  /** The entries of each free row, as a chain: the first by row, then the next and the variable by entry. */
  readonly #first: Int32Array;
  readonly #next: Int32Array;
  readonly #owners: Int32Array;
  readonly #work: Float64Array;

  constructor(
    private readonly equations: Equations,
    private readonly variables: Int32Array,
    private readonly rowOf: Int32Array,
    private readonly inverse: Inverse,
  ) {
    const { rowCount, columnCount, columns } = equations;
    this.#rowCounts = new Int32Array(rowCount);
    this.#columnCounts = new Int32Array(columnCount);
    this.#first = new Int32Array(rowCount);
    this.#next = new Int32Array(columns.places.length);
    this.#owners = new Int32Array(columns.places.length);
    this.#work = new Float64Array(rowCount);
  }

  /** A column that depends on the others is left out, and a slack takes its place. */
  invert(chosen: Int32Array): void {
    const { columnCount, rowCount } = this.equations;
    this.inverse.clear();
    this.variables.fill(-1);
    this.rowOf.fill(-1);
    const waiting: number[] = [];
    for (const variable of chosen) {
      if (variable < columnCount) waiting.push(variable);
      else this.#seat(variable, variable - columnCount);
    }
    this.#count(waiting);
    const last = this.#seatLoneColumns(waiting);
    this.#seatLoneRows();
    const counts = this.#columnCounts;
    const core = waiting.filter((each) => this.rowOf[each] === -1);
    this.#eliminate(core.sort((a, b) => (counts[a] ?? 0) - (counts[b] ?? 0)));
    for (const variable of last.reverse()) this.#copy(variable);
    for (let row = 0; row < rowCount; row++) if (this.#isFree(row)) this.#seat(columnCount + row, row);
  }

  #isFree(row: number): boolean {
    return this.variables[row] === -1;
  }

  #seat(variable: number, row: number): void {
    this.variables[row] = variable;
    this.rowOf[variable] = row;
  }

  #count(waiting: readonly number[]): void {
    const { starts, places } = this.equations.columns;
    const counts = this.#rowCounts.fill(0);
    const first = this.#first.fill(-1);
    for (const variable of waiting) {
      let count = 0;
      for (let at = starts[variable] ?? 0, end = starts[variable + 1] ?? 0; at < end; at++) {
        const row = places[at] ?? 0;
        if (!this.#isFree(row)) continue;
        count++;
        counts[row] = (counts[row] ?? 0) + 1;
        this.#next[at] = first[row] ?? -1;
        this.#owners[at] = variable;
        first[row] = at;
      }
      this.#columnCounts[variable] = count;
    }
  }

  /** Seats each column that has one free row, and returns them. Their steps come last, in reverse. */
  #seatLoneColumns(waiting: readonly number[]): number[] {
    const { starts, places } = this.equations.columns;
    const counts = this.#columnCounts;
    const queue = waiting.filter((each) => counts[each] === 1);
    const seated: number[] = [];
    for (const variable of queue) {
      if (counts[variable] !== 1) continue;
      let entry = starts[variable] ?? 0;
      while (!this.#isFree(places[entry] ?? 0)) entry++;
      const row = places[entry] ?? 0;
      this.#seat(variable, row);
      seated.push(variable);
      for (let at = this.#first[row] ?? -1; at >= 0; at = this.#next[at] ?? -1) {
        const owner = this.#owners[at] ?? 0;
        if ((counts[owner] = (counts[owner] ?? 0) - 1) === 1) queue.push(owner);
      }
    }
    return seated;
  }

  /** Seats each column that is alone in a free row. */
  #seatLoneRows(): void {
    const { starts, places } = this.equations.columns;
    const counts = this.#rowCounts;
    const queue: number[] = [];
    for (let row = 0; row < counts.length; row++) if (counts[row] === 1) queue.push(row);
    for (const row of queue) {
      if (counts[row] !== 1 || !this.#isFree(row)) continue;
      let entry = this.#first[row] ?? 0;
      while ((this.rowOf[this.#owners[entry] ?? 0] ?? -1) >= 0) entry = this.#next[entry] ?? 0;
      const variable = this.#owners[entry] ?? 0;
      this.#seat(variable, row);
      this.#copy(variable);
      for (let at = starts[variable] ?? 0, end = starts[variable + 1] ?? 0; at < end; at++) {
        const other = places[at] ?? 0;
        if ((counts[other] = (counts[other] ?? 0) - 1) === 1) queue.push(other);
      }
    }
  }

  /** Adds a seated variable's column to the inverse as it stands. */
  #copy(variable: number): void {
    const { starts, places, values } = this.equations.columns;
    const row = this.rowOf[variable] ?? 0;
    let pivot = 1;
    for (let at = starts[variable] ?? 0, end = starts[variable + 1] ?? 0; at < end; at++) {
      if (places[at] === row) pivot = values[at] ?? 1;
      else this.inverse.addEntry(places[at] ?? 0, values[at] ?? 0);
    }
    this.inverse.endStep(row, pivot);
  }

  /** Splits each column at its pivot. The part in free rows is a step at once, and the rest come after, in reverse. */
  #eliminate(core: readonly number[]): void {
    const { inverse } = this;
    const { columns } = this.equations;
    const work = this.#work;
    const counts = this.#rowCounts;
    const firstStep = inverse.steps;
    const later: { row: number; pivot: number; places: number[]; values: number[] }[] = [];
    for (const variable of core) {
      const touched: number[] = [];
      for (let at = columns.starts[variable] ?? 0, end = columns.starts[variable + 1] ?? 0; at < end; at++) {
        const row = columns.places[at] ?? 0;
        work[row] = columns.values[at] ?? 0;
        counts[row] = (counts[row] ?? 0) - 1;
        touched.push(row);
      }
      inverse.solveSparse(work, firstStep, touched);
      const row = this.#pivotAmong(touched);
      const step: (typeof later)[number] = { row, pivot: work[row] ?? 1, places: [], values: [] };
      for (const other of touched) {
        const value = work[other] ?? 0;
        work[other] = 0;
        if (row < 0 || other === row || Math.abs(value) < ZERO) continue;
        if (this.#isFree(other)) {
          inverse.addEntry(other, value / step.pivot);
          counts[other] = (counts[other] ?? 0) + (counts[row] ?? 0);
        } else {
          step.places.push(other);
          step.values.push(value);
        }
      }
      if (row < 0) continue;
      inverse.endStep(row, 1);
      this.#seat(variable, row);
      later.push(step);
    }
    for (const { row, pivot, places, values } of later.reverse()) {
      for (let at = 0; at < places.length; at++) inverse.addEntry(places[at] ?? 0, values[at] ?? 0);
      inverse.endStep(row, pivot);
    }
  }

  /** Of the free rows where the column at work is large enough, the one that fewest others share, or -1. */
  #pivotAmong(rows: readonly number[]): number {
    const work = this.#work;
    const counts = this.#rowCounts;
    let least = SINGULAR;
    for (const row of rows)
      if (this.#isFree(row)) least = Math.max(least, STABLE_SHARE * Math.abs(work[row] ?? 0));
    let best = -1;
    for (const row of rows) {
      if (!this.#isFree(row) || Math.abs(work[row] ?? 0) < least) continue;
      if (best < 0 || (counts[row] ?? 0) < (counts[best] ?? 0)) best = row;
    }
    return best;
  }
}
