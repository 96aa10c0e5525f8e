/** Holding a column to the whole numbers on one side of a fractional value. */
export interface Split {
  column: number;
  value: number;
  side: 'down' | 'up';
}

const LEAST = 1e-6;

const keyOf = (column: number, side: Split['side']): number => 2 * column + Number(side === 'up');
const distance = (value: number, side: Split['side']): number =>
  side === 'up' ? Math.ceil(value) - value : value - Math.floor(value);

/** How far splitting each column has lowered the bound so far, as a guide to which to split next. */
export class Losses {
  readonly #sums: Float64Array;
  readonly #counts: Float64Array;

  constructor(columns: number) {
    this.#sums = new Float64Array(2 * columns);
    this.#counts = new Float64Array(2 * columns);
  }

  note({ column, value, side }: Split, loss: number): void {
    const key = keyOf(column, side);
    this.#sums[key] = (this.#sums[key] ?? 0) + Math.max(0, loss) / distance(value, side);
    this.#counts[key] = (this.#counts[key] ?? 0) + 1;
  }

  knows(column: number): boolean {
    return this.#counts[keyOf(column, 'up')] !== 0 && this.#counts[keyOf(column, 'down')] !== 0;
  }

  /** Highest for a split that is expected to lower the bound on both of its sides. */
  merit(column: number, value: number): number {
    return this.#expected(column, value, 'down') * this.#expected(column, value, 'up');
  }

  #expected(column: number, value: number, side: Split['side']): number {
    const key = keyOf(column, side);
    return Math.max(LEAST, (distance(value, side) * (this.#sums[key] ?? 0)) / (this.#counts[key] || 1));
  }
}
