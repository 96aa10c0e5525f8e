import fc from 'fast-check';
import { evaluateLineup, type Dungeons } from '../../../../shared/game/dungeons/solver/dungeons';
import {
  AXES,
  defaultRules,
  type Axis,
  type BuildResult,
  type Monster,
  type Schematic,
} from '../../../../shared/rules';

const VALUES: Record<Axis, string[]> = {
  type: ['Beast', 'Demon', 'constructor'],
  family: ['Wolf', 'Imp', 'Ooze', 'a:b'],
  element: ['Fire', 'Ice', 'Physical'],
  biome: ['Cave', 'Marsh'],
};

const oneOf = <const Item>(...items: Item[]) => fc.constantFrom(...items);
const value = (axis: Axis) => oneOf(...VALUES[axis]);
const rarely = <Item>(items: Item[], most: number) =>
  fc.oneof(
    { weight: 3, arbitrary: fc.constant([]) },
    { weight: 1, arbitrary: fc.subarray(items, { maxLength: most }) },
  );
const withIds = <Item extends object>(
  prefix: string,
  item: fc.Arbitrary<Item>,
  minLength: number,
  maxLength: number,
) =>
  fc
    .array(item, { minLength, maxLength, size: 'max' })
    .map((items) => items.map((each, at) => ({ id: `${prefix}${at}`, ...each })));

const axis = oneOf(...AXES);
const condition = axis.chain((name) => value(name).map((each) => `${name}:${each}`));
const where = fc
  .array(
    axis.chain((name) =>
      fc.tuple(fc.constant(name), fc.subarray(VALUES[name], { minLength: 1, maxLength: 2 })),
    ),
    { minLength: 1, maxLength: 2 },
  )
  .map((entries) => Object.fromEntries(entries));
// 1.2 + 1.2 + 1.2 is just under 3.6 in doubles, and 2.0000001 is within a solver's tolerance of 2.
const min = oneOf(1, 1, 2, 2, 2, 3, 3, 4, 5, 2.5, 3.6, 2.0000001, 1e15 + 2);
const clause = fc.oneof(
  fc.record({ test: oneOf('count', 'count', 'count', 'all'), where, min }),
  fc.record({ test: oneOf('shared', 'shared', 'uniform', 'distinct'), axis, min }),
);
const effect = fc.oneof(
  fc.record({
    type: oneOf('amplify'),
    value: oneOf(1, 1.25, 1.5, 2),
    condition: fc.oneof(axis, condition, condition),
  }),
  fc.record({ type: oneOf('countsAs'), value: oneOf(1.2, 1.5, 2, 3, 1e15), condition }),
  fc.record({ type: oneOf('wildcard'), value: oneOf(1, 1, 2, 0.5) }),
  fc.record({ type: oneOf('monsterPower'), value: oneOf(50, -20), condition }),
);
const slot = fc.record({
  allowedTypes: fc.oneof(fc.constant([]), fc.subarray(VALUES.type, { maxLength: 2 })),
  requiredElements: rarely(VALUES.element, 2),
  requiredTags: rarely(['flying'], 1),
  themed: fc.option(
    fc.record({
      type: oneOf('element'),
      value: value('element'),
      bonus: oneOf(30),
      bonusType: oneOf('power'),
    }),
    { nil: undefined, freq: 2 },
  ),
});
const monster = fc.record({
  type: value('type'),
  family: value('family'),
  element: value('element'),
  biome: value('biome'),
  basePower: fc.integer({ min: 1, max: 90 }),
  tags: fc.subarray(['flying']),
});
const synergy = fc.record({
  tier: oneOf('basic', 'intermediate', 'hidden'),
  trigger: fc.oneof(fc.tuple(clause), fc.array(clause, { minLength: 1, maxLength: 3 })),
  effects: fc.array(fc.record({ type: oneOf('power', 'loot'), value: oneOf(5, 8, 10, 12.5, 20, 0.01) }), {
    minLength: 1,
    maxLength: 2,
  }),
});

/** Projects with every rule in play, and few enough builds to try them all. */
export const smallProject: fc.Arbitrary<Dungeons> = fc.record({
  monsters: withIds('m', monster, 2, 5),
  synergies: withIds('s', synergy, 1, 14).map((all) => all.toSorted((a, b) => (a.id < b.id ? -1 : 1))),
  schematics: withIds(
    'd',
    fc.record({
      baseDuration: oneOf(10),
      slots: withIds('slot', slot, 1, 4),
      affixes: withIds('a', fc.record({ effect }), 0, 4),
    }),
    1,
    1,
  ),
  rules: fc.subarray(['Physical']).map((neutralElements) => ({ ...defaultRules, neutralElements })),
});

/** Every legal build, as the engine alone sees it. */
export function everyBuild(
  dungeons: Dungeons,
  schematic: Schematic = dungeons.schematics[0]!,
): BuildResult[] {
  let lineups: Monster[][] = [[]];
  for (const _ of schematic.slots)
    lineups = lineups.flatMap((lineup) => dungeons.monsters.map((each) => [...lineup, each]));
  return lineups.map((lineup) => evaluateLineup(dungeons, schematic, lineup)).filter(({ legal }) => legal);
}
