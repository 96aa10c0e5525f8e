import { describe, expect, test } from 'vitest';
import { proposeDrops } from '../../../shared/core/project/drops';
import { dropFigures, yieldPerHour } from '../../../shared/rules/drops';
import { lorewright } from '../../support/cli';
import { heroesProject } from '../../support/heroes';
import { copyOf } from '../../support/projects';
import { problemsOf } from '../../support/workspaces';

test.each([
  [0.05, 0.075, 20, 45],
  [0.01, 0.015, 100, 230],
  [0.9, 1.35, 1 / 0.9, 1],
  [1, 1.5, 1, 1],
])(
  'a chance of %d for 1 to 2 items has its yield and clears',
  (chance, perClear, clearsPerDrop, clearsFor90) => {
    expect(dropFigures({ chance, min: 1, max: 2 })).toEqual({
      perClear: expect.closeTo(perClear, 12),
      clearsPerDrop,
      clearsFor90,
    });
  },
);

test('a drop with no chance has no figures', () => {
  expect(dropFigures({ chance: 0 })).toEqual({ perClear: null, clearsPerDrop: null, clearsFor90: null });
});

test('an hour pays the middle of a range, lifts XP, and caps a chance at 1', () => {
  const { rewards, items } = yieldPerHour(
    { rewards: { goldMin: 40, goldMax: 80, xp: 30 }, loot: [{ itemId: 'gem', chance: 0.8, label: 'Imp' }] },
    { duration: { value: 90 }, lootBonus: { value: 50 }, xpBonus: { value: 50 } },
  );
  expect(rewards).toMatchObject({ gold: { value: 40 }, xp: { value: 30 } });
  expect(items.gem?.value).toBeCloseTo(2 / 3);
});

test('only a list with an item and a chance is proposed as drops', () => {
  const record = { loot: [{ itemId: 'gem', chance: 0.1, qty: 2 }], skills: [{ id: 'hit', chance: 0.5 }] };
  const entries = { itemId: 'reference', id: 'reference', chance: 'number', qty: 'number' };
  const item = { type: 'group', fields: Object.entries(entries).map(([key, type]) => ({ key, type })) };
  const fields = ['loot', 'skills'].map((key) => ({ key, type: 'list', item }));
  expect(proposeDrops([record], [])).toEqual({});
  expect(proposeDrops([record], fields)).toEqual({
    drops: [{ list: 'loot', item: 'itemId', chance: 'chance', min: 'qty' }],
  });
});

describe("an own kind's drop list", () => {
  test('is a source of any kind of item, and a figure', () => {
    const folder = heroesProject();
    expect(lorewright(folder, 'preview', 'item', 'sword', '--json').json.sources).toMatchObject([
      {
        kind: 'quests',
        id: 'q1',
        chance: 0.05,
        perClear: 0.075,
        clearsPerDrop: 20,
        clearsFor90: 45,
      },
      { kind: 'quests', id: 'q3', chance: 0.6, perClear: 0.6, clearsFor90: 3 },
    ]);
    expect(lorewright(folder, 'show', 'quests', 'q2', '--json').json.records[0].figures).toEqual({
      'drop:key': 0.1,
    });
  });

  test.for([
    [{ list: 'lot' }, 'No list of groups `lot` is declared'],
    [{ item: 'rate' }, '`loot` declares no reference `rate`'],
    [{ max: 'top' }, '`loot` declares no number `top`'],
  ] as const)('is a warning where it names the wrong field: %j', async ([slip, why]) => {
    const folder = heroesProject().change('project.json', ({ ownKinds }) =>
      Object.assign(ownKinds[1].drops[0], slip),
    );
    expect(await problemsOf(folder)).toMatchObject([
      { severity: 'warning', message: `${why}, so these drops are not counted.` },
    ]);
  });

  test("gives a boss's key, as does an `itemId` that no list declares", async () => {
    const { ownKinds } = heroesProject().json('project.json');
    const keyProblems = async (rate: number, drops: unknown) => {
      const folder = copyOf()
        .change(
          'project.json',
          (settings) => (settings.ownKinds = ownKinds.with(1, { ...ownKinds[1], drops })),
        )
        .change('genus-loci/valinar.json', (boss) => (boss.keyItemId = 'spare'))
        .write('items/spare.json', { id: 'spare', name: 'Spare', type: 'key' })
        .write('quests/q.json', { id: 'q', loot: [{ itemId: 'spare', rate }] });
      return (await problemsOf(folder)).filter(({ code }) => code === 'key-never-drops').length;
    };
    const { drops } = ownKinds[1];
    expect([
      await keyProblems(0.1, drops),
      await keyProblems(0, drops),
      await keyProblems(0.1, undefined),
    ]).toEqual([0, 1, 0]);
  });
});

test('Y2 `preview build` gives an hour of its schematic and its monsters', () => {
  const folder = copyOf()
    .write('schematics/plain.json', {
      ...copyOf().json('schematics/infernal_pit.json'),
      id: 'plain',
      affixes: [],
      baseDuration: 90,
      baseRewards: { goldMin: 40, goldMax: 80 },
    })
    .remove('synergies')
    .change('builds/pit_two_demons.json', (build) => {
      build.schematicId = 'plain';
      for (const slot of Object.keys(build.placements)) build.placements[slot] = 'ember_wolf';
    })
    .change(
      'monsters/ember_wolf.json',
      (wolf) => (wolf.lootTable = [{ ...wolf.lootTable[0], dropChance: 0.3 }]),
    )
    .change('schematics/plain.json', ({ slots }) => slots.forEach((slot) => delete slot.themed));
  expect(lorewright(folder, 'preview', 'build', 'pit_two_demons', '--json').json.perHour).toEqual({
    rewards: { gold: 40 },
    items: { wolf_pelt: expect.closeTo((8 * 0.3 * 60) / 90) },
  });
});
