import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { limits } from '../../schemas/base/limits';
import { DEFAULT_DAMAGE_FORMULA } from '../../schemas/settings/combat';
import { parseFormula } from '../../shared/base/parse-formula';
import { estimateOf, replayFight, simulateFights, tallyFights } from '../../shared/rules/fight';
import { Arena } from '../../shared/rules/fight-arena';
import { DEFAULT_DAMAGE, FIGHT_LIMITS } from '../../shared/rules/fight-setup';
import { loadGame } from '../../shared/rules/library';
import { slowFight } from '../support/slow-fight';

const fighter = ([hp, atk, def, spd]: number[], ...abilities) =>
  ({ name: 'one', stats: { hp, atk, def, spd }, abilities }) as any;
const damage = (value) => ({ type: 'damage', value });
const setupOf = (boss, heroes, more = {}) => ({
  boss,
  heroes,
  damage: DEFAULT_DAMAGE,
  maxRounds: 200,
  ...more,
});
const hitsOn = (setup, target) =>
  replayFight(setup, 1, 0).events.flatMap((event) =>
    event.type === 'hit' && event.target === target ? event.damage : [],
  );

describe('the worked examples', () => {
  const party = [fighter([100, 40, 25, 12]), fighter([150, 20, 50, 8])];
  const warden: any = {
    id: 'warden',
    maxPowerLevel: 3,
    baseStats: { hp: 200, atk: 30, def: 25, spd: 10 },
    statScaling: { hp: 1.15, atk: 1.1, def: 1.08 },
    abilities: [{ id: 'move', unlocksAt: 1 }],
    currencyRewards: {},
  };
  const fight = (ability, level) =>
    loadGame({ genusLoci: [warden] }).fight({ bossId: 'warden', level, party, abilities: [ability] });
  const sweep = { id: 'move', effects: [damage(100)], behavior: { target: 'allHeroes' } };
  const smash = { id: 'move', effects: [damage(200)], behavior: { cooldown: 2 } };

  test('a sweep at level 1 is won in round 5, with 4 and 70 HP left', () => {
    expect(fight(sweep, 1)).toMatchObject({
      runs: 2000,
      wins: 2000,
      rounds: 5,
      notSimulated: [],
      first: { won: true, round: 5, bossHp: 0, heroHp: [4, 70] },
    });
  });

  test('at level 2 it is lost in round 7, with the boss on 15', () => {
    expect(fight(sweep, 2)).toMatchObject({
      wins: 0,
      first: { won: false, round: 7, bossHp: 15, heroHp: [0, 0] },
    });
  });

  test('a cooldown of 2 hits for 48, 24 and 24', () => {
    const setup = setupOf(fighter([100, 30, 25, 10], smash), [party[0]]);
    expect(hitsOn(setup, 0)).toEqual([48, 24, 24]);
    expect(simulateFights(setup).first).toEqual({ won: true, round: 4, bossHp: 0, heroHp: [4] });
  });

  test('against both heroes at level 3, it is won about half of the time', () => {
    expect(fight(smash, 3).winRate).toBeCloseTo(0.5, 1);
  });
});

test('the default damage and the limits are those of the schemas', () => {
  const bare = JSON.stringify(parseFormula(DEFAULT_DAMAGE_FORMULA).tree, (key, value) =>
    key === 'at' ? undefined : value,
  );
  expect(JSON.parse(bare)).toEqual(DEFAULT_DAMAGE);
  expect(FIGHT_LIMITS).toMatchObject({ heroes: limits.partyMembers, maxRounds: limits.fightRounds });
});

test("the interval is Wilson's", () => {
  const interval = (wins, runs) => estimateOf({ wins, runs, rounds: 0, roundsSquared: 0 }).interval;
  expect(interval(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
  expect(interval(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  expect(interval(20, 20)).toEqual([expect.closeTo(0.8389, 4), 1]);
});

test('F2 a fight that cannot end is lost at maxRounds', () => {
  const setup = setupOf(fighter([9, 9, 9, 9]), [fighter([9, 9, 9, 9])], {
    damage: parseFormula('atk / 0').tree,
    maxRounds: 7,
  });
  expect(simulateFights(setup).first).toEqual({ won: false, round: 7, bossHp: 9, heroHp: [9] });
});

test('F3 and F7 a passive answers one hit a round, even from behind a shield and a stun', () => {
  const thorns = { id: 'thorns', effects: [{ type: 'counter', value: 50 }], behavior: { passive: true } };
  const wall = { id: 'wall', effects: [{ type: 'shield', value: 100, duration: 9 }] };
  const daze = { id: 'daze', effects: [{ type: 'stun', duration: 5 }, damage(100)] };
  const heroes = [fighter([100, 10, 0, 5], daze), fighter([100, 10, 0, 4])];
  const { first } = simulateFights(
    setupOf(fighter([500, 101, 0, 9], wall, thorns), heroes, { maxRounds: 1 }),
  );
  expect(first).toMatchObject({ bossHp: 500, heroHp: [50, 100] });
});

test('what is not simulated is listed, with unknown types and fields', () => {
  const odd = {
    id: 'odd',
    mpCost: 3,
    effects: [
      { type: 'poison' },
      { type: 'buff', value: 5, target: 'hp' },
      { type: 'heal' },
      { ...damage(5), element: 'fire' },
    ],
    behavior: { phase: 2 },
  };
  const hero = fighter([9, 9, 9, 9], { id: 'riposte', effects: [damage(5)], behavior: { passive: true } });
  expect(simulateFights(setupOf(fighter([9, 9, 9, 9], odd), [hero])).notSimulated).toEqual([
    'odd: the effect `poison`, which is of an unknown type',
    'odd: the effect `buff`, which is on `hp`',
    'odd: the effect `heal`, which has no `value`',
    'odd: the field `element` of the effect `damage`',
    'odd: the field `behavior.phase`',
    'odd: the field `mpCost`',
    "riposte: all of it, as a hero's passive",
  ]);
});

test('the library refuses an empty party, a missing stat and counts past their limits', () => {
  const one = fighter([9, 9, 9, 9]);
  expect(() => simulateFights(setupOf(one, []))).toThrow(/heroes/);
  expect(() => simulateFights(setupOf(fighter([9, 9, 9]), [one]))).toThrow(/"spd"/);
  expect(() => simulateFights(setupOf(one, [one], { maxRounds: 10_001 }))).toThrow(/maxRounds/);
  expect(() => simulateFights(setupOf(one, [one]), { runs: 1e9 })).toThrow(/runs/);
  expect(() => simulateFights(setupOf(one, [one]), { seed: 0.5 })).toThrow(/seed/);
});

describe('on random fights', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const often = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 8 });
  const stat = fc.constantFrom('atk', 'def', 'spd', 'atk', 'def', 'luck', 'hp');
  const effect = fc.record({
    type: fc.constantFrom(
      ...'damage damage counter buffDamage debuff stun dispel buff buff heal shield burn'.split(' '),
    ),
    value: often(fc.constantFrom(-20, 0, 7.5, 10, 25, 40, 100, 150)),
    duration: often(whole(0, 4)),
    target: often(stat),
  });
  const condition = fc.oneof(
    fc.record({ test: fc.constantFrom('bossHpBelow', 'heroHpBelow'), percent: fc.constantFrom(30, 60, 100) }),
    fc.record({ test: fc.constantFrom('buffMissing', 'buffActive'), buff: stat }),
    fc.record({ test: fc.constant('everyTurns'), turns: whole(1, 3) }),
  );
  const behavior = fc.record({
    when: fc.array(condition, { maxLength: 2 }),
    match: fc.constantFrom('all', 'any', undefined),
    target: often(fc.constantFrom('self', 'lowestHp', 'highestThreat', 'random', 'allHeroes', 'attacker')),
    once: fc.constantFrom(false, false, false, true),
    passive: fc.constantFrom(false, false, true),
    cooldown: often(fc.constantFrom(0, 0, 1, 2)),
    priority: often(fc.constantFrom(0, 0, 1, -1)),
  });
  const pool = fc
    .array(
      fc.record({ effects: fc.array(effect, { minLength: 1, maxLength: 4 }), behavior: often(behavior) }),
      { minLength: 7, maxLength: 7 },
    )
    .map((all) => all.map((each, at) => ({ id: `a${at}`, ...each })));
  const unit = (abilities, scale) =>
    fc
      .tuple(whole(60, 250), whole(15, 60), whole(0, 60), whole(9, 12), fc.shuffledSubarray(abilities))
      .map(([hp, atk, def, spd, own]) => fighter([hp * scale, atk, def, spd], ...own));
  const formulas = [
    [DEFAULT_DAMAGE_FORMULA, (atk, def, power) => Math.max(1, Math.floor(atk * power * (100 / (100 + def))))],
    ['atk * power - def / 3', (atk, def, power) => atk * power - def / 3],
    ['atk * power / (def % 3)', (atk, def, power) => (atk * power) / (def % 3)],
  ] as const;
  const fights = pool.chain((abilities) =>
    fc.tuple(
      unit(abilities, 2.5),
      fc.array(unit(abilities, 1), { minLength: 1, maxLength: 4 }),
      fc.constantFrom(...formulas),
      fc.nat(),
    ),
  );
  const samples = fc
    .sample(fights, { numRuns: 600, seed: 7, unbiased: true })
    .map(([boss, heroes, [text, formula], seed]) => ({
      setup: setupOf(boss, heroes, { damage: parseFormula(text).tree, maxRounds: 30 }),
      formula,
      seed,
    }));

  test('the engine agrees with a slow, obvious simulator, watched or not', () => {
    let wins = 0;
    for (const { setup, formula, seed } of samples) {
      const arena = new Arena(setup);
      for (const run of [0, 1, 2]) {
        wins += Number(arena.play(seed, run));
        expect(arena.outcome()).toEqual(slowFight(setup, formula, seed, run));
      }
      expect(replayFight(setup, seed, 2)).toMatchObject(arena.outcome());
    }
    expect(wins).toBeGreaterThan(300);
    expect(wins).toBeLessThan(1500);
  });

  test('runs that are shared out add up to the same tally', () => {
    for (const { setup, seed } of samples.slice(0, 100)) {
      const singles = Array.from({ length: 12 }, (_, run) => tallyFights(setup, seed, run, run + 1));
      for (const [key, total] of Object.entries(tallyFights(setup, seed, 0, 12)))
        expect(singles.reduce((sum, each) => sum + each[key], 0)).toBe(total);
    }
  });
});
