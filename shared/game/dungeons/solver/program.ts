import type { Highs } from 'highs';
import { Failure } from '../../../base/failure';
import { Branching, type Limits, type ProgramResult, type Watcher } from './branching';
import { Equations, type Constraint, type LinearTerm } from './equations';

export interface Extras {
  /** Columns that are held at given values. */
  fixed?: ReadonlyMap<number, number>;
  /** A whole solution to beat. Given part of one, HiGHS reports the bounds of completing it as if they were ours. */
  start?: Float64Array;
  /** Another seed takes another path through the same search. */
  seed?: number;
  watcher?: Watcher;
}

/**
 * These programs are small, so plain branching beats the heuristics and restarts that pay on large ones.
 * Strong branching is tried once for each column: with none the choices are poor, and more is too slow.
 */
const SEARCH = {
  output_flag: false,
  // With presolve, HiGHS calls a worse answer optimal for a few of these programs in a thousand.
  presolve: 'off',
  mip_rel_gap: 0,
  mip_abs_gap: 1e-7,
  mip_allow_restart: false,
  mip_allow_cut_separation_at_nodes: false,
  mip_detect_symmetry: false,
  mip_heuristic_effort: 0,
  mip_heuristic_run_feasibility_jump: false,
  mip_heuristic_run_rens: false,
  mip_heuristic_run_rins: false,
  mip_heuristic_run_root_reduced_cost: false,
  mip_pscost_minreliable: 1,
} as const;

/** Keeping cuts slows each step. Only on a large program does it save more steps than it costs. */
const cutsKept = (columns: number): number => (columns > 500 ? 5 : 1);

/** A linear program over whole numbers from 0 up, to be maximised. */
export class Program {
  readonly #gains: number[] = [];
  readonly #uppers: number[] = [];
  readonly #rows: Constraint[] = [];
  readonly #flags = new Set<number>();

  column(upper = 1): number {
    this.#uppers.push(upper);
    return this.#gains.push(0) - 1;
  }

  /** A column for a yes or a no. Once these are whole the rest mostly follow, so they are settled first. */
  flag(): number {
    const column = this.column();
    this.#flags.add(column);
    return column;
  }

  gain(column: number, amount: number): void {
    this.#gains[column] = (this.#gains[column] ?? 0) + amount;
  }

  between(lower: number, terms: readonly LinearTerm[], upper: number): void {
    const merged = new Map<number, number>();
    for (const [column, coefficient] of terms) merged.set(column, (merged.get(column) ?? 0) + coefficient);
    // HiGHS refuses very large coefficients and warns of very small ones, which are far inside its tolerance.
    const largest = [...merged.values()].reduce((most, each) => Math.max(most, Math.abs(each)), 0);
    const scale = largest > 1e4 ? 1 / largest : 1;
    this.#rows.push({
      terms: Array.from(merged, ([column, coefficient]): LinearTerm => [column, coefficient * scale]).filter(
        ([, coefficient]) => Math.abs(coefficient) > 1e-9,
      ),
      lower: lower * scale,
      upper: upper * scale,
    });
  }

  atLeast(terms: readonly LinearTerm[], lower: number): void {
    this.between(lower, terms, Infinity);
  }

  atMost(terms: readonly LinearTerm[], upper: number): void {
    this.between(-Infinity, terms, upper);
  }

  /** Solves it by our own branching, which may end unfinished with time to spare. */
  branch(limits: Limits, { fixed, start, watcher }: Extras = {}): ProgramResult {
    if (this.#gains.some((gain) => gain < 0)) return { finished: false, bound: Infinity };
    const equations = new Equations(this.#gains, this.#uppers, this.#rows);
    for (const [column, value] of fixed ?? []) equations.lower[column] = equations.upper[column] = value;
    const whole = start?.length === this.#gains.length ? start : undefined;
    return new Branching(equations, this.#flags).run(limits, whole, watcher);
  }

  /** Solves it by HiGHS. */
  run(
    highs: Highs,
    { seconds, nodes }: Limits,
    { fixed, start, seed = 0, watcher }: Extras = {},
  ): ProgramResult {
    const { callbackType, modelStatus, objectiveSense, variableType } = highs.constants;
    // The solver's tolerances are absolute, so very small or large gains are brought to an ordinary size.
    const largest = this.#gains.reduce((most, gain) => Math.max(most, Math.abs(gain)), 0);
    const scale = largest > 0 && (largest < 1 || largest > 1e6) ? 1e4 / largest : 1;
    const [numCols, numRows] = [this.#gains.length, this.#rows.length];
    const terms = this.#rows.flatMap((row) => row.terms);
    let end = 0;
    const model = highs.createModel();
    try {
      model.options.set({
        ...SEARCH,
        random_seed: seed,
        ...(nodes !== undefined && { mip_max_nodes: nodes }),
      });
      model.options.set('mip_pool_soft_limit', cutsKept(numCols));
      if (Number.isFinite(seconds)) model.options.set('time_limit', Math.max(0, seconds));
      model.passModel({
        numCols,
        numRows,
        sense: objectiveSense.maximize,
        colCost: this.#gains.map((gain) => gain * scale),
        colLower: this.#uppers.map((_, column) => fixed?.get(column) ?? 0),
        colUpper: this.#uppers.map((upper, column) => fixed?.get(column) ?? upper),
        integrality: this.#gains.map(() => variableType.integer),
        rowLower: this.#rows.map(({ lower }) => lower),
        rowUpper: this.#rows.map(({ upper }) => upper),
        matrix: {
          format: 'csr',
          numCols,
          numRows,
          starts: [0, ...this.#rows.map((row) => (end += row.terms.length))],
          indices: terms.map(([column]) => column),
          values: terms.map(([, coefficient]) => coefficient),
        },
      });
      if (start?.length === numCols) model.setSolution({ colValue: start });
      const { modelStatus: status } = model.run(
        watcher && {
          [callbackType.mipImprovingSolution]: ({ data }) =>
            void watcher(data.mip_solution, (data.mip_dual_bound ?? Infinity) / scale),
          [callbackType.mipInterrupt]: ({ data }) =>
            void watcher(undefined, (data.mip_dual_bound ?? Infinity) / scale),
        },
      );
      if (status === modelStatus.infeasible) return { finished: true, bound: -Infinity };
      const finished = status === modelStatus.optimal;
      if (!finished && status !== modelStatus.timeLimit && status !== modelStatus.solutionLimit)
        throw new Failure(`The solver gave up, with HiGHS status ${status}.`);
      const isFeasible = model.info.get('primal_solution_status') === 2;
      return {
        finished,
        values: isFeasible ? model.getSolution().colValue : undefined,
        bound: Number(model.info.get('mip_dual_bound')) / scale,
      };
    } finally {
      model.dispose();
    }
  }
}
