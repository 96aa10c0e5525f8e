import { memoizeWeak } from '../../../base/memoize-weak';
import {
  effectsOf,
  matches,
  ofType,
  wildcardsOf,
  type AffixEffect,
  type Axis,
  type Monster,
  type Schematic,
  type Slot,
  type Where,
} from '../../../rules';
import { groupedBy } from '../../../rules/grouping';
import {
  candidatesOf,
  fitOf,
  type Admission,
  type Candidate,
  type Fit,
  type Restrictions,
} from './candidates';
import { digestOf } from './digest';
import type { Dungeons } from './dungeons';

type Workings = Map<string, unknown>;

/** For a list of monsters: what has been worked out for each layout of slots, which every board with it shares. */
const workingsFor = memoizeWeak((_monsters: readonly Monster[]) => new Map<string, Workings>());

/** A schematic with the monsters that may stand in it. */
export class SolverBoard {
  readonly size: number;
  readonly effects: AffixEffect[];
  readonly wildcards: number;
  readonly neutralElements: readonly string[];
  readonly #monsters: readonly Monster[];
  readonly #admission: Admission;
  readonly #workings: Workings;

  constructor(
    { monsters, rules }: Pick<Dungeons, 'monsters' | 'rules'>,
    readonly schematic: Schematic,
    { pinned, banned }: Restrictions = {},
  ) {
    const { slots, affixes } = schematic;
    this.size = slots.length;
    this.effects = effectsOf(affixes);
    this.wildcards = Math.min(this.size, wildcardsOf(this.effects));
    this.neutralElements = rules.neutralElements;
    this.#monsters = monsters;
    this.#admission = { slots, hasWildcards: this.wildcards > 0, pinned, banned };
    const layout = JSON.stringify([
      slots.map((slot) => [slot.allowedTypes, slot.requiredElements, slot.requiredTags]),
      ofType(this.effects, 'countsAs').map(({ condition, value }) => [condition, value]),
      this.wildcards,
      this.neutralElements,
    ]);
    const shared = pinned || banned ? undefined : workingsFor(monsters);
    this.#workings = shared?.get(layout) ?? new Map();
    shared?.set(layout, this.#workings);
  }

  /** Works something out once for all boards with these monsters, slots, weights, wildcards and neutral elements. */
  once<Value>(name: string, make: () => Value): Value {
    if (!this.#workings.has(name)) this.#workings.set(name, make());
    return this.#workings.get(name) as Value;
  }

  /** Slots compete only for wildcards, so this needs no search. */
  get isFillable(): boolean {
    const hasAny = (slot: Slot, fit: Fit): boolean =>
      this.#monsters.some((each) => fitOf(this.#admission, slot, each) === fit);
    const needy = this.schematic.slots.filter((slot) => !hasAny(slot, 'fits'));
    return needy.length <= this.wildcards && needy.every((slot) => hasAny(slot, 'wildcard'));
  }

  /** Made on first use, since most questions about a large project are settled by its first few schematics. */
  get candidates(): readonly Candidate[] {
    return this.once('candidates', () => candidatesOf(this.#monsters, this.#admission, this.effects));
  }

  /** The same for two boards only if a search could not tell them apart. */
  get digest(): string {
    return this.once('digest', () => {
      const candidates = this.candidates.map(({ name, weight }) => name + weight);
      return digestOf(JSON.stringify([this.size, this.wildcards, this.neutralElements]) + candidates.join());
    });
  }

  /** The candidates, in one group for each way of fitting the slots. */
  get alikeInFit(): readonly (readonly Candidate[])[] {
    return this.once('alike in fit', () => groupedBy(this.candidates, ({ fits }) => fits.join()));
  }

  /** Undefined for a monster that no slot takes. */
  candidateOf(monster: Monster): Candidate | undefined {
    const byMonster = this.once('by monster', () => {
      const found = new Map<Monster, Candidate>();
      for (const candidate of this.candidates)
        for (const each of candidate.monsters) found.set(each, candidate);
      return found;
    });
    return byMonster.get(monster);
  }

  matching(where: Where): readonly Candidate[] {
    return this.once(`matching ${JSON.stringify(where)}`, () =>
      this.candidates.filter(({ monster }) => matches(monster, where)),
    );
  }

  /** The candidates, in one group for each value on an axis. */
  along(axis: Axis): readonly [Candidate, ...Candidate[]][] {
    return this.once(`along ${axis}`, () => groupedBy(this.candidates, ({ monster }) => monster[axis]));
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

  /** Whether each candidate fits its slot, with the wildcards that there are. */
  isLegal(seated: readonly Candidate[]): boolean {
    let wild = 0;
    for (let at = 0; at < seated.length; at++) {
      const fit = seated[at]?.fits[at];
      if (fit !== 'fits') wild += fit === 'wildcard' ? 1 : Infinity;
    }
    return wild <= this.wildcards;
  }

  /** Some legal build, if there is one. */
  anyLegal(roster: readonly Candidate[] = this.candidates): Candidate[] | undefined {
    if (this.room(roster) < this.size) return undefined;
    return this.bestFits(roster).flatMap((fit, at) => roster.find(({ fits }) => fits[at] === fit) ?? []);
  }
}
