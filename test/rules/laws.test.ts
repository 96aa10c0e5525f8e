import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addBond,
  AXES,
  bossLevels,
  evaluateBuild,
  projectBond,
  softCapped,
  sum,
  withDefaults,
  type Figure,
} from '../../shared/rules';

const between = (min, max) => fc.integer({ min: min * 100, max: max * 100 }).map((value) => value / 100);
const value = fc.constantFrom('a', 'b', 'c');
const axis = fc.constantFrom(...AXES);
const min = fc.integer({ min: 1, max: 3 });
const numbered = (items) => items.map((item, at) => ({ ...item, id: `id${at}` }));
const softCap = fc
  .tuple(between(0, 80), between(0, 30), fc.constantFrom('total', 'perType'))
  .map(([knee, room, scope]) => ({ knee, cap: knee + room, scope }));

const clause = fc.oneof(
  fc.record({
    test: fc.constantFrom('count', 'all'),
    min,
    where: fc.dictionary(axis, fc.subarray(['a', 'b', 'c'], { minLength: 1 }), { minKeys: 1, maxKeys: 2 }),
  }),
  fc.record({ test: fc.constantFrom('shared', 'uniform', 'distinct'), min, axis }),
);
const effect = fc.oneof(
  fc.record({ type: fc.constantFrom('power', 'loot', 'xp', 'duration'), value: between(-150, 80) }),
  fc.record({
    type: fc.constantFrom('amplify', 'countsAs', 'monsterPower'),
    value: between(1, 3),
    condition: fc.tuple(axis, value).map((parts) => parts.join(':')),
  }),
  fc.record({
    type: fc.constant('heroEfficiency'),
    value: between(0, 60),
    condition: fc.constant('heroTag:a'),
  }),
);
const slot = fc.record({
  allowedTypes: fc.constant([]),
  themed: fc.option(
    fc.record({
      type: fc.constantFrom('element', 'monsterType', 'family'),
      value,
      bonus: between(-20, 50),
      bonusType: fc.constantFrom('power', 'loot', 'xp'),
    }),
    { nil: undefined },
  ),
  monster: fc.option(
    fc.record({
      id: value,
      type: value,
      family: value,
      element: value,
      biome: value,
      basePower: between(0, 200),
    }),
  ),
});
const builds = fc
  .record({
    slots: fc.array(slot, { minLength: 1, maxLength: 6 }).map(numbered),
    affixes: fc.array(fc.record({ effect }), { maxLength: 4 }).map(numbered),
    synergies: fc
      .array(
        fc.record({
          trigger: fc.array(clause, { minLength: 1, maxLength: 2 }),
          effects: fc.array(
            fc.record({ type: fc.constantFrom('power', 'loot', 'xp', 'other'), value: between(1, 45) }),
            { minLength: 1, maxLength: 2 },
          ),
        }),
        { minLength: 6, maxLength: 12 },
      )
      .map(numbered),
    softCap,
  })
  .map(({ slots, affixes, synergies, softCap: cap }): any => ({
    schematic: { id: 's', baseDuration: 90, slots, affixes },
    placements: new Map(slots.flatMap((each) => (each.monster ? [[each.id, each.monster]] : []))),
    heroTags: ['a'],
    synergies,
    rules: withDefaults({ softCap: cap, neutralElements: ['c'] }),
  }));

function expectAddsUp({ value: total, rows }: Figure) {
  expect(Math.abs(sum(rows.map(({ amount }) => amount)) - total)).toBeLessThanOrEqual(
    1e-9 * Math.max(1, Math.abs(total)),
  );
}

test("every figure of a build is the sum of its explanation's rows", () => {
  fc.assert(
    fc.property(builds, (input) => {
      const { raw, effective, power, duration, lootBonus, xpBonus, byType } = evaluateBuild(input);
      [
        raw,
        effective,
        power,
        duration,
        lootBonus,
        xpBonus,
        ...byType.flatMap((each) => [each.raw, each.effective]),
      ].forEach(expectAddsUp);
      expect(sum(byType.map((each) => each.effective.value))).toBeCloseTo(effective.value, 9);
    }),
    { numRuns: 300 },
  );
});

test('S5 effective never exceeds raw, nor the cap within its scope', () => {
  let capped = 0;
  fc.assert(
    fc.property(builds, (input) => {
      const { raw, effective, byType } = evaluateBuild(input);
      const { cap, scope } = input.rules.softCap;
      if (effective.value < raw.value) capped++;
      expect(effective.value).toBeLessThanOrEqual(raw.value);
      for (const figure of scope === 'total' ? [effective] : byType.map((each) => each.effective))
        expect(figure.value).toBeLessThanOrEqual(cap);
    }),
    { numRuns: 300 },
  );
  expect(capped).toBeGreaterThan(30);
});

test('S5 more raw never gives less effective', () => {
  fc.assert(
    fc.property(
      between(0, 300),
      between(1, 50),
      softCap,
      (raw, more, cap) => softCapped(raw + more, cap) >= softCapped(raw, cap),
    ),
  );
});

test('the order in which synergies are listed changes nothing', () => {
  fc.assert(
    fc.property(
      builds,
      (input) =>
        void expect(evaluateBuild({ ...input, synergies: input.synergies.toReversed() })).toEqual(
          evaluateBuild(input),
        ),
    ),
  );
});

test("every stat and reward of a boss is the sum of its explanation's rows", () => {
  fc.assert(
    fc.property(
      between(0, 9000),
      between(1, 2),
      between(-20, 90),
      fc.constantFrom('floor', 'round', 'none' as const),
      (base, scaling, step, bossStatRounding) => {
        const boss = {
          id: 'b',
          maxPowerLevel: 12,
          baseStats: { hp: base },
          statScaling: { hp: scaling },
          abilities: [],
          currencyRewards: { base: { gold: base }, perLevel: { gold: step } },
        };
        for (const { stats, rewards } of bossLevels(boss, { bossStatRounding }))
          [stats.hp!, rewards.gold!].forEach(expectAddsUp);
      },
    ),
  );
});

test('bond stays within its bounds and is explained at every battle, and nothing evolves before both gates', () => {
  const segment = fc.record({
    battles: fc.integer({ min: 1, max: 20 }),
    usesPerBattle: between(0, 5),
    battlesPerSummon: between(1, 5),
    winRate: between(0, 1),
    setsFlags: fc.subarray(['a', 'b']),
  });
  fc.assert(
    fc.property(
      fc.array(segment, { maxLength: 4 }),
      fc.nat(120),
      fc.nat(3),
      fc.boolean(),
      (segments, bondRequired, waitBattles, carryOver) => {
        const rules = withDefaults({ bond: { max: 120, carryOver } });
        const evolutions = ['a', 'b'].map((flag, at) => ({
          id: flag,
          sourceDjinnId: `d${at}`,
          targetDjinnId: `d${at + 1}`,
          bondRequired,
          storyFlag: flag,
        }));
        const projection = projectBond({
          djinnId: 'd0',
          evolutions,
          profile: { waitBattles, segments },
          rules,
        });
        for (const { bond, carried, deeds } of projection.battles) {
          expect(bond >= 0 && bond <= 120).toBe(true);
          expectAddsUp({ ...addBond(carried, deeds, rules.bond), value: bond });
        }
        for (const { evolvedAt, bondReadyAt, gateOpenAt } of projection.evolutions) {
          if (evolvedAt !== null) expect(evolvedAt).toBe(Math.max(bondReadyAt!, gateOpenAt!) + waitBattles);
        }
      },
    ),
  );
});
