import { sum } from '../../../rules';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import { ceilingOf, type Condition, type Prize, type Tally } from './conditions';

/** A condition with its present truth, which it passes on to the conditions that it is part of. */
interface Gate {
  /** How many more of its parts would have to hold. It holds at 0 or less. */
  missing: number;
  wholes: Gate[];
}

/** A tally's present amount, with the thresholds on it. */
interface Counter {
  amount: number;
  /** The amount that its thresholds last saw. */
  seen: number;
  thresholds: { gate: Gate; amount: number; isAtLeast: boolean }[];
}

/** Tells a gate that one more of its parts holds, or one fewer. */
function pass(gate: Gate, change: 1 | -1): void {
  const held = gate.missing <= 0;
  gate.missing -= change;
  if (held !== gate.missing <= 0) for (const whole of gate.wholes) pass(whole, change);
}

/**
 * Keeps a board's tallies and conditions up to date as candidates come and go, so that scoring it is quick. A board
 * that meets `must` scores its prizes. Any other scores below 0, and the lower the further it is from meeting it.
 */
export class Scorer {
  /** What one prize is worth on average, and what each slot that is wrong for `must` costs. */
  readonly typical: number;
  readonly ceiling: number;
  readonly #gates = new Map<Condition, Gate>();
  readonly #countersByKey = new Map<string, Counter>();
  readonly #counters: Counter[] = [];
  /** By candidate: the counters that it adds to. */
  readonly #shares: ({ counter: Counter; adds: number }[] | undefined)[];
  readonly #must: Gate;
  readonly #shortfall: () => number;
  readonly #prizes: { gate: Gate; worth: number; extras: { gate: Gate; worth: number }[] }[];

  /** Only the candidates of `roster` may be placed. */
  constructor(board: SolverBoard, roster: readonly Candidate[], must: Condition, prizes: readonly Prize[]) {
    this.#shares = board.candidates.map(() => undefined);
    for (const { index } of roster) this.#shares[index] = [];
    this.typical = sum(prizes.map(({ worth }) => worth)) / prizes.length || 1;
    this.ceiling = ceilingOf(prizes);
    this.#must = this.#gateOf(must);
    this.#shortfall = this.#compileShortfall(must);
    this.#prizes = prizes.map(({ when, worth, extras }) => ({
      gate: this.#gateOf(when),
      worth,
      extras: extras.map((extra) => ({ gate: this.#gateOf(extra.when), worth: extra.worth })),
    }));
  }

  add({ index }: Candidate, copies: 1 | -1): void {
    for (const { counter, adds } of this.#shares[index] ?? []) counter.amount += copies * adds;
  }

  score(): number {
    this.#settle();
    let total = this.#must.missing <= 0 ? 0 : -this.ceiling - this.typical * this.#shortfall();
    for (const { gate, worth, extras } of this.#prizes)
      if (gate.missing <= 0) total += worth + largest(extras);
    return total;
  }

  /** Scores a board from nothing, in slot order as the engine does. Fractional weights drift as they come and go. */
  recount(seated: readonly Candidate[]): number {
    for (const counter of this.#counters) counter.amount = 0;
    for (const each of seated) this.add(each, 1);
    return this.score();
  }

  /** For each prize, as last scored: -1 if it is not won, and otherwise the extra that comes with it. */
  get winnings(): number[] {
    return this.#prizes.map(({ gate, extras }) => (gate.missing <= 0 ? largest(extras) : -1));
  }

  #settle(): void {
    for (const counter of this.#counters) {
      if (counter.amount === counter.seen) continue;
      counter.seen = counter.amount;
      for (const { gate, amount, isAtLeast } of counter.thresholds) {
        const holds = counter.amount >= amount === isAtLeast;
        if (holds !== gate.missing <= 0) pass(gate, holds ? 1 : -1);
      }
    }
  }

  #counterOf({ key, members, weighted }: Tally): Counter {
    let counter = this.#countersByKey.get(key);
    if (!counter) {
      this.#countersByKey.set(key, (counter = { amount: 0, seen: NaN, thresholds: [] }));
      this.#counters.push(counter);
      for (const { index, weight } of members)
        this.#shares[index]?.push({ counter, adds: weighted ? weight : 1 });
    }
    return counter;
  }

  /** Every threshold starts as false, until `settle` first looks at it. */
  #gateOf(condition: Condition): Gate {
    const known = this.#gates.get(condition);
    if (known) return known;
    const gate: Gate = { missing: condition === true ? 0 : 1, wholes: [] };
    this.#gates.set(condition, gate);
    if (typeof condition === 'boolean') return gate;
    if (condition.type === 'some') {
      gate.missing = condition.need;
      for (const part of condition.of) this.#gateOf(part).wholes.push(gate);
    } else {
      const { tally, amount, type } = condition;
      this.#counterOf(tally).thresholds.push({ gate, amount, isAtLeast: type === 'atLeast' });
    }
    return gate;
  }

  /** Roughly how many slots have to change for a condition to hold: 0 if it does, and otherwise 1 or more. */
  #compileShortfall(condition: Condition): () => number {
    if (typeof condition === 'boolean') return () => Number(!condition);
    const gate = this.#gateOf(condition);
    if (condition.type !== 'some') {
      const { tally, amount } = condition;
      const counter = this.#counterOf(tally);
      const step = tally.weighted ? tally.members.reduce((most, { weight }) => Math.max(most, weight), 0) : 1;
      return () => (gate.missing <= 0 ? 0 : Math.max(1, Math.abs(amount - counter.amount) / step));
    }
    const parts = condition.of.map((each) => this.#compileShortfall(each));
    const isAll = condition.need === parts.length;
    if (!isAll && condition.need > 1) return () => Math.max(0, gate.missing);
    return () => {
      if (gate.missing <= 0) return 0;
      let found = isAll ? 0 : Infinity;
      for (const part of parts) {
        found = isAll ? found + part() : Math.min(found, part());
        if (!isAll && found === 1) break;
      }
      return found;
    };
  }
}

/** The worth of the largest extra that holds. */
function largest(extras: readonly { gate: Gate; worth: number }[]): number {
  let most = 0;
  for (const { gate, worth } of extras) if (worth > most && gate.missing <= 0) most = worth;
  return most;
}
