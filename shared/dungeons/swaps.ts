import {
  checkLegality,
  effectsOf,
  evaluateBuild,
  ofType,
  type BuildInput,
  type BuildResult,
  type Clause,
  type Monster,
  type Synergy,
} from '../rules';
import { qualifies } from './reach';
import { profileKey } from './roster';

/** What differs after a change to a build. */
export interface Swap {
  effective: number;
  power: number;
  /** Names of synergies. */
  gains: string[];
  loses: string[];
}

export interface Candidate {
  monster: Monster;
  /** Why the build would be illegal for holding it there. */
  objections: string[];
}

export function swapBetween(before: BuildResult, after: BuildResult): Swap {
  const onlyIn = (a: BuildResult, b: BuildResult): string[] =>
    a.active.filter(({ id }) => !b.active.some((other) => other.id === id)).map(({ name }) => name);
  return {
    effective: after.effective.value - before.effective.value,
    power: after.power.value - before.power.value,
    gains: onlyIn(after, before),
    loses: onlyIn(before, after),
  };
}

/** Tries monsters in one slot of a build. */
export class SlotTrial {
  readonly #input: BuildInput;
  readonly #now: BuildResult;
  readonly #vacant: BuildResult;
  /** The synergies that one monster could keep or complete, with the clauses that it would have to meet. */
  readonly #inReach: { synergy: Synergy; lacking: Clause[] }[];

  constructor(
    input: BuildInput,
    readonly slotId: string,
  ) {
    const others = new Map([...input.placements].filter(([id]) => id !== slotId));
    this.#input = input;
    this.#now = evaluateBuild(input);
    this.#vacant = evaluateBuild({ ...input, placements: others });
    // One monster adds at most its weight to a clause, so a synergy that lacks more cannot fire in any trial.
    const weights = ofType(effectsOf(input.schematic.affixes), 'countsAs').map(({ value }) => value);
    const heaviest = Math.max(1, ...weights) + 1e-9;
    const progress = new Map(this.#vacant.inactive.map(({ id, clauses }) => [id, clauses]));
    this.#inReach = input.synergies.flatMap((synergy) => {
      const clauses = progress.get(synergy.id) ?? [];
      if (clauses.some(({ have, need }) => need - have > heaviest)) return [];
      return [{ synergy, lacking: synergy.trigger.filter((_, at) => clauses[at]?.holds === false) }];
    });
  }

  swap(monster: Monster): Swap {
    const synergies = this.#inReach
      .filter(({ lacking }) =>
        lacking.every((clause) => qualifies(monster, clause, this.#input.rules.neutralElements)),
      )
      .map(({ synergy }) => synergy);
    return swapBetween(
      this.#now,
      evaluateBuild({ ...this.#input, synergies, placements: this.#with(monster) }),
    );
  }

  /** Legal monsters first, then by what they add to the effective total, then by base power. */
  ranked(roster: readonly Monster[]): Candidate[] {
    const effects = effectsOf(this.#input.schematic.affixes);
    const standing = new Set(this.#vacant.faults.map(({ reason }) => reason));
    // The total depends on the four axes alone, which spares most trials in a large roster.
    const gains = new Map<string, number>();
    return roster
      .map((monster) => {
        const key = profileKey(monster);
        const gain = gains.get(key) ?? this.swap(monster).effective;
        gains.set(key, gain);
        const { faults } = checkLegality(this.#input.schematic.slots, this.#with(monster), effects);
        const objections = faults.map(({ reason }) => reason).filter((reason) => !standing.has(reason));
        return { monster, gain, objections };
      })
      .toSorted(
        (a, b) =>
          Math.sign(a.objections.length) - Math.sign(b.objections.length) ||
          b.gain - a.gain ||
          b.monster.basePower - a.monster.basePower,
      );
  }

  #with(monster: Monster): Map<string, Monster> {
    return new Map(this.#input.placements).set(this.slotId, monster);
  }
}
