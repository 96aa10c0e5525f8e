import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { formatPath } from '../../../schemas/base/json-value';
import { deleteRecord, usesOfEntry } from '../../../shared/core/editing/records';
import { partRename, recordRename, termRename } from '../../../shared/core/editing/rename';
import { lorewright } from '../../support/cli';
import { copyOf, SAMPLE } from '../../support/projects';
import { entryOf, open, problemsOf } from '../../support/workspaces';

const shown = (places) => places.map(({ entry, path }) => `${entry.id} ${formatPath(path)}`);

test('renaming every record of the sample breaks no reference, and undoes to the same bytes', async () => {
  const folder = copyOf(SAMPLE);
  const before = folder.snapshot();
  const workspace = await open(folder);
  const { project } = workspace;
  for (const { handle } of [...project.catalog.entries()].filter(({ kind }) => kind.name !== 'project')) {
    const entry = project.catalog.get(handle)!;
    workspace.transact('Rename', (transaction) =>
      recordRename(project, entry).apply(transaction, `x-${entry.id}`),
    );
  }
  expect(project.problems.filter(({ severity }) => severity !== 'advice')).toEqual([]);
  expect(entryOf(workspace, 'genus-loci/x-valinar').value).toMatchObject({ keyItemId: 'x-lake_tower_key' });
  while (workspace.undo().outcome === 'done');
  await workspace.save();
  expect(folder.snapshot()).toEqual(before);
});

test('a rename lists its uses, and the matching text in unknown fields that it leaves alone', async () => {
  const folder = copyOf()
    .change('genus-loci/valinar.json', (boss) =>
      Object.assign(boss, { extra: { gift: 'items/wolf_pelt', wolf_pelt: 1, other: 'wolf_pelts' } }),
    )
    .change('project.json', (settings) => (settings.external = ['items/wolf_pelt']));
  const workspace = await open(folder);
  const rename = recordRename(workspace.project, entryOf(workspace, 'items/wolf_pelt'));
  expect(shown(rename.uses)).toEqual(['ember_wolf lootTable[0].itemId', 'project external[0]']);
  expect(shown(rename.leftAlone)).toEqual(['valinar extra.gift', 'valinar extra.wolf_pelt']);
  expect([rename.whyNot('Valinar_Crest'), rename.whyNot('../x'), rename.whyNot('con')]).toEqual([
    'There is already an item `valinar_crest`.',
    expect.stringContaining('cannot be an id'),
    expect.stringContaining('Windows'),
  ]);
});

test('renaming a slot follows into the builds of that schematic alone, in one step', async () => {
  const folder = copyOf().write('builds/den.json', {
    id: 'den',
    name: 'Den',
    schematicId: 'small_den',
    placements: { slot_1: 'cave_bear', slot_2: 'cave_bear', slot_3: 'cave_bear' },
  });
  const workspace = await open(folder);
  const rename = partRename(
    workspace.project,
    entryOf(workspace, 'schematics/infernal_pit'),
    ['slots', 0, 'id'],
    'slot',
  );
  expect(shown(rename.uses)).toEqual([
    'pit_three_demons placements.slot_1',
    'pit_two_demons placements.slot_1',
  ]);
  expect(rename.whyNot('slot_2')).toBe('There is already a slot `slot_2`.');
  workspace.transact('Rename', (transaction) => rename.apply(transaction, 'throne'));
  await workspace.save();
  expect(Object.keys(folder.json('builds/pit_two_demons.json').placements).slice(0, 2)).toEqual([
    'throne',
    'slot_2',
  ]);
  expect(await problemsOf(folder)).toEqual([]);
});

test('renaming a vocabulary value reaches lists, triggers, themes and conditions, and no prose or other vocabulary', async () => {
  const folder = copyOf().change('monsters/cave_bear.json', (bear) => (bear.family = 'Fire'));
  const workspace = await open(folder);
  workspace.transact('Rename', (transaction) =>
    termRename(workspace.project, 'elements', 'Fire').apply(transaction, 'Flame'),
  );
  await workspace.save();
  expect(await problemsOf(folder)).toEqual([]);
  expect(folder.json('affixes/fire_attunement.json')).toMatchObject({
    name: 'Fire Attunement',
    effect: { condition: 'element:Flame' },
  });
  expect(folder.json('monsters/cave_bear.json').family).toBe('Fire');
  expect(lorewright(folder, 'preview', 'build', 'pit_two_demons', '--json').json).toMatchObject({
    raw: 42,
    power: 357,
  });
});

test('deleting a record can hand its uses to another, in one step', async () => {
  const workspace = await open(copyOf());
  workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, workspace.project, entryOf(workspace, 'monsters/infernal_orc'), 'moss_mimic'),
  );
  expect(shown(usesOfEntry(workspace.project, entryOf(workspace, 'monsters/moss_mimic')))).toEqual([
    'pit_two_demons placements.slot_6',
  ]);
  workspace.undo();
  expect(workspace.files.unsaved.size).toBe(0);
});

test('the rename command moves the file and its references, also when only the case changes', async () => {
  const folder = copyOf();
  const { status, json } = lorewright(folder, 'rename', 'items', 'wolf_pelt', 'Wolf_Pelt', '--json');
  expect([status, json.rewritten]).toEqual([
    0,
    [{ file: 'monsters/ember_wolf.json', path: 'lootTable[0].itemId' }],
  ]);
  expect(readdirSync(folder.path('items')).filter((name) => /wolf/i.test(name))).toEqual(['Wolf_Pelt.json']);
  expect(await problemsOf(folder)).toEqual([]);
});

test('the rename command refuses an unknown kind or id, and a taken or unfit new id, with exit 2', () => {
  const folder = copyOf();
  const before = folder.snapshot();
  for (const args of [
    ['item', 'wolf_pelt', 'x'],
    ['items', 'nothing', 'x'],
    ['items', 'wolf_pelt', 'valinar_crest'],
    ['items', 'wolf_pelt', '../x'],
  ]) {
    expect(lorewright(folder, 'rename', ...args).status).toBe(2);
  }
  expect(folder.snapshot()).toEqual(before);
});
