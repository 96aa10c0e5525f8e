import { expect, test } from 'vitest';
import { bondReport, bossReport } from '../../shared/game/settings/reports';
import {
  attemptBoss,
  availableLevels,
  bondGain,
  bossLevels,
  clearsPerKey,
  deedsByBattle,
  defaultRules,
  goesStraightToLevelOne,
  noProgress,
  projectBond,
  scaleBoss,
  withDefaults,
} from '../../shared/rules';
import { EXAMPLE, Folder } from '../support/projects';

const example = new Folder(EXAMPLE);
const valinar = example.json('genus-loci/valinar.json');
const hp = (base, scaling, level, bossStatRounding: any = 'floor') =>
  scaleBoss({ ...valinar, baseStats: { hp: base }, statScaling: { hp: scaling } }, level, {
    bossStatRounding,
  }).stats.hp!.value;

test('G1 to G3 Valinar has the stats, abilities and gold of the rules at levels 10 and 20', () => {
  const { levels } = bossReport(bossLevels(valinar, defaultRules));
  expect(levels).toHaveLength(20);
  expect(levels[9]).toEqual({
    level: 10,
    stats: { hp: 17589, atk: 353, def: 199, spd: 80 },
    abilities: ['iron_guard', 'heavy_strike', 'shield_bash', 'towers_wrath'],
    rewards: { gold: 325 },
  });
  expect(levels[19]).toMatchObject({
    stats: { hp: 71158, atk: 917, def: 431, spd: 80 },
    rewards: { gold: 575 },
  });
});

test('G1 scaling multiplies step by step, adds no epsilon and rounds once', () => {
  expect(hp(800, 1.15, 2)).toBe(919);
  expect(hp(800, 1.15, 2, 'round')).toBe(920);
  expect(hp(800, 1.15, 2, 'none')).toBe(919.9999999999999);
  expect(hp(8000, 1.45, 4)).toBe(24389);
});

test('G3 a currency that is missing from one part counts as 0 there', () => {
  const boss = { ...valinar, currencyRewards: { base: { gems: 10 }, perLevel: { dust: 2, constructor: 1 } } };
  expect(bossReport(bossLevels(boss, defaultRules)).levels[3]!.rewards).toEqual({
    gems: 10,
    dust: 6,
    constructor: 3,
  });
});

test('G4 an attempt takes a key win or lose, opens the next level, and pays the first-clear bonus once', () => {
  expect(availableLevels(valinar, noProgress)).toEqual([]);
  const start = { ...noProgress, unlocked: true, keys: 3 };
  expect(goesStraightToLevelOne(start)).toBe(true);
  expect(attemptBoss(valinar, start, 2, true)).toEqual({ outcome: 'refused', reason: 'Beat level 1 first.' });

  const lost: any = attemptBoss(valinar, start, 1, false);
  expect(lost.progress).toMatchObject({ keys: 2, highestCleared: 0 });
  expect(goesStraightToLevelOne(lost.progress)).toBe(false);
  const first: any = attemptBoss(valinar, lost.progress, 1, true);
  expect(first.winnings).toMatchObject({
    uniqueDropId: 'valinar_crest',
    firstClearBonus: { gems: 20 },
    currencies: { gold: { value: 100 } },
  });
  const second: any = attemptBoss(valinar, first.progress, 2, true);
  expect(second.winnings.firstClearBonus).toEqual({});
  expect(availableLevels(valinar, second.progress)).toEqual([1, 2, 3]);
  expect(attemptBoss(valinar, second.progress, 3, true).outcome).toBe('refused');
  expect(availableLevels(valinar, { ...start, highestCleared: 20 })).toHaveLength(20);
});

test('G5 a 25% drop takes four clears a key', () => {
  expect(clearsPerKey(0.25).value).toBe(4);
});

test('G6 recommended power appears only when authored, scaled like a stat', () => {
  expect(scaleBoss(valinar, 2, defaultRules).recommendedPower).toBeUndefined();
  expect(
    scaleBoss({ ...valinar, recommendedPower: { base: 800, scaling: 1.15 } }, 2, defaultRules)
      .recommendedPower!.value,
  ).toBe(919);
});

const chain = ['flint-to-granite', 'granite-to-bane'].map((id) => example.json(`evolutions/${id}.json`));
const average = example.json('play-profiles/average.json');
const project = (profile, { bond = {}, evolutions = chain, djinnId = 'flint' } = {}) =>
  bondReport(projectBond({ djinnId, evolutions, profile, rules: withDefaults({ bond }) }));

test('D1 three uses, a summon and a win give 10', () => {
  expect(bondGain({ uses: 3, summons: 1, wins: 1 }, defaultRules.bond).value).toBe(10);
});

test('D1 a product that should be whole is, and counts start again with each segment', () => {
  const uses = (segments) => deedsByBattle({ segments }).reduce((sum, deeds) => sum + deeds.uses, 0);
  expect(uses([{ battles: 100, usesPerBattle: 0.29 }])).toBe(29);
  expect(uses([1, 1].map((battles) => ({ battles, usesPerBattle: 0.5 })))).toBe(0);
});

test('D1 bond stops at the maximum', () => {
  expect(project(average, { djinnId: 'bane', bond: { max: 77 } }).battles.at(-1)).toEqual({
    battle: 50,
    djinnId: 'bane',
    bond: 77,
  });
});

test('D2 and D3 under the average profile Flint waits for the gate and wastes 112, and Granite ends 46 short', () => {
  const { battles, evolutions } = project(average);
  expect(battles[19]!.bond).toBe(120);
  expect(battles[34]).toEqual({ battle: 35, djinnId: 'granite', bond: 0 });
  expect(battles.at(-1)).toEqual({ battle: 50, djinnId: 'granite', bond: 104 });
  expect(evolutions).toEqual([
    { id: 'flint-to-granite', bondReadyAt: 17, gateOpenAt: 35, evolvedAt: 35, wastedBond: 112, shortBy: 0 },
    { id: 'granite-to-bane', bondReadyAt: null, gateOpenAt: 50, evolvedAt: null, wastedBond: 0, shortBy: 46 },
  ]);
});

test('D2 with an early gate Granite has 60 at battle 35 and evolves at battle 50', () => {
  const { battles, evolutions } = project(example.json('play-profiles/early_gate.json'));
  expect(battles[34]).toEqual({ battle: 35, djinnId: 'granite', bond: 60 });
  expect(evolutions[1]!.evolvedAt).toBe(50);
});

test('D2 the wait applies only where the player chooses, and a form fights before it evolves again', () => {
  const free = (requiresPlayerChoice) =>
    chain.map((each) => ({ ...each, storyFlag: undefined, bondRequired: 0, requiresPlayerChoice }));
  const timing = (evolutions) =>
    project({ ...average, waitBattles: 3 }, { evolutions }).evolutions.map((each) => [
      each.gateOpenAt,
      each.evolvedAt,
    ]);
  expect(timing(free(undefined))).toEqual([
    [0, 4],
    [0, 8],
  ]);
  expect(timing(free(false))).toEqual([
    [0, 1],
    [0, 2],
  ]);
});

test('D3 carry-over keeps the surplus, and a form never reached is short by its whole requirement', () => {
  const carried = project(average, { bond: { carryOver: true } });
  expect(carried.battles[34]!.bond).toBe(112);
  expect(carried.evolutions.map(({ wastedBond }) => wastedBond)).toEqual([0, 0]);
  expect(project({ segments: average.segments.slice(0, 1) }).evolutions).toMatchObject([
    { bondReadyAt: 17, gateOpenAt: null, evolvedAt: null, shortBy: 0, wastedBond: 0 },
    { bondReadyAt: null, shortBy: 150 },
  ]);
});
