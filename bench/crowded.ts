import { TIERS } from '../schemas/kinds/synergies';
import type { Dungeons, TieredSynergy } from '../shared/game/dungeons/solver/dungeons';
import { seeded } from '../shared/game/dungeons/solver/random';
import type { SolveOptions } from '../shared/game/dungeons/balance/solve';
import {
  AXES,
  defaultRules,
  type Affix,
  type Axis,
  type Clause,
  type Slot,
  type Where,
} from '../shared/rules';

export interface Crowded {
  /** With one schematic. */
  dungeons: Dungeons;
  /** Every choice of tiers, then some mixes of all the options. */
  asks: SolveOptions[];
}

const TIER_CHOICES = [undefined, ...TIERS.flatMap((tier) => [[tier], TIERS.filter((each) => each !== tier)])];
const MIXED_ASKS = 3;

/**
 * A seeded project that is small enough for brute force, in which many synergies compete for the same few
 * monsters. Most slots are open and most totals are whole and close together, which is where HiGHS has gone wrong.
 */
export function crowdedProject(seed: number): Crowded {
  const random = seeded(seed);
  const between = (min: number, max: number): number => min + random.below(max - min + 1);
  const pick = <Item>(items: readonly Item[]): Item => random.pick(items) as Item;
  const many = <Item>(length: number, make: (at: number) => Item): Item[] =>
    Array.from({ length }, (_, at) => make(at));
  const oneIn = <Item>(chances: number, item: Item): Item | undefined =>
    random.below(chances) === 0 ? item : undefined;

  const size = pick([2, 3, 3, 3, 4, 4, 5]);
  const spread = pick([2, 2, 3]);
  const value = (axis: Axis): string => `${axis}${between(1, spread)}`;
  const condition = (axis = pick(AXES)): string => `${axis}:${value(axis)}`;
  const where = (): Where =>
    Object.fromEntries(
      many(pick([1, 1, 1, 2]), () => pick(AXES)).map((axis) => [
        axis,
        many(pick([1, 1, 1, 2]), () => value(axis)),
      ]),
    );
  const clause = (): Clause => {
    const test = pick(['count', 'count', 'count', 'count', 'shared', 'all', 'uniform', 'distinct'] as const);
    const min = between(1, test === 'count' || test === 'shared' ? size + 2 : size);
    return test === 'count' || test === 'all'
      ? { test, min, where: where() }
      : { test, min, axis: pick(AXES) };
  };
  const isChoosy = random.below(3) === 0;
  const slot = (at: number): Slot => ({
    id: `slot${at}`,
    allowedTypes: (isChoosy && oneIn(2, [value('type')])) || [],
    requiredElements: isChoosy ? oneIn(5, [value('element')]) : undefined,
  });
  const effects: Affix['effect'][] = [
    ...many(pick([0, 1, 1, 1, 2]), () => ({
      type: 'countsAs',
      value: pick([2, 2, 2, 3, 1.5]),
      condition: condition(),
    })),
    ...many(pick([0, 0, 1, 2, 3]), () => ({
      type: 'amplify',
      value: pick([1.25, 1.5, 2]),
      condition: pick([pick(AXES), condition(), condition()]),
    })),
    ...many(isChoosy ? between(0, 1) : 0, () => ({ type: 'wildcard', value: 1 })),
  ];
  const monsters = many(between(3, size === 5 ? 5 : 7), (at) => ({
    id: `m${at}`,
    type: value('type'),
    family: value('family'),
    element: value('element'),
    biome: value('biome'),
    basePower: between(1, 90),
  }));
  const synergies = many(between(6, 32), (at): TieredSynergy => ({
    id: `s${at + 10}`,
    tier: pick(TIERS),
    trigger: many(pick([1, 1, 1, 2, 2, 3]), clause),
    effects: many(pick([1, 1, 1, 2]), () => ({ type: pick(['loot', 'power']), value: between(3, 12) })),
  }));
  const slots = many(size, slot);
  const affixes = effects.map((effect, at) => ({ id: `a${at}`, effect }));
  const mixed = (): SolveOptions => ({
    tiers: pick(TIER_CHOICES),
    effectType: oneIn(3, 'loot'),
    pinned: oneIn(3, { slot0: pick(monsters).id }),
    banned: oneIn(2, [pick(monsters).id]),
    required: oneIn(
      2,
      many(between(1, 2), () => pick(synergies).id),
    ),
  });
  return {
    dungeons: {
      monsters,
      synergies,
      schematics: [{ id: 'den', baseDuration: 10, slots, affixes }],
      rules: { ...defaultRules, neutralElements: oneIn(2, ['element1']) ?? [] },
    },
    asks: [...TIER_CHOICES.map((tiers) => ({ tiers })), ...many(MIXED_ASKS, mixed)],
  };
}
