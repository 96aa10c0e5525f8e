/** Work that may be put down at each `yield`. */
export type Steps<Value> = Generator<void, Value>;

const SLICE_MS = 6;

export class SlicedJob<Value> {
  #last: IteratorResult<void, Value> | undefined;

  constructor(private readonly steps: Steps<Value>) {}

  get value(): Value | undefined {
    return this.#last?.done ? this.#last.value : undefined;
  }

  /** Returns whether the work is done. */
  advance(): boolean {
    const end = performance.now() + SLICE_MS;
    while (!this.#last?.done) {
      this.#last = this.steps.next();
      if (performance.now() >= end) break;
    }
    return this.#last.done === true;
  }

  readonly finish = (): Value => {
    while (!this.#last?.done) this.#last = this.steps.next();
    return this.#last.value;
  };
}
