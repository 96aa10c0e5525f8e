import { groupedBy } from '../../../rules/grouping';
import { sum } from '../../../rules';
import type { Lineup } from './dungeons';
import type { SolverBoard, Candidate } from './board';
import type { Condition, Prize, Tally, Threshold } from './conditions';
import { undominated } from './dominance';
import { Program, type LinearTerm } from './program';
import { Seating } from './seating';
import { distinctAscending, thresholdKey, linksAmong, thresholdsIn } from './thresholds';

export interface Goal {
  must: Condition;
  prizes?: readonly Prize[];
  /** Seeks the highest summed slot power among builds whose prizes come to this much. */
  keeping?: number;
}

/** A goal as a program. Each condition has a flag, which can be 1 only when the condition holds. */
export class Model {
  readonly program = new Program();
  readonly seating: Seating;
  /** The candidates that it chooses among. */
  readonly roster: readonly Candidate[];
  readonly #flags = new Map<string, number>();
  readonly #weighed: Threshold[] = [];

  constructor(
    private readonly board: SolverBoard,
    { must, prizes = [], keeping }: Goal,
  ) {
    const conditions = [must, ...prizes.flatMap((prize) => [prize, ...prize.extras].map(({ when }) => when))];
    const byTally = groupedBy(conditions.flatMap(thresholdsIn), ({ tally }) => tally.key);
    const tallies = byTally.map(([{ tally }]) => tally);
    const moreIsBetter = keeping === undefined && byTally.flat().every(({ type }) => type === 'atLeast');
    this.roster = moreIsBetter ? undominated(board, tallies) : board.candidates;
    this.seating = new Seating(
      this.program,
      board,
      this.roster,
      tallies,
      keeping === undefined ? 'synergies' : 'power',
    );
    const links = linksAmong(byTally.map(distinctAscending));
    const rungs = [...byTally.flat(), ...links.map(({ implied }) => implied)];
    for (const ladder of groupedBy(rungs, ({ tally }) => tally.key)) this.#addLadder(ladder[0].tally, ladder);
    for (const { given, implied } of links) this.#implies(this.#flag(given), [this.#flag(implied)]);
    this.program.atLeast([[this.#flag(must), 1]], 1);
    const total = prizes.flatMap((prize) => this.#addPrize(prize));
    if (keeping === undefined) for (const [column, worth] of total) this.program.gain(column, worth);
    else if (keeping > 0) {
      const shares = total.map(([column, worth]): LinearTerm => [column, worth / keeping]);
      this.program.atLeast(shares, 1 - 1e-9);
    }
  }

  /** Puts a tally's thresholds in one constraint, each weighted by its step above the last, for a tighter LP bound. */
  #addLadder(tally: Tally, thresholds: readonly Threshold[]): void {
    const ascending = distinctAscending(thresholds);
    const top = ascending.at(-1)?.amount ?? 0;
    const terms = this.seating
      .termsOf(tally)
      .map(([column, adds]): LinearTerm => [column, Math.min(adds, top)]);
    const most = this.board.size * terms.reduce((heaviest, [, adds]) => Math.max(heaviest, adds), 0);
    const rungs: LinearTerm[] = [];
    let reached = 0;
    for (const threshold of ascending) {
      const flag = this.program.column();
      this.#flags.set(thresholdKey(threshold), flag);
      if (tally.weighted) this.#weighed.push(threshold);
      if (threshold.type === 'below') {
        const isWhole = terms.every(([, adds]) => Number.isInteger(adds));
        const highest = isWhole ? Math.ceil(threshold.amount) - 1 : threshold.amount;
        this.program.atMost([...terms, [flag, most - highest]], most);
        continue;
      }
      const [lower] = rungs.at(-1) ?? [];
      if (lower !== undefined) this.#implies(flag, [lower]);
      rungs.push([flag, reached - threshold.amount]);
      reached = threshold.amount;
    }
    if (rungs.length > 0) this.program.atLeast([...terms, ...rungs], 0);
  }

  #implies(flag: number, others: readonly number[], need = 1): void {
    this.program.atLeast([...others.map((other): LinearTerm => [other, 1]), [flag, -need]], 0);
  }

  #flag(condition: Condition): number {
    if (typeof condition === 'boolean') return this.program.column(Number(condition));
    if (condition.type !== 'some') return this.#flags.get(thresholdKey(condition)) ?? this.#flag(false);
    const parts = condition.of.map((each) => this.#flag(each));
    const key = `${condition.need} of ${parts.join()}`;
    let flag = this.#flags.get(key);
    if (flag === undefined) {
      this.#flags.set(key, (flag = this.program.column()));
      if (condition.need < parts.length) this.#implies(flag, parts, condition.need);
      else for (const part of parts) this.#implies(flag, [part]);
    }
    return flag;
  }

  #addPrize({ when, worth, extras }: Prize): LinearTerm[] {
    const flag = this.#flag(when);
    const lifts = extras.map((extra): LinearTerm => {
      const lift = this.program.column();
      this.#implies(lift, [this.#flag(extra.when)]);
      return [lift, extra.worth];
    });
    if (lifts.length > 0)
      this.program.atMost([...lifts.map(([lift]): LinearTerm => [lift, 1]), [flag, -1]], 0);
    return [[flag, worth], ...lifts];
  }

  /**
   * The solver lets 1.2 + 1.2 + 1.2 reach 3.6, and the engine does not. Where an answer rests on such a sum,
   * this adds a constraint that rules the sum out, and returns true so that the caller solves again.
   */
  refute(values: Float64Array, lineup: Lineup): boolean {
    const refuted = this.#weighed.filter((threshold) => {
      const flag = this.#flag(threshold);
      const { type, tally, amount } = threshold;
      const weights = lineup.flatMap(
        (placed) => tally.members.find(({ monster }) => monster === placed)?.weight ?? [],
      );
      const holds = type === 'atLeast' ? sum(weights) >= amount : sum(weights) < amount;
      if (holds || (values[flag] ?? 0) < 0.5) return false;
      const ways = groupedBy(this.seating.termsOf(tally), ([, weight]) => weight).map((terms) => {
        const way = this.program.column();
        const placed = weights.filter((weight) => weight === terms[0][1]).length;
        const count = terms.map(([column]): LinearTerm => [column, 1]);
        const { size } = this.board;
        if (type === 'atLeast') this.program.atLeast([...count, [way, -(placed + 1)]], 0);
        else this.program.atMost([...count, [way, size - (placed - 1)]], size);
        return way;
      });
      this.#implies(flag, ways);
      return true;
    });
    return refuted.length > 0;
  }
}
