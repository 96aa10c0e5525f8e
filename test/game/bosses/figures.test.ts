import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { behaviorSentence, effectsSentence } from '../../../shared/game/bosses/ability-wording';
import { aimPerLevel, aimScaling } from '../../../shared/game/bosses/aim';
import { climbTo, keySources } from '../../../shared/game/bosses/key-economy';
import { valuesAlong } from '../../../shared/game/bosses/curves';
import { savedLevels } from '../../../shared/game/bosses/saved-levels';
import { readPlayableBoss } from '../../../shared/game/bosses/playable-boss';
import { keysHeld, newPlaythrough, play, type Move } from '../../../shared/game/bosses/player-path';
import { kitOf, probe, type Moment } from '../../../shared/game/bosses/probe';
import { readBoss } from '../../../shared/game/bosses/read';
import { Reader } from '../../../shared/core/project/reader';
import { grown, rounded } from '../../../shared/rules';
import { copyOf, SAMPLE } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const sample = await open(copyOf(SAMPLE));
const reader = new Reader(sample.project);
const entry = entryOf(sample, 'genus-loci/valinar');
const { boss } = readPlayableBoss(reader, entry);
const kit = kitOf(sample.project, readBoss(reader, entry));

describe('aiming for a value', () => {
  test("Valinar's own level 20 gives back his own scaling and pay", () => {
    expect(aimScaling({ base: 5000, level: 20, wanted: 71158 }, 'floor')).toEqual({
      outcome: 'found',
      growth: 1.15,
      gives: 71158,
    });
    expect(aimPerLevel({ base: 100, level: 20, wanted: 575 })).toEqual({
      outcome: 'found',
      growth: 25,
      gives: 575,
    });
  });

  test('the scaling that is found gives exactly the wanted whole number', () => {
    const cases = fc.record({
      base: fc.integer({ min: 1, max: 100_000 }),
      level: fc.integer({ min: 2, max: 1000 }),
      wanted: fc.integer({ min: 1, max: 1_000_000_000 }),
    });
    fc.assert(
      fc.property(cases, fc.constantFrom('floor' as const, 'round' as const), (target, rounding) => {
        const aim = aimScaling(target, rounding);
        expect(
          aim.outcome === 'found' && rounded(grown(target.base, aim.growth, target.level), rounding),
        ).toBe(target.wanted);
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  test.each([
    [{ base: 5000, level: 1, wanted: 6000 }, /Level 1 is the base/],
    [{ base: 0, level: 5, wanted: 6000 }, /base of 0/],
    [{ base: 5000, level: 5, wanted: -1 }, /to 0 or past it/],
    [{ base: 5000, level: 5, wanted: 1e17 }, /more than a game can hold/],
  ])('%o is refused with its cause', (target, reason) => {
    expect(aimScaling(target, 'floor')).toEqual({
      outcome: 'impossible',
      reason: expect.stringMatching(reason),
    });
  });
});

test('the ghost is the curve on disk, and only while there are unsaved edits', async () => {
  const workspace = await open(copyOf());
  const ghost = () =>
    valuesAlong(savedLevels(workspace, entryOf(workspace, 'genus-loci/valinar')), 'bossStat hp');
  expect(ghost()).toEqual([]);
  setField(workspace, 'genus-loci/valinar', ['statScaling', 'hp'], 1.2);
  expect(ghost()[9]).toBe(17589);
  await workspace.save();
  expect(ghost()).toEqual([]);
});

describe('abilities', () => {
  const calm: Moment = { level: 20, turn: 1, bossHp: 100, lowestHeroHp: 100, buffs: [], used: [] };
  const usable = (moment: Partial<Moment>) =>
    kit
      .filter((item) => ['eligible', 'onHit'].includes(probe(item, { ...calm, ...moment }).verdict))
      .map(({ id }) => id);

  test("all six of Valinar's behaviours read as sentences", () => {
    expect(kit.map(({ ability }) => behaviorSentence(ability?.behavior))).toEqual([
      'Used on itself when it has no DEF buff.',
      'Used on the hero with the lowest HP when a hero is below 35% HP.',
      'Used on the most threatening hero on any turn.',
      'Used on every hero when its HP is below 50%, once a fight.',
      'Passive: fires on the attacker when hit, while its DEF buff is up.',
      'Used on every hero every 5 turns or when its HP is below 20%.',
    ]);
  });

  test("an effect of the game's own is worded by its name", () => {
    expect(
      effectsSentence([
        { type: 'stun', duration: 1 },
        { type: 'constructor', value: 3 },
      ]),
    ).toBe('Stuns for 1 turn and applies constructor 3.');
  });

  test.each<[Partial<Moment>, string[]]>([
    [{}, ['iron_guard', 'shield_bash']],
    [{ level: 4, bossHp: 10, lowestHeroHp: 34 }, ['iron_guard', 'heavy_strike']],
    [{ buffs: ['def'], turn: 10 }, ['shield_bash', 'counterattack_stance', 'judgment_of_ages']],
    [{ bossHp: 50 }, ['iron_guard', 'shield_bash']],
    [{ bossHp: 49 }, ['iron_guard', 'shield_bash', 'towers_wrath']],
    [{ bossHp: 19, used: ['towers_wrath', 'iron_guard'] }, ['iron_guard', 'shield_bash', 'judgment_of_ages']],
  ])('at %o the probe allows %o', (moment, ids) => {
    expect(usable(moment)).toEqual(ids);
  });

  test('an ability with no readable record is unknown, not eligible', () => {
    expect(
      probe(kitOf(sample.project, { abilities: [{ id: 'gone', unlocksAt: 1 }] })[0]!, calm).verdict,
    ).toBe('unknown');
  });
});

describe('keys', () => {
  test('G5 ten levels at a win rate of a half take 20 keys and 80 clears, and pay the bonus once', () => {
    const [source] = keySources(sample.project, 'lake_tower_key');
    expect([source?.entry.id, source?.clears?.value]).toEqual(['whisper_lake_boss', 4]);
    const { keys, clears, currencies, uniqueDrops } = climbTo(boss, 10, 0.5, source?.chance);
    expect([keys.value, clears?.value, uniqueDrops.value]).toEqual([20, 80, 10]);
    expect(currencies.map(([name, { value }]) => [name, value])).toEqual([
      ['gold', 2125],
      ['gems', 20],
    ]);
  });

  test("a monster's loot counts as a source, and a drop without a chance gives no figure", async () => {
    const folder = copyOf().change('monsters/cave_bear.json', (bear) =>
      bear.lootTable.push(
        { itemId: 'lake_tower_key', dropChance: 0.1 },
        { itemId: 'lake_tower_key', weight: 3 },
      ),
    );
    const sources = keySources((await open(folder)).project, 'lake_tower_key');
    expect(sources.map(({ clears }) => clears?.value)).toEqual([10, undefined, 4]);
  });
});

describe("G4 the player's path", () => {
  const after = (...moves: (Exclude<Move['type'], 'challenge'> | number)[]) =>
    moves.reduce(
      (state, move) =>
        play(boss, state, typeof move === 'number' ? { type: 'challenge', level: move } : { type: move }),
      newPlaythrough,
    );

  test('the card leads to the teaser, then the prompt, then the selector', () => {
    expect(after('open').screen.at).toBe('teaser');
    expect(after('unlock', 'open').screen.at).toBe('prompt');
    expect(after('unlock', 'findKey', 1, 'lose', 'open').screen.at).toBe('selector');
  });

  test('a fight needs the node, a key and the level before', () => {
    for (const state of [after('findKey', 1), after('unlock', 1), after('unlock', 'findKey', 2)])
      expect(state.screen.at).toBe('home');
  });

  test('the key is gone as the fight starts, and a loss pays nothing', () => {
    expect(keysHeld(after('unlock', 'findKey', 1))).toBe(0);
    const lost = after('unlock', 'findKey', 1, 'lose');
    expect([keysHeld(lost), lost.purse.size, lost.uniqueDrops]).toEqual([0, 0, 0]);
  });

  test('two wins pay gold and the drop twice, and the first-clear bonus once', () => {
    const { purse, uniqueDrops } = after('unlock', 'findKey', 'findKey', 1, 'win', 2, 'win');
    expect([Object.fromEntries(purse), uniqueDrops]).toEqual([{ gold: 225, gems: 20 }, 2]);
  });
});
