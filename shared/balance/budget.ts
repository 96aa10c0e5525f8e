/** Time that several searches share. */
export class Budget {
  readonly #end: number;

  constructor(seconds: number) {
    this.#end = performance.now() + seconds * 1000;
  }

  get left(): number {
    return Math.max(0, (this.#end - performance.now()) / 1000);
  }

  /** Most searches end early, so the next may take a few times its even share. */
  shareOf(searchesLeft: number): number {
    return this.left * Math.min(1, 3 / (searchesLeft + 2));
  }
}
