import { describe, expect, test } from 'vitest';
import { buildResult } from '../../shared/game/dungeons/read';
import { Reader } from '../../shared/core/project/reader';
import { buildReport } from '../../shared/game/settings/reports';
import {
  discoveryMilestones,
  evaluateBuild,
  softCapped,
  visibilityOf,
  withDefaults,
} from '../../shared/rules';
import { evaluateClause } from '../../shared/rules/clauses';
import { copyOf } from '../support/projects';
import { entryOf, open } from '../support/workspaces';

const monster = (traits = {}) => ({
  id: 'm',
  type: 'Beast',
  family: 'Wolf',
  element: 'Fire',
  biome: 'Forest',
  basePower: 100,
  ...traits,
});
const synergy = (id, trigger, value = 10, type = 'loot') => ({ id, trigger, effects: [{ type, value }] });
const always = [{ test: 'count', where: { type: ['Beast'] }, min: 1 }];

function run(monsters, { synergies = [], effects = [], slots = [], rules = {}, heroTags }: any = {}) {
  return evaluateBuild({
    schematic: {
      id: 's',
      baseDuration: 100,
      slots: monsters.map((_, at) => ({ id: `s${at}`, allowedTypes: [], ...slots[at] })),
      affixes: effects.map((effect, at) => ({ id: `a${at}`, effect })),
    },
    placements: new Map(monsters.flatMap((each, at) => (each ? [[`s${at}`, monster(each)]] : []))),
    synergies,
    heroTags,
    rules: withDefaults(rules),
  });
}

const fires = (clause, monsters, options = {}) =>
  run(monsters, { synergies: [synergy('x', [clause])], ...options }).active.length === 1;
const [fire, ice, physical] = [{ element: 'Fire' }, { element: 'Ice' }, { element: 'Physical' }];

describe('the example project', async () => {
  const workspace = await open(copyOf());
  const report = (id) =>
    buildReport(buildResult(new Reader(workspace.project), entryOf(workspace, `builds/${id}`)));

  test('two Demons give 15 + 27 = 42, power 357 and duration 102, with Infernal Court one Demon short', () => {
    expect(report('pit_two_demons')).toMatchObject({
      legal: true,
      active: [
        { id: 'elemental_confluence', base: 10, multiplier: 1.5, amplified: 15 },
        { id: 'elemental_purity', base: 18, multiplier: 1.5, amplified: 27 },
      ],
      raw: 42,
      effective: 42,
      power: 357,
      duration: 102,
      lootBonus: 42,
      xpBonus: 0,
    });
    expect(report('pit_two_demons').inactive).toContainEqual({
      id: 'infernal_court',
      reason: '2 of 3 Demon monsters: 1 short',
    });
  });

  test('a clause with monsters to spare says how many there are and how many it needs', () => {
    const placed = Array.from({ length: 2 }, (_, at) => ({
      slot: { id: `slot_${at}` },
      monster: monster(),
      weight: 1,
    })) as any;
    const progress = (min: number) =>
      evaluateClause(
        { test: 'count', where: { element: ['Fire'] }, min },
        { placed, slotCount: 2, neutralElements: [] },
      ).progress;
    expect([1, 2, 3].map(progress)).toEqual([
      '2 Fire monsters (needs 1)',
      '2 of 2 Fire monsters',
      '2 of 3 Fire monsters',
    ]);
  });

  test('S4 three Fire Demons give raw 60 and effective 55, and the Fire amplifier does not lift Infernal Court', () => {
    expect(report('pit_three_demons')).toMatchObject({
      raw: 60,
      effective: 55,
      byType: { loot: { raw: 60, effective: 55 } },
    });
    expect(report('pit_three_demons').active).toContainEqual({
      id: 'infernal_court',
      base: 18,
      multiplier: 1,
      amplified: 18,
    });
  });
});

test('S1 count needs a match on every axis named, and shared needs one value to reach the minimum', () => {
  const count = { test: 'count', where: { type: ['Beast', 'Dragon'], element: ['Fire'] }, min: 2 };
  expect(fires(count, [fire, { type: 'Dragon' }, null])).toBe(true);
  expect(fires(count, [fire, ice, { type: 'Demon' }])).toBe(false);
  expect(fires({ test: 'shared', axis: 'element', min: 2 }, [fire, ice, ice])).toBe(true);
  expect(fires({ test: 'shared', axis: 'element', min: 2 }, [fire, ice, null])).toBe(false);
});

test.for([
  [{ test: 'all', where: { element: ['Fire', 'Ice'] } }, [fire, ice], [fire, physical]],
  [{ test: 'uniform', axis: 'element' }, [ice, ice], [fire, ice]],
  [{ test: 'distinct', axis: 'element' }, [fire, ice], [ice, ice]],
] as const)(
  'S1 %j needs every slot filled and enough monsters, and ignores weights',
  ([clause, good, bad]) => {
    expect(fires({ ...clause, min: 2 }, good)).toBe(true);
    expect(fires({ ...clause, min: 1 }, bad)).toBe(false);
    expect(fires({ ...clause, min: 2 }, [...good, null])).toBe(false);
    expect(
      fires({ ...clause, min: 3 }, good, {
        effects: [{ type: 'countsAs', value: 5, condition: 'type:Beast' }],
      }),
    ).toBe(false);
  },
);

test('S1 a synergy fires once, and needs all of its clauses', () => {
  const both = synergy(
    'x',
    ['Fire', 'Ice'].map((element) => ({ test: 'count', where: { element: [element] }, min: 1 })),
  );
  expect(run([fire, ice, fire, ice], { synergies: [both] }).raw.value).toBe(10);
  expect(run([fire, fire], { synergies: [both] }).raw.value).toBe(0);
});

test('S2 a neutral element satisfies neither shared nor uniform, and is ordinary elsewhere', () => {
  const neutral = { rules: { neutralElements: ['Physical'] } };
  const pair = [physical, physical];
  expect(fires({ test: 'shared', axis: 'element', min: 2 }, pair)).toBe(true);
  expect(fires({ test: 'shared', axis: 'element', min: 2 }, pair, neutral)).toBe(false);
  expect(fires({ test: 'uniform', axis: 'element', min: 2 }, pair, neutral)).toBe(false);
  expect(fires({ test: 'all', where: { element: ['Physical'] }, min: 2 }, pair, neutral)).toBe(true);
  expect(fires({ test: 'distinct', axis: 'element', min: 2 }, pair, neutral)).toBe(false);
});

test('S3 a monster weighs the largest countsAs that it meets', () => {
  const effects = [2, 3].map((value, at) => ({
    type: 'countsAs',
    value,
    condition: ['type:Beast', 'element:Fire'][at],
  }));
  expect(
    run([fire, ice, { type: 'Demon', element: 'Ice' }], { effects }).placed.map(({ weight }) => weight),
  ).toEqual([3, 2, 1]);
  expect(fires({ test: 'shared', axis: 'element', min: 3 }, [fire], { effects })).toBe(true);
});

test.for([
  [{ test: 'count', where: { element: ['Fire', 'Holy'] }, min: 1 }, 'element:Fire', 2],
  [{ test: 'count', where: { element: ['Fire', 'Holy'] }, min: 1 }, 'element:Holy', 1],
  [{ test: 'count', where: { type: ['Beast'] }, min: 1 }, 'element', 1],
  [{ test: 'count', where: { type: ['Beast'] }, min: 1 }, 'type', 2],
  [{ test: 'shared', axis: 'element', min: 2 }, 'element:Ice', 2],
  [{ test: 'shared', axis: 'element', min: 2 }, 'element:Fire', 1],
  [{ test: 'shared', axis: 'element', min: 1 }, 'element:Fire', 2],
  [{ test: 'uniform', axis: 'biome', min: 1 }, 'biome:Forest', 2],
  [{ test: 'distinct', axis: 'family', min: 1 }, 'family', 1],
] as const)('S4 %j under an amplifier on %s is multiplied by %d', ([clause, condition, multiplier]) => {
  const monsters = [fire, { ...ice, family: 'Bear' }, { ...ice, family: 'Boar' }];
  const result = run(monsters, {
    synergies: [synergy('x', [clause])],
    effects: [{ type: 'amplify', value: 2, condition }],
  });
  expect(result.active[0]!.multiplier).toBe(multiplier);
});

test('S4 only the largest amplifier counts', () => {
  const effects = [1.5, 3, 2].map((value) => ({ type: 'amplify', value, condition: 'type' }));
  expect(run([fire], { synergies: [synergy('x', always)], effects }).raw.value).toBe(30);
});

test('S5 the curve is straight up to the knee, bends after it, and clamps when knee and cap are equal', () => {
  expect([42, 50, 60, 90].map((raw) => softCapped(raw, { knee: 50, cap: 60 }))).toEqual([42, 50, 55, 58]);
  expect([50, 90].map((raw) => softCapped(raw, { knee: 50, cap: 50 }))).toEqual([50, 50]);
});

test('S5 a total cap keeps each type its share, and a per-type cap treats each alone', () => {
  const synergies = [synergy('a', always, 60, 'constructor'), synergy('b', always, 30, 'xp')];
  const total = buildReport(run([fire], { synergies }));
  expect(total.effective).toBe(58);
  expect(total.xpBonus).toBeCloseTo(58 / 3, 12);
  expect(buildReport(run([fire], { synergies, rules: { softCap: { scope: 'perType' } } }))).toMatchObject({
    raw: 90,
    effective: 85,
    xpBonus: 30,
    lootBonus: 0,
    byType: { constructor: { raw: 60, effective: 55 } },
  });
  expect(
    run([fire], { synergies, rules: { lootEffects: ['constructor', 'xp'] } }).lootBonus.value,
  ).toBeCloseTo(58, 12);
});

test('S6 an unknown type or an unfit condition is not simulated, and a trade-off is one more effect', () => {
  const result = run([fire], {
    effects: [
      { type: 'luck', value: 5, tradeoff: { type: 'duration', value: 30 } },
      { type: 'power', value: 50, condition: 'type:Beast' },
      { type: 'monsterPower', value: 50 },
      { type: 'countsAs', value: 2, condition: 'type' },
      { type: 'heroEfficiency', value: 50, condition: 'type:Beast' },
      { type: 'guaranteedDrop', value: 1, target: 'pelt' },
    ],
  });
  expect(result.notSimulated.map(({ type }) => type)).toEqual([
    'luck',
    'power',
    'monsterPower',
    'countsAs',
    'heroEfficiency',
  ]);
  expect(result.guaranteedDrops.map(({ target }) => target)).toEqual(['pelt']);
  expect([result.power.value, result.duration.value]).toEqual([100, 130]);
});

test('S7 themed slots and affixes add up outside the cap', () => {
  const themed = (type, value, bonusType) => ({ themed: { type, value, bonus: 20, bonusType } });
  const result = run([fire, ice, fire, ice], {
    slots: [
      themed('monsterType', 'Beast', 'power'),
      themed('element', 'Fire', 'power'),
      themed('family', 'Wolf', 'loot'),
      themed('element', 'Ice', 'xp'),
    ],
    synergies: [synergy('x', always, 60, 'power')],
    effects: [
      { type: 'monsterPower', value: 30, condition: 'element:Fire' },
      { type: 'power', value: 45 },
      { type: 'loot', value: 70 },
      { type: 'duration', value: -10 },
      { type: 'heroEfficiency', value: 15, condition: 'heroTag:scout' },
      { type: 'heroEfficiency', value: 15, condition: 'heroTag:absent' },
    ],
    heroTags: ['scout'],
  });
  expect(buildReport(result)).toMatchObject({
    legal: true,
    power: (150 + 100 + 130 + 100) * 2,
    duration: 75,
    lootBonus: 90,
    xpBonus: 20,
  });
});

test('S7 power stops at 0 and duration at a tenth', () => {
  const result = run([fire], { effects: ['power', 'duration'].map((type) => ({ type, value: -300 })) });
  expect([result.power.value, result.duration.value]).toEqual([0, 10]);
});

test('S8 an illegal build says why and is still evaluated, and wildcards excuse only types', () => {
  const slots = [
    { allowedTypes: ['Demon'] },
    { allowedTypes: ['Demon'] },
    { requiredElements: ['Ice'], requiredTags: ['a', 'b'] },
  ];
  const rules = (monsters, wildcards) =>
    run(monsters, { slots, effects: Array(wildcards).fill({ type: 'wildcard', value: 1 }) }).faults.map(
      ({ rule }) => rule,
    );
  expect(rules([fire, fire, { tags: ['a'] }, null], 0)).toEqual(['type', 'type', 'element', 'tags', 'empty']);
  expect(rules([fire, fire, fire], 5)).toEqual(['element', 'tags']);
  expect(rules([fire, fire, { ...ice, tags: ['b', 'a'] }], 1)).toEqual(['type']);
  expect(rules([fire, fire, { ...ice, tags: ['b', 'a'] }], 2)).toEqual([]);
  expect(run([fire], { slots, synergies: [synergy('x', always)] })).toMatchObject({
    legal: false,
    raw: { value: 10 },
  });
});

test('S9 discovery shows basics, teases hidden ones, and rounds half up', () => {
  const synergies = (['basic', 'intermediate', 'hidden'] as const).map((tier) => ({ id: tier, tier }));
  expect(synergies.map((each) => visibilityOf(each, new Set()))).toEqual(['shown', 'absent', 'teased']);
  expect(synergies.map((each) => visibilityOf(each, new Set(['intermediate', 'hidden'])))).toEqual([
    'shown',
    'shown',
    'shown',
  ]);
  const earned = (...ids) =>
    discoveryMilestones(synergies, new Set(ids), {})
      .filter((each) => each.earned)
      .map(({ event, tier }) => tier ?? event);
  expect(earned('hidden')).toEqual(['firstHidden', 'hidden']);
  expect(earned('basic', 'intermediate')).toEqual([
    'firstIntermediate',
    'basic',
    'intermediate',
    'halfFound',
  ]);
});
