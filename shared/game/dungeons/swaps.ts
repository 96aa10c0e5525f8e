import { getOrCreate } from '../../base/maps';
import {
  AXES,
  checkLegality,
  slotFaults,
  totalsOf,
  weightOf,
  type ActiveSynergy,
  type AffixEffect,
  type Axis,
  effectsOf,
  evaluateBuild,
  ofType,
  type BuildInput,
  type BuildResult,
  type Clause,
  type SlotFault,
  type Monster,
  type Synergy,
} from '../../rules';
import { synergiesIn } from '../../rules/build';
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

export interface SwapCandidate {
  monster: Monster;
  /** Why the build would be illegal for holding it there. One may be at a later slot, whose wildcard it takes. */
  objections: SlotFault[];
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

/** Monsters ranked between two yields. A roster smaller than this is ranked in one go. */
const STEP = 100;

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

  /** The monster that is in the slot now. */
  get holder(): Monster | undefined {
    return this.#input.placements.get(this.slotId);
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

  /**
   * Legal monsters first, then by what they add to the effective total, then by base power.
   * It yields now and then, so that a window can hear keys while a large roster is ranked.
   */
  *ranking(roster: readonly Monster[]): Generator<void, SwapCandidate[]> {
    const effects = effectsOf(this.#input.schematic.affixes);
    const standing = new Set(this.#vacant.faults.map(({ reason }) => reason));
    const slot = this.#input.schematic.slots.find(({ id }) => id === this.slotId);
    const gainOf = this.#gains(effects);
    const objectionsTo = (monster: Monster): SlotFault[] =>
      !slot || slotFaults(slot, monster).length === 0
        ? []
        : checkLegality(this.#input.schematic.slots, this.#with(monster), effects).faults.filter(
            ({ reason }) => !standing.has(reason),
          );
    const tried: (SwapCandidate & { gain: number })[] = [];
    for (const monster of roster) {
      if (tried.push({ monster, gain: gainOf(monster), objections: objectionsTo(monster) }) % STEP === 0)
        yield;
    }
    return tried.toSorted(
      (a, b) =>
        Math.sign(a.objections.length) - Math.sign(b.objections.length) ||
        b.gain - a.gain ||
        b.monster.basePower - a.monster.basePower,
    );
  }

  /**
   * A synergy sees only a monster's weight and the axes that its clauses name, so synergies that name
   * the same axes are tried together, once for each combination. That spares nearly every trial in a large roster.
   */
  #gains(effects: readonly AffixEffect[]): (monster: Monster) => number {
    const groups = new Map<
      string,
      { axes: Axis[]; synergies: Synergy[]; fired: Map<string, ActiveSynergy['effects']> }
    >();
    for (const { synergy } of this.#inReach) {
      const axes = AXES.filter((axis) =>
        synergy.trigger.some((clause) =>
          clause.test === 'count' || clause.test === 'all' ? clause.where[axis] : clause.axis === axis,
        ),
      );
      const group = groups.get(axes.join()) ?? { axes, synergies: [], fired: new Map() };
      groups.set(axes.join(), { ...group, synergies: [...group.synergies, synergy] });
    }
    const gains = new Map<string, number>();
    return (monster) =>
      getOrCreate(gains, profileKey(monster), () => {
        const weight = weightOf(monster, effects);
        const rows = [...groups.values()].flatMap(({ axes, synergies, fired }) =>
          getOrCreate(fired, JSON.stringify([weight, ...axes.map((axis) => monster[axis])]), () =>
            synergiesIn({ ...this.#input, synergies, placements: this.#with(monster) }).active.flatMap(
              (each) => each.effects,
            ),
          ),
        );
        // Adding in another order must not break a tie.
        return Number(
          (totalsOf(rows, this.#input.rules.softCap).effective.value - this.#now.effective.value).toFixed(9),
        );
      });
  }

  #with(monster: Monster): Map<string, Monster> {
    return new Map(this.#input.placements).set(this.slotId, monster);
  }
}
