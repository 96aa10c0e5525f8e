import { getOwn } from '../../../../schemas/base/json-value';
import {
  AXES,
  effectsOf,
  matches,
  slotFaults,
  weightOf,
  wildcardsOf,
  type AffixEffect,
  type Axis,
  type Monster,
  type Schematic,
  type Slot,
  type Where,
} from '../../../rules';
import { groupedBy } from '../../../rules/grouping';
import type { Dungeons } from './dungeons';

export type Fit = 'fits' | 'wildcard' | 'barred';

/** Monsters that no synergy and no slot can tell apart. */
export interface Candidate {
  index: number;
  /** The strongest of them, which is the one that the solver places. */
  monster: Monster;
  monsters: Monster[];
  weight: number;
  /** One for each slot. */
  fits: Fit[];
}

export interface Restrictions {
  /** Monster ids by slot id. A pin outranks a ban, in its own slot only. */
  pinned?: Readonly<Record<string, string>>;
  banned?: readonly string[];
}

/** A schematic with the monsters that may stand in it. */
export class SolverBoard {
  readonly size: number;
  readonly effects: AffixEffect[];
  readonly wildcards: number;
  readonly neutralElements: readonly string[];
  readonly #monsters: readonly Monster[];
  readonly #pinned: Restrictions['pinned'];
  readonly #banned: ReadonlySet<string>;
  #candidates?: Candidate[];

  constructor(
    { monsters, rules }: Pick<Dungeons, 'monsters' | 'rules'>,
    readonly schematic: Schematic,
    { pinned, banned }: Restrictions = {},
  ) {
    this.size = schematic.slots.length;
    this.effects = effectsOf(schematic.affixes);
    this.wildcards = Math.min(this.size, wildcardsOf(this.effects));
    this.neutralElements = rules.neutralElements;
    this.#monsters = monsters;
    this.#pinned = pinned;
    this.#banned = new Set(banned);
  }

  /** Slots compete only for wildcards, so this needs no search. */
  get isFillable(): boolean {
    const hasAny = (slot: Slot, fit: Fit): boolean =>
      this.#monsters.some((each) => this.#fitOf(slot, each) === fit);
    const needy = this.schematic.slots.filter((slot) => !hasAny(slot, 'fits'));
    return needy.length <= this.wildcards && needy.every((slot) => hasAny(slot, 'wildcard'));
  }

  /** Made on first use, since most questions about a large project are settled by its first few schematics. */
  get candidates(): Candidate[] {
    if (this.#candidates) return this.#candidates;
    const usable = this.#monsters
      .map((monster) => ({ monster, fits: this.schematic.slots.map((slot) => this.#fitOf(slot, monster)) }))
      .filter(({ fits }) => fits.some((fit) => fit !== 'barred'))
      .sort((a, b) => b.monster.basePower - a.monster.basePower);
    return (this.#candidates = groupedBy(usable, ({ monster, fits }) =>
      JSON.stringify([AXES.map((axis) => monster[axis]), fits]),
    ).map((alike, index) => ({
      ...alike[0],
      index,
      monsters: alike.map(({ monster }) => monster),
      weight: weightOf(alike[0].monster, this.effects),
    })));
  }

  #fitOf(slot: Slot, monster: Monster): Fit {
    const pin = getOwn(this.#pinned, slot.id);
    if (pin === undefined ? this.#banned.has(monster.id) : pin !== monster.id) return 'barred';
    const faults = slotFaults(slot, monster);
    if (faults.length === 0) return 'fits';
    return this.wildcards > 0 && faults.every(({ rule }) => rule === 'type') ? 'wildcard' : 'barred';
  }

  matching(where: Where): Candidate[] {
    return this.candidates.filter(({ monster }) => matches(monster, where));
  }

  /** The candidates, in one group for each value on an axis. */
  along(axis: Axis): [Candidate, ...Candidate[]][] {
    return groupedBy(this.candidates, ({ monster }) => monster[axis]);
  }

  /** For each slot, the best way in which any of some candidates can stand there. */
  bestFits(members: readonly Candidate[] = this.candidates): Fit[] {
    return this.schematic.slots.map(
      (_, at) =>
        (['fits', 'wildcard'] as const).find((fit) => members.some(({ fits }) => fits[at] === fit)) ??
        'barred',
    );
  }

  /** The most slots that some candidates can hold between them. */
  room(members: readonly Candidate[]): number {
    const fits = this.bestFits(members);
    const count = (fit: Fit): number => fits.filter((each) => each === fit).length;
    return count('fits') + Math.min(this.wildcards, count('wildcard'));
  }

  /** Some legal build, if there is one. */
  anyLegal(roster: readonly Candidate[] = this.candidates): Candidate[] | undefined {
    if (this.room(roster) < this.size) return undefined;
    return this.bestFits(roster).flatMap((fit, at) => roster.find(({ fits }) => fits[at] === fit) ?? []);
  }
}
