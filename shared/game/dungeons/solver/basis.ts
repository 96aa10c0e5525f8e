import { Elimination } from './elimination';
import type { Equations } from './equations';
import { Inverse } from './inverse';

/** The inverse is made afresh after so many exchanges, since each makes it longer and less exact. */
const MOST_EXCHANGES = 20;

/** One variable for each row, whose values follow from those of the others, and the inverse of their columns. */
export class Basis {
  readonly inverse = new Inverse();
  readonly variables: Int32Array;
  /** By variable: its row, or -1 if it is not in the basis. */
  readonly rowOf: Int32Array;
  readonly #elimination: Elimination;
  #exchanges = 0;

  /** Starts with every slack. */
  constructor(equations: Equations) {
    const { rowCount, columnCount } = equations;
    this.variables = Int32Array.from({ length: rowCount }, (_, row) => columnCount + row);
    this.rowOf = new Int32Array(columnCount + rowCount);
    this.#elimination = new Elimination(equations, this.variables, this.rowOf, this.inverse);
    this.reset(this.variables);
  }

  /** Makes these variables the basis. Each may be given another row. */
  reset(variables: Int32Array): void {
    this.#exchanges = 0;
    this.#elimination.invert(variables.slice());
  }

  /** Puts a variable in a row, given its column as the inverse solves it. Every variable's row may change. */
  exchange(row: number, entering: number, column: Float64Array): void {
    this.rowOf[this.variables[row] ?? 0] = -1;
    this.rowOf[entering] = row;
    this.variables[row] = entering;
    if (++this.#exchanges >= MOST_EXCHANGES) this.reset(this.variables);
    else this.inverse.addStep(row, column);
  }
}
