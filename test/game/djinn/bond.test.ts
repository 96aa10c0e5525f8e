import { describe, expect, test } from 'vitest';
import { battlesToDraw, bondCurve } from '../../../shared/game/djinn/bond-curve';
import { chainReport } from '../../../shared/game/djinn/chain-report';
import { conclude, totalDeeds } from '../../../shared/game/djinn/conclusion';
import { saveRecordAt } from '../../../shared/game/djinn/save-record';
import { bondSpread, defaultSpreadModel, hasSpread, randomPlayers } from '../../../shared/game/djinn/spread';
import { Reader } from '../../../shared/core/project/reader';
import { projectBond, type BondInput, type Evolution, type PlayProfile } from '../../../shared/rules';
import { finished } from '../../support/steps';
import { copyOf } from '../../support/projects';
import { entryOf, open } from '../../support/workspaces';

const example = await open(copyOf());
const { input, projection, conclusions } = chainReport(
  new Reader(example.project),
  'flint',
  entryOf(example, 'play-profiles/average'),
);

function varied(first: Partial<Evolution>, profile: Partial<PlayProfile> = {}): BondInput {
  const [one, two] = input.evolutions;
  return { ...input, evolutions: [{ ...one!, ...first }, two!], profile: { ...input.profile, ...profile } };
}
const conclusionsOf = (changed: BondInput) => conclude(changed, projectBond(changed), (id) => id);

describe('conclusions', () => {
  test('Granite waits for the story and wastes 112, and Bane is 46 short by about 8 battles', () => {
    expect(conclusions).toMatchObject([
      {
        heldBy: 'story',
        headline: 'Granite is reached after battle 35',
        details: [expect.stringContaining('18 battles'), '112 bond is wasted.'],
        advice: undefined,
      },
      {
        heldBy: 'bond',
        headline: 'Bane is 46 short',
        moreBattles: 8,
        advice: expect.stringContaining('only with the last battle'),
      },
    ]);
  });

  test('a gate that never opens holds its evolution, and the next is never begun', () => {
    expect(conclusionsOf(varied({ storyFlag: 'other' }))).toMatchObject([
      { heldBy: 'story', headline: 'granite is not reached', advice: expect.stringContaining('`other`') },
      { heldBy: 'earlier', headline: 'bane is 150 short', moreBattles: undefined },
    ]);
  });

  test.each<[string, BondInput]>([
    ['bond', varied({ storyFlag: undefined })],
    ['neither', varied({ bondRequired: 212 })],
    ['choice', varied({}, { waitBattles: 16 })],
  ])('the player can be held by %s', (heldBy, changed) => {
    expect(conclusionsOf(changed)[0]?.heldBy).toBe(heldBy);
  });

  test('a profile that earns nothing is not promised more battles', () => {
    const [first] = conclusionsOf(
      varied({ storyFlag: undefined }, { segments: [{ battles: 5, usesPerBattle: 0, winRate: 0 }] }),
    );
    expect(first?.moreBattles).toBeUndefined();
    expect(first?.details.at(-1)).toContain('earns no bond');
  });
});

test('the curve shows the bond that an evolution was reached with, even when a long profile is thinned', () => {
  expect(bondCurve(projection).slice(35, 37)).toEqual([212, 4]);
  const long = projectBond(
    varied({ storyFlag: undefined }, { segments: [{ ...input.profile.segments[0]!, battles: 10_001 }] }),
  );
  const drawn = battlesToDraw([long]);
  expect(drawn.length).toBeLessThan(420);
  expect(drawn).toEqual(expect.arrayContaining([0, 17, 18, 10_001]));
});

describe('the save record', () => {
  const tierOf = (id: string) => ({ flint: '1', granite: '2' })[id];

  test('holds the form, its lineage and counts that run on through an evolution', () => {
    expect(saveRecordAt(input, projection, 20, tierOf)).toEqual({
      djinnId: 'flint',
      bondLevel: 120,
      timesUsed: 50,
      timesSummoned: 6,
      currentTier: '1',
      canEvolve: false,
    });
    expect(saveRecordAt(input, projection, 50, tierOf)).toEqual({
      djinnId: 'granite',
      bondLevel: 104,
      timesUsed: 126,
      timesSummoned: 18,
      currentTier: '2',
      evolvedFrom: 'flint',
      canEvolve: false,
    });
  });

  test('can evolve only while both gates are open and the player waits', () => {
    const waiting = varied({}, { waitBattles: 2 });
    const played = projectBond(waiting);
    expect([34, 35, 36, 37].map((battle) => saveRecordAt(waiting, played, battle, tierOf).canEvolve)).toEqual(
      [false, true, true, false],
    );
  });
});

describe('random players', () => {
  const spread = finished(bondSpread(input, defaultSpreadModel));

  test('are the same for one seed and differ for another', () => {
    expect(finished(bondSpread(input, defaultSpreadModel))).toEqual(spread);
    expect(finished(bondSpread(input, { ...defaultSpreadModel, seed: 2 })).high).not.toEqual(spread.high);
  });

  test.each([2.5, 400])("average the profile's rates, at %d uses a battle", (usesPerBattle) => {
    const profile = { segments: [{ battles: 20, usesPerBattle, battlesPerSummon: 4, winRate: 0.6 }] };
    const { uses, summons, wins } = totalDeeds([...randomPlayers(profile, defaultSpreadModel, 1000)].flat());
    for (const ratio of [uses / usesPerBattle, summons * 4, wins / 0.6])
      expect(ratio / 20_000).toBeCloseTo(1, 1);
  });

  test('give the percentiles and shares of a binomial when only wins earn bond', () => {
    const segments = [{ battles: 100, usesPerBattle: 0, winRate: 0.5, setsFlags: ['gate'] }];
    const { low, high, shares } = finished(
      bondSpread(varied({ storyFlag: 'gate' }, { segments }), defaultSpreadModel),
    );
    // Of 100 fair tosses the 10th and 90th percentiles are 44 and 56, and 54% of runs have 50 or more.
    expect(Math.abs(low[100]! / 2 - 44)).toBeLessThanOrEqual(1);
    expect(Math.abs(high[100]! / 2 - 56)).toBeLessThanOrEqual(1);
    expect(shares[0]?.readyAtGate).toBeCloseTo(0.54, 1);
    expect(shares[1]).toEqual({ readyAtGate: undefined, evolved: 0 });
  });

  test('are not drawn for a profile too long to give a fair band', () => {
    const lasting = (battles: number) => varied({}, { segments: [{ battles, usesPerBattle: 1 }] }).profile;
    expect([hasSpread(lasting(5000)), hasSpread(lasting(5001))]).toEqual([true, false]);
  });
});
