import type { TimeBudget } from './budget';
import { seeded } from './random';
import type { SolverBoard } from './board';
import type { Candidate } from './candidates';
import type { Condition, Prize } from './conditions';
import { Scorer } from './scorer';

const ROUNDS = 3;

/** A legal build that meets the goal's `must` condition, with the total worth of the prizes that it wins. */
export interface Scored {
  seated: readonly Candidate[];
  score: number;
}

export function better(first: Scored | undefined, second: Scored | undefined): Scored | undefined {
  return second && (!first || second.score > first.score) ? second : first;
}

/** Seeded annealing over legal builds. It proves nothing, but does not use the program, so it can check its answers. */
export class Annealer {
  readonly #random = seeded(1);
  readonly #scorer: Scorer;
  readonly #kin: Candidate[][] = [];

  constructor(
    readonly board: SolverBoard,
    readonly roster: readonly Candidate[],
    { must, prizes }: { must: Condition; prizes: readonly Prize[] },
  ) {
    this.#scorer = new Scorer(board, roster, must, prizes);
  }

  /** No build can score more. */
  get ceiling(): number {
    return this.#scorer.ceiling;
  }

  /** The candidates that share two or more axes with this one. Putting one in its place keeps most synergies firing. */
  #kinOf({ index, monster: { type, family, element, biome } }: Candidate): Candidate[] {
    return (this.#kin[index] ??= this.roster.filter(
      ({ monster }) =>
        Number(monster.type === type) +
          Number(monster.family === family) +
          Number(monster.element === element) +
          Number(monster.biome === biome) >=
        2,
    ));
  }

  /** The best build found in a number of random moves, starting at `from` or else at any legal build. */
  walk(moves: number, budget: TimeBudget, from?: readonly Candidate[]): Scored | undefined {
    const { roster } = this;
    const random = this.#random;
    const scorer = this.#scorer;
    const seated = [...(from ?? this.board.anyLegal(roster) ?? [])];
    let score = scorer.recount(seated);
    let best = { score, seated: [...seated] };
    for (let move = 0; move < moves && best.score < scorer.ceiling; move++) {
      // The temperature stays high until some build meets `must`, and then cools in each round.
      const heat = scorer.typical * (best.score < 0 ? 1 : 0.45 - 0.35 * (((move * ROUNDS) / moves) % 1));
      if (move % 1024 === 0 && budget.left === 0) break;
      const at = random.below(seated.length);
      const other = random.below(seated.length);
      const leaving = seated[at];
      const neighbour = seated[other];
      if (!leaving || !neighbour) break;
      const arriving =
        random.pick(move % 4 === 1 ? roster : this.#kinOf(move % 4 === 2 ? neighbour : leaving)) ?? leaving;
      // A swap changes no total, but moves a monster out of a restricted slot to where it can be replaced.
      const swaps = move % 8 === 0;
      if (swaps) seated[other] = leaving;
      seated[at] = swaps ? neighbour : arriving;
      if (!this.board.isLegal(seated)) {
        seated[other] = neighbour;
        seated[at] = leaving;
      } else if (!swaps && arriving !== leaving) {
        scorer.add(leaving, -1);
        scorer.add(arriving, 1);
        const next = scorer.score();
        if (next >= score || random.fraction() < Math.exp((next - score) / heat)) {
          score = next > best.score ? scorer.recount(seated) : next;
          if (score > best.score) best = { score, seated: [...seated] };
        } else {
          scorer.add(arriving, -1);
          scorer.add(leaving, 1);
          seated[at] = leaving;
        }
      }
    }
    return best.score >= 0 ? best : undefined;
  }
}
