import { TIERS } from '../schemas/kinds/synergies';
import type { Dungeons, TieredSynergy } from '../shared/game/dungeons/solver/dungeons';
import { seeded } from '../shared/game/dungeons/solver/random';
import { AXES, defaultRules, type Axis, type Clause, type Slot, type Where } from '../shared/rules';

export interface Size {
  monsters: number;
  synergies: number;
  /** `catalogue` draws its triggers from the shapes of the sample's, and `dense` from looser ones that overlap far more. */
  mix: 'catalogue' | 'dense';
}

/** A seeded project with one legendary schematic of ten slots. */
export function syntheticDungeons(size: Size, seed: number): Dungeons {
  const random = seeded(seed);
  const between = (min: number, max: number): number => min + random.below(max - min + 1);
  const pick = <Item>(items: readonly Item[]): Item => random.pick(items) as Item;
  const many = <Item>(length: number, make: (at: number) => Item): Item[] =>
    Array.from({ length }, (_, at) => make(at));
  const spread = { type: 8, element: 8, biome: 6, family: Math.min(40, Math.round(size.monsters / 4)) };
  const value = (axis: Axis): string => `${axis}${between(1, spread[axis])}`;
  const where = (axes: number): Where =>
    Object.fromEntries(
      many(axes, () => pick(AXES)).map((axis) => [axis, many(pick([1, 1, 1, 2]), () => value(axis))]),
    );
  const count = (axes: number, min: number): Clause => ({ test: 'count', where: where(axes), min });
  const one = (test: 'count' | 'all', min: number, ...axes: Axis[]): Clause => ({
    test,
    min,
    where: Object.fromEntries(axes.map((axis) => [axis, [value(axis)]])),
  });
  const catalogue: (() => Clause[])[] = [
    ...many(4, () => () => [one('count', 3, 'type')]),
    () => [one('count', 2, 'type')],
    () => [one('count', 3, 'family')],
    () => [one('count', 3, 'type', 'element')],
    () => [one('count', 4, 'family'), one('count', 1, 'family')],
    ...[2, 2, 4].map((elements) => () => many(elements, () => one('count', 1, 'element'))),
    () => [one('all', 3, 'biome')],
    () => [one('all', 5, 'type')],
    () => [{ test: 'shared', axis: 'element', min: 3 }],
    () => [{ test: 'uniform', axis: 'element', min: 3 }],
    () => [{ test: 'uniform', axis: 'biome', min: 4 }],
    () => [{ test: 'distinct', axis: 'type', min: 3 }],
  ];
  const dense: (() => Clause[])[] = [
    () => [count(1, between(2, 4))],
    () => [count(1, between(2, 4))],
    () => [count(2, between(1, 3))],
    () => many(2, () => count(1, between(1, 3))),
    () => many(2, () => count(1, between(1, 3))),
    () => many(between(3, 4), () => count(1, 1)),
    () => [{ test: 'shared', axis: pick(AXES), min: between(2, 5) }],
    () => [
      pick<Clause>([
        { test: 'all', where: where(1), min: 3 },
        { test: 'uniform', axis: pick(AXES), min: 3 },
        { test: 'distinct', axis: pick(AXES), min: 4 },
      ]),
    ],
  ];
  const slot = (at: number): Slot => ({
    id: `slot_${at + 1}`,
    allowedTypes: at < 5 ? [] : many(between(2, 4), () => value('type')),
    themed: at < 2 ? { type: 'element', value: value('element'), bonus: 20, bonusType: 'power' } : undefined,
  });
  const effects = [
    { type: 'amplify', value: 1.5, condition: `element:${value('element')}` },
    pick([
      { type: 'countsAs', value: 2, condition: `type:${value('type')}` },
      { type: 'wildcard', value: 1 },
    ]),
  ];
  return {
    rules: { ...defaultRules, neutralElements: ['element1'] },
    monsters: many(size.monsters, (at) => ({
      id: `monster_${at}`,
      type: value('type'),
      family: value('family'),
      element: value('element'),
      biome: value('biome'),
      basePower: between(20, 200),
    })),
    synergies: many(size.synergies, (at): TieredSynergy => ({
      id: `synergy_${at}`,
      tier: pick(TIERS),
      trigger: pick(size.mix === 'dense' ? dense : catalogue)(),
      effects: [{ type: pick(['power', 'loot', 'xp']), value: between(5, 35) }],
    })),
    schematics: [
      {
        id: 'legendary',
        baseDuration: 60,
        slots: many(10, slot),
        affixes: effects.map((effect) => ({ id: effect.type, effect })),
      },
    ],
  };
}
