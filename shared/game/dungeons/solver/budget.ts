/** The least time that a search gets, since a few that finish are worth more than many that time out. */
const WORTHWHILE_SECONDS = 3;

/** Time that several searches share. */
export class TimeBudget {
  readonly #end: number;

  constructor(seconds: number) {
    this.#end = performance.now() + seconds * 1000;
  }

  get left(): number {
    return Math.max(0, (this.#end - performance.now()) / 1000);
  }

  /** Most searches end early, so the next may take a few times its even share. */
  shareOf(searchesLeft: number): number {
    const { left } = this;
    return Math.min(left, Math.max(WORTHWHILE_SECONDS, (left * 3) / (searchesLeft + 2)));
  }
}
