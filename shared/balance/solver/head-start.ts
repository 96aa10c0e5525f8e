import { AXES } from '../../rules';
import type { Budget } from '../budget';
import { seeded } from '../random';
import type { Board, Candidate } from './board';
import type { Condition, Prize, Tally } from './conditions';

const MOVES_PER_CANDIDATE = 300;
const MOST_MOVES = 200_000;
const ROUNDS = 3;

/** Keeps the tallies of a board up to date as candidates come and go, so that scoring it is quick. */
class Scorer {
  readonly #indexes = new Map<string, number>();
  readonly #amounts: number[] = [];
  readonly #shares: { tally: number; adds: number }[][];
  readonly score: () => number;

  constructor(board: Board, must: Condition, prizes: readonly Prize[], penalty: number) {
    this.#shares = board.candidates.map(() => []);
    const isAllowed = this.#compile(must);
    const tests = prizes.map(({ when, worth, extras }) => ({
      holds: this.#compile(when),
      worth,
      lifts: extras.map((extra) => ({ holds: this.#compile(extra.when), worth: extra.worth })),
    }));
    this.score = () => {
      let total = isAllowed() ? 0 : -penalty;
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
}

/**
 * A good legal build, by seeded annealing from any. It proves nothing, but the solver spends most of its
 * time looking for one, and with it can discard most branches unopened.
 */
export function headStart(
  board: Board,
  roster: readonly Candidate[],
  { must, prizes }: { must: Condition; prizes: readonly Prize[] },
  budget: Budget,
): Candidate[] {
  const random = seeded(1);
  const typical = prizes.reduce((total, { worth }) => total + worth, 0) / prizes.length;
  const scorer = new Scorer(board, must, prizes, typical * prizes.length);
  const seated = board.anyLegal(roster) ?? [];
  const kin: Candidate[][] = [];
  // A monster much like the one it replaces keeps most of what that one fed, so the move is more often worth trying.
  const kinOf = ({ index, monster }: Candidate): Candidate[] =>
    (kin[index] ??= roster.filter(
      (each) => AXES.filter((axis) => each.monster[axis] === monster[axis]).length >= 2,
    ));
  for (const each of seated) scorer.add(each, 1);
  const isLegal = (): boolean => {
    let wild = 0;
    for (let at = 0; at < seated.length; at++) {
      const fit = seated[at]?.fits[at];
      if (fit !== 'fits') wild += fit === 'wildcard' ? 1 : Infinity;
    }
    return wild <= board.wildcards;
  };
  let score = scorer.score();
  let best = { score, seated: [...seated] };
  const moves = Math.min(MOST_MOVES, MOVES_PER_CANDIDATE * roster.length);
  for (let move = 0; move < moves; move++) {
    const heat = typical * (0.45 - 0.35 * (((move * ROUNDS) / moves) % 1));
    if (move % 1024 === 0 && budget.left === 0) break;
    const at = random.below(seated.length);
    const other = random.below(seated.length);
    const leaving = seated[at];
    const neighbour = seated[other];
    if (!leaving || !neighbour) break;
    const arriving =
      random.pick(move % 4 === 1 ? roster : kinOf(move % 4 === 2 ? neighbour : leaving)) ?? leaving;
    // Changing places alters no total, and frees a choosy slot's monster for replacement.
    const swaps = move % 8 === 0;
    if (swaps) seated[other] = leaving;
    seated[at] = swaps ? neighbour : arriving;
    if (!isLegal()) {
      [seated[other], seated[at]] = [neighbour, leaving];
    } else if (!swaps) {
      scorer.add(leaving, -1);
      scorer.add(arriving, 1);
      const next = scorer.score();
      if (next >= score || random.fraction() < Math.exp((next - score) / heat)) {
        score = next;
        if (score > best.score) best = { score, seated: [...seated] };
      } else {
        scorer.add(arriving, -1);
        scorer.add(leaving, 1);
        seated[at] = leaving;
      }
    }
  }
  return best.seated;
}
