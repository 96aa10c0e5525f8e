import { TimeBudget } from './budget';
import { Certificate } from './certificate';
import type { Equations } from './equations';
import { Losses, type Split } from './losses';
import { Simplex, type Position } from './simplex';

export interface ProgramResult {
  /** Whether the search ran to its end, so that `values` is the optimum or there is none. */
  finished: boolean;
  values?: Float64Array;
  bound: number;
}

export interface Limits {
  seconds: number;
  /** Unlike time, this stops at the same point on every machine. */
  nodes?: number;
}

export type Watcher = (values: Float64Array | undefined, bound: number) => void;

/** A part of the search that is still to do. */
interface Branch {
  lower: Float32Array;
  upper: Float32Array;
  /** No total in it is higher. */
  bound: number;
  /** How it came from its parent, and where the simplex stood there. */
  split?: Split;
  from?: Position;
}

const WHOLE_WITHIN = 1e-6;
/** Totals that are nearer than this share are taken as equal. */
const EQUAL_WITHIN = 1e-9;
const STEPS = {
  /** Trying splits pays only in a long search, so it waits for these, unless the search was worth a head start. */
  beforeTrying: 1000,
  toTrySplit: 25,
  /** The whole search's allowance, and then one branch's. */
  forEachColumn: 1000,
  forEachRow: 20,
};

/** The largest number that every gain is a whole multiple of, and so every total too. 0 if it is below 1/10,000. */
function grainOf(gains: Float64Array): number {
  let grain = 0;
  for (const gain of gains) {
    const exact = Math.abs(gain) * 1e4;
    let whole = Math.round(exact);
    if (Math.abs(exact - whole) > exact * 1e-13) return 0;
    while (whole > 0) [grain, whole] = [whole, grain % whole];
  }
  return grain / 1e4;
}

/**
 * Depth-first branch and bound, for a program whose gains are not negative. A branch is dropped only where `Certificate`
 * shows that it holds nothing better. Where that cannot be shown, or the steps run out, the search ends unfinished.
 */
export class Branching {
  readonly #simplex: Simplex;
  readonly #certificate: Certificate;
  readonly #losses: Losses;
  readonly #grain: number;
  readonly #waiting: Branch[] = [];
  #best?: Float64Array;
  #bestTotal = -Infinity;
  /** The least total that would be an improvement. */
  #wanted = -0.5;
  #budget = new TimeBudget(Infinity);
  #tryingFrom = STEPS.beforeTrying;

  /** `flags` are the columns to split first. */
  constructor(
    private readonly equations: Equations,
    private readonly flags: ReadonlySet<number>,
  ) {
    const { gains, columnCount } = equations;
    this.#simplex = new Simplex(equations);
    this.#certificate = new Certificate(equations);
    this.#losses = new Losses(columnCount);
    const hasGains = gains.some((gain) => gain > 0);
    this.#grain = hasGains ? grainOf(gains) : 1;
  }

  run({ seconds, nodes = Infinity }: Limits, start?: Float64Array, watcher?: Watcher): ProgramResult {
    const budget = (this.#budget = new TimeBudget(seconds));
    const { equations } = this;
    const mostSteps = STEPS.forEachColumn * equations.columnCount;
    if (start) {
      this.#offer(start);
      this.#tryingFrom = 0;
    }
    let branch: Branch | undefined = this.#here(Infinity);
    for (
      let count = 0;
      branch && count < nodes && budget.left > 0 && this.#simplex.steps < mostSteps;
      count++
    ) {
      const was = this.#best;
      const next = this.#explore(branch);
      if (next === 'stuck') break;
      branch = next ?? this.#takeWaiting();
      if (this.#best !== was || !next)
        watcher?.(this.#best === was ? undefined : this.#best, this.#bound(branch));
    }
    return { finished: !branch, values: this.#best, bound: this.#bound(branch) };
  }

  #bound(inHand: Branch | undefined): number {
    const bound = Math.max(this.#bestTotal, inHand?.bound ?? -Infinity);
    return this.#waiting.reduce((most, each) => Math.max(most, each.bound), bound);
  }

  /** The present bounds, as a branch. */
  #here(bound: number, split?: Split, from?: Position): Branch {
    const { lower, upper, columnCount } = this.equations;
    const copy = (bounds: Float64Array): Float32Array => new Float32Array(bounds.subarray(0, columnCount));
    return { lower: copy(lower), upper: copy(upper), bound, split, from };
  }

  /** The newest branch that may still hold an improvement. */
  #takeWaiting(): Branch | undefined {
    let branch = this.#waiting.pop();
    while (branch && branch.bound < this.#wanted) branch = this.#waiting.pop();
    return branch;
  }

  /** Keeps whole values as the best, if they fit and are better. */
  #offer(values: Float64Array): void {
    const total = this.#certificate.totalOf(values);
    if (total === undefined || total < this.#wanted) return;
    const leastGain = this.equations.gains.reduce(
      (least, gain) => (gain > 0 ? Math.min(least, gain) : least),
      1,
    );
    this.#best = values;
    this.#bestTotal = total;
    this.#wanted = total + Math.max(0.99 * this.#grain, total === 0 ? leastGain / 2 : EQUAL_WITHIN * total);
  }

  #apply({ column, value, side }: Split): void {
    if (side === 'up') this.equations.lower[column] = Math.ceil(value);
    else this.equations.upper[column] = Math.floor(value);
  }

  /** A bound on every total within the present bounds. */
  #relax(steps: number, gains: 'nudged' | 'exact'): number {
    const simplex = this.#simplex;
    if (
      simplex.solve(gains === 'exact' ? -Infinity : this.#wanted, steps, gains, this.#budget) !== 'impossible'
    )
      return this.#certificate.at(simplex.prices);
    return this.#certificate.rulesOut(simplex.prices) ? -Infinity : Infinity;
  }

  /** Settles a branch, or splits it and returns the half to go on with. */
  #explore(branch: Branch): Branch | 'stuck' | undefined {
    const { equations } = this;
    const simplex = this.#simplex;
    equations.lower.set(branch.lower);
    equations.upper.set(branch.upper);
    if (branch.split) this.#apply(branch.split);
    if (branch.from) simplex.returnTo(branch.from);
    // Nudged gains can leave a bound just too high, so a branch that is neither settled nor split is tried without.
    for (const gains of ['nudged', 'exact'] as const) {
      const bound = this.#relax(STEPS.forEachRow * equations.rowCount, gains);
      if (branch.split && gains === 'nudged') this.#noteLoss(branch.split, branch.bound, bound);
      if (bound < this.#wanted) return undefined;
      if (simplex.outcome !== 'best' || bound === Infinity) continue;
      const open = this.#fractional();
      if (open.length > 0) {
        this.#certificate.narrow(this.#wanted);
        return this.#split(open, bound);
      }
      this.#offer(simplex.values.slice(0, equations.columnCount).map(Math.round));
      if (bound < this.#wanted) return undefined;
    }
    return 'stuck';
  }

  #noteLoss(split: Split, before: number, after: number): void {
    this.#losses.note(split, before - Math.max(after, this.#wanted));
  }

  /** The flags whose values are not whole or, if there are none, the other columns. */
  #fractional(): Omit<Split, 'side'>[] {
    const { values } = this.#simplex;
    const open: Omit<Split, 'side'>[] = [];
    for (let column = 0; column < this.equations.columnCount; column++) {
      const value = values[column] ?? 0;
      if (Math.abs(value - Math.round(value)) > WHOLE_WITHIN) open.push({ column, value });
    }
    const flags = open.filter(({ column }) => this.flags.has(column));
    return flags.length > 0 ? flags : open;
  }

  /** Splits the column that promises most. A flag that has never been split is tried both ways first. */
  #split(open: readonly Omit<Split, 'side'>[], bound: number): Branch {
    const losses = this.#losses;
    const from = this.#simplex.position;
    const here = this.#here(bound);
    for (const { column, value } of this.#best && this.#simplex.steps >= this.#tryingFrom ? open : []) {
      if (this.#budget.left === 0) break;
      if (losses.knows(column) || !this.flags.has(column)) continue;
      for (const [side, other] of [
        ['up', 'down'],
        ['down', 'up'],
      ] as const) {
        const split = { column, value, side };
        this.#apply(split);
        const tried = this.#relax(STEPS.toTrySplit, 'nudged');
        this.#noteLoss(split, bound, tried);
        this.equations.lower.set(here.lower);
        this.equations.upper.set(here.upper);
        if (tried < this.#wanted) return { ...here, from, split: { ...split, side: other } };
        this.#simplex.returnTo(from);
      }
    }
    const chosen = open.reduce((best, each) =>
      losses.merit(each.column, each.value) >= losses.merit(best.column, best.value) ? each : best,
    );
    this.#waiting.push({ ...here, from, split: { ...chosen, side: 'down' } });
    return { ...here, split: { ...chosen, side: 'up' } };
  }
}
