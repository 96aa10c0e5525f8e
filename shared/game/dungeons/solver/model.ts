import { groupedBy } from '../../../rules/grouping';
import { sum } from '../../../rules';
import type { Lineup } from './dungeons';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import { not, type Condition, type Prize, type Tally, type Threshold } from './conditions';
import { classesOf, undominated, type MonsterClass } from './dominance';
import type { LinearTerm } from './equations';
import { Program } from './program';
import { rivalsAmong } from './rivals';
import { Seating } from './seating';
import { surplusOf, type Ladder } from './surplus';
import { distinctAscending, thresholdKey, linksAmong, thresholdsIn } from './thresholds';

export interface Goal {
  must: Condition;
  prizes?: readonly Prize[];
  /** Seeks the highest summed slot power among builds whose prizes come to this much. */
  keeping?: number;
}

/** The prizes that some build might win. */
export function winnable({ prizes = [] }: Goal): Prize[] {
  return prizes.filter(({ when, worth }) => when !== false && worth > 0);
}

const cappedAt = (most: number, terms: readonly LinearTerm[]): LinearTerm[] =>
  terms.map(([column, adds]) => [column, Math.min(adds, most)]);

const someKey = (need: number, parts: readonly (number | undefined)[]): string =>
  `${need} of ${parts.join()}`;

/** A goal as a program. Each condition has a flag, which can be 1 only when the condition holds. */
export class Model {
  readonly program = new Program();
  readonly seating: Seating;
  /** The candidates that it chooses among. */
  readonly roster: readonly Candidate[];
  readonly #flags = new Map<string, number>();
  readonly #opposed = new Set<number>();
  readonly #weighed: Threshold[] = [];

  constructor(
    private readonly board: SolverBoard,
    { must, prizes = [], keeping }: Goal,
  ) {
    const conditions = [must, ...prizes.flatMap((prize) => [prize, ...prize.extras].map(({ when }) => when))];
    const byTally = groupedBy(conditions.flatMap(thresholdsIn), ({ tally }) => tally.key);
    const tallies = byTally.map(([{ tally }]) => tally);
    const moreIsBetter = keeping === undefined && byTally.flat().every(({ type }) => type === 'atLeast');
    const classes = classesOf(board, tallies);
    // Only power tells the members of a class apart.
    const leaders = classes.map(([leader]) => leader);
    this.roster = moreIsBetter ? undominated(leaders, tallies) : leaders;
    const aim = keeping === undefined ? 'synergies' : 'power';
    const seated = aim === 'power' ? classes : this.roster.map((leader): MonsterClass => [leader]);
    this.seating = new Seating(this.program, board, seated, aim);
    const links = linksAmong(byTally.map(distinctAscending));
    const rungs = [...byTally.flat(), ...links.map(({ implied }) => implied)];
    const ladders = groupedBy(rungs, ({ tally }) => tally.key).map((each) =>
      this.#addFlags(each[0].tally, each),
    );
    for (const ladder of ladders) this.#addLadder(ladder, ladders);
    for (const rivals of rivalsAmong(ladders, board.size))
      this.program.atMost(
        rivals.map((each): LinearTerm => [this.#flag(each), 1]),
        1,
      );
    for (const { given, implied } of links) this.#implies(this.#flag(given), [this.#flag(implied)]);
    this.program.atLeast([[this.#flag(must), 1]], 1);
    const total = prizes.flatMap((prize) => this.#addPrize(prize));
    if (!moreIsBetter) for (const { when } of prizes) this.#opposeFlags(when);
    if (keeping === undefined) for (const [column, worth] of total) this.program.gain(column, worth);
    else if (keeping > 0) {
      const shares = total.map(([column, worth]): LinearTerm => [column, worth / keeping]);
      this.program.atLeast(shares, 1 - 1e-9);
    }
  }

  /** Gives each threshold on a tally its flag, and returns the ladder of those that ask for at least an amount. */
  #addFlags(tally: Tally, thresholds: readonly Threshold[]): Ladder {
    const ascending = distinctAscending(thresholds);
    const terms = this.seating.termsOf(tally);
    const counted = cappedAt(ascending.at(-1)?.amount ?? 0, terms);
    const most = this.board.size * counted.reduce((heaviest, [, adds]) => Math.max(heaviest, adds), 0);
    const isWhole = counted.every(([, adds]) => Number.isInteger(adds));
    for (const threshold of ascending) {
      const flag = this.program.flag();
      this.#flags.set(thresholdKey(threshold), flag);
      if (tally.weighted) this.#weighed.push(threshold);
      if (threshold.type === 'atLeast') continue;
      const highest = isWhole ? Math.ceil(threshold.amount) - 1 : threshold.amount;
      this.program.atMost([...counted, [flag, most - highest]], most);
    }
    return { tally, terms, rungs: ascending.filter(({ type }) => type === 'atLeast') };
  }

  /** Puts a ladder's rungs in one constraint, each weighted by its step above the last, for a tighter LP bound. */
  #addLadder(ladder: Ladder, all: readonly Ladder[]): void {
    const { rungs, terms } = ladder;
    const top = rungs.at(-1);
    if (!top) return;
    const steps = rungs.map((rung, at): [Threshold, number] => {
      const lower = rungs[at - 1];
      if (lower) this.#implies(this.#flag(rung), [this.#flag(lower)]);
      return [rung, rung.amount - (lower?.amount ?? 0)];
    });
    const claims = [...steps, ...surplusOf(ladder, all)].map(([rung, step]): LinearTerm => [
      this.#flag(rung),
      -step,
    ]);
    this.program.atLeast([...cappedAt(top.amount, terms), ...claims], 0);
  }

  #implies(flag: number, others: readonly number[], need = 1): void {
    this.program.atLeast([...others.map((other): LinearTerm => [other, 1]), [flag, -need]], 0);
  }

  #flag(condition: Condition): number {
    if (typeof condition === 'boolean') return this.program.column(Number(condition));
    if (condition.type !== 'some') return this.#flags.get(thresholdKey(condition)) ?? this.#flag(false);
    const parts = condition.of.map((each) => this.#flag(each));
    const key = someKey(condition.need, parts);
    let flag = this.#flags.get(key);
    if (flag === undefined) {
      this.#flags.set(key, (flag = this.program.flag()));
      if (condition.need < parts.length) this.#implies(flag, parts, condition.need);
      else for (const part of parts) this.#implies(flag, [part]);
    }
    return flag;
  }

  /** Where a condition and its opposite both have flags, just one is 1. So settling either settles both. */
  #opposeFlags(condition: Condition): void {
    if (typeof condition === 'boolean') return;
    if (condition.type === 'some') for (const part of condition.of) this.#opposeFlags(part);
    const [flag, opposite] = [this.#flagIfAny(condition), this.#flagIfAny(not(condition))];
    if (flag === undefined || opposite === undefined || this.#opposed.has(flag)) return;
    this.#opposed.add(flag).add(opposite);
    this.program.between(
      1,
      [
        [flag, 1],
        [opposite, 1],
      ],
      1,
    );
  }

  #flagIfAny(condition: Condition): number | undefined {
    if (typeof condition === 'boolean') return undefined;
    if (condition.type !== 'some') return this.#flags.get(thresholdKey(condition));
    return this.#flags.get(
      someKey(
        condition.need,
        condition.of.map((each) => this.#flagIfAny(each)),
      ),
    );
  }

  #addPrize({ when, worth, extras }: Prize): LinearTerm[] {
    const flag = this.#flag(when);
    const lifts = extras.map((extra): LinearTerm => {
      const lift = this.program.flag();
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
        const way = this.program.flag();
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
