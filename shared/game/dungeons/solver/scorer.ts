import { sum } from '../../../rules';
import type { SolverBoard, Candidate } from './board';
import { ceilingOf, type Condition, type Prize, type Tally, type Threshold } from './conditions';

/**
 * Keeps the tallies of a board up to date as candidates come and go, so that scoring it is quick. A board that
 * meets `must` scores its prizes. Any other scores below 0, and the lower the further it is from meeting it.
 */
export class Scorer {
  readonly #indexes = new Map<string, number>();
  readonly #amounts: number[] = [];
  readonly #shares: { tally: number; adds: number }[][];
  /** What one prize is worth on average, and what each slot that is wrong for `must` costs. */
  readonly typical: number;
  readonly ceiling: number;
  readonly score: () => number;

  constructor(board: SolverBoard, must: Condition, prizes: readonly Prize[]) {
    this.#shares = board.candidates.map(() => []);
    this.typical = sum(prizes.map(({ worth }) => worth)) / prizes.length || 1;
    this.ceiling = ceilingOf(prizes);
    const [isAllowed, shortfall] = [this.#compile(must), this.#compileShortfall(must)];
    const tests = prizes.map(({ when, worth, extras }) => ({
      holds: this.#compile(when),
      worth,
      lifts: extras.map((extra) => ({ holds: this.#compile(extra.when), worth: extra.worth })),
    }));
    this.score = () => {
      let total = isAllowed() ? 0 : -this.ceiling - this.typical * shortfall();
      for (const { holds, worth, lifts } of tests) {
        if (!holds()) continue;
        let extra = 0;
        for (const lift of lifts) if (lift.worth > extra && lift.holds()) extra = lift.worth;
        total += worth + extra;
      }
      return total;
    };
  }

  add({ index }: Candidate, copies: 1 | -1): void {
    for (const { tally, adds } of this.#shares[index] ?? [])
      this.#amounts[tally] = (this.#amounts[tally] ?? 0) + copies * adds;
  }

  /** Scores a board from nothing, in slot order as the engine does. Fractional weights drift as they come and go. */
  recount(seated: readonly Candidate[]): number {
    this.#amounts.fill(0);
    for (const each of seated) this.add(each, 1);
    return this.score();
  }

  #indexOf({ key, members, weighted }: Tally): number {
    let tally = this.#indexes.get(key);
    if (tally === undefined) {
      this.#indexes.set(key, (tally = this.#amounts.push(0) - 1));
      for (const { index, weight } of members)
        this.#shares[index]?.push({ tally, adds: weighted ? weight : 1 });
    }
    return tally;
  }

  #compile(condition: Condition): () => boolean {
    if (typeof condition === 'boolean') return () => condition;
    if (condition.type !== 'some') {
      const [amounts, tally, { amount }] = [this.#amounts, this.#indexOf(condition.tally), condition];
      const wanted = condition.type === 'atLeast';
      return () => (amounts[tally] ?? 0) >= amount === wanted;
    }
    const parts = condition.of.map((each) => this.#compile(each));
    return () => {
      let { need } = condition;
      let spare = parts.length - need;
      for (const holds of parts) if (holds() ? --need === 0 : --spare < 0) break;
      return need === 0;
    };
  }

  /** Roughly how many slots have to change for a condition to hold: 0 if it does, and otherwise 1 or more. */
  #compileShortfall(condition: Condition): () => number {
    if (typeof condition === 'boolean') return () => Number(!condition);
    if (condition.type !== 'some') return this.#compileGap(condition);
    const parts = condition.of.map((each) => this.#compileShortfall(each));
    const { need } = condition;
    if (need === parts.length) return () => parts.reduce((total, part) => total + part(), 0);
    if (need === 1) return () => parts.reduce((least, part) => Math.min(least, part()), Infinity);
    return () => Math.max(0, need - parts.filter((part) => part() === 0).length);
  }

  #compileGap(threshold: Threshold): () => number {
    const { tally, amount } = threshold;
    const [holds, at] = [this.#compile(threshold), this.#indexOf(tally)];
    const step = tally.weighted ? tally.members.reduce((most, { weight }) => Math.max(most, weight), 0) : 1;
    return () => (holds() ? 0 : Math.max(1, Math.abs(amount - (this.#amounts[at] ?? 0)) / step));
  }
}
