import { expect, onTestFinished, test } from 'vitest';
import { deleteRecord } from '../../../shared/core/editing/records';
import { partRename, recordRename, termRename } from '../../../shared/core/editing/rename';
import { setValue } from '../../../shared/base/json/edit';
import { migrations } from '../../../shared/core/workspace/migrations';
import { conflictOf } from '../../../shared/core/workspace/outside-changes';
import { restore } from '../../../shared/core/workspace/recovery';
import { copyOf, SAMPLE } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const [IMP, RENAMED, PELT] = ['monsters/fire_imp.json', 'monsters/imp.json', 'items/wolf_pelt.json'];

/** A window in which the Fire Imp's power has gone from 30 to 31. */
async function editing() {
  const folder = copyOf();
  const workspace = await open(folder);
  const handle = setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  return {
    folder,
    workspace,
    handle,
    seen: () => [
      workspace.project.catalog.get(handle)?.value?.basePower,
      workspace.files.stateOf(handle).state,
    ],
    checkOut: async (fields) => {
      folder.change(IMP, (imp) => Object.assign(imp, fields));
      await workspace.refresh();
    },
  };
}

function rename(workspace, address, id) {
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, entryOf(workspace, address)).apply(transaction, id),
  );
}

async function renameOutside(folder, fields = {}) {
  const teammate = await open(folder);
  rename(teammate, 'monsters/fire_imp', 'imp');
  await teammate.save();
  folder.change(RENAMED, (imp) => Object.assign(imp, fields));
}

test('a new value does not merge into an effect that has changed its type', async () => {
  const folder = copyOf(SAMPLE);
  const workspace = await open(folder);
  const handle = setField(workspace, 'affixes/home_ground', ['effect', 'value'], 25);
  folder.change(workspace.documents.pathOf(handle), (affix) => (affix.effect.type = 'amplify'));
  await workspace.refresh();
  expect(conflictOf(workspace.documents, handle)!.clashes).toEqual([['effect']]);
});

test.for(['mine', 'theirs'] as const)(
  'with half-typed JSON, choosing %s keeps my field and theirs',
  async (side) => {
    const { workspace, handle, checkOut } = await editing();
    const text = () => workspace.documents.draftOf(handle)!.text;
    workspace.transact('Type', (transaction) =>
      transaction.setText(handle, text().replace('31', '31, "half')),
    );
    await checkOut({ family: 'Gremlin' });
    workspace.resolve(handle, side);
    expect(text().includes('"half')).toBe(side === 'mine');
    expect(JSON.parse(text().replace(', "half', ''))).toMatchObject({ basePower: 31, family: 'Gremlin' });
  },
);

test.for([
  ['all at once', [undefined]],
  ['old file first', [[IMP], [RENAMED]]],
  ['new file first', [[RENAMED], [IMP]]],
  ['not before the save', []],
] as const)("an edit follows a teammate's rename, reported %s", async ([, batches]) => {
  const { folder, workspace } = await editing();
  const monsters = workspace.project.catalog.all('monsters').length;
  await renameOutside(folder, { baseName: 'Imp', family: 'Gremlin' });
  for (const batch of batches) await workspace.refresh(batch);
  expect(await workspace.save()).toEqual([]);
  expect(folder.json(RENAMED)).toMatchObject({ id: 'imp', baseName: 'Imp', basePower: 31 });
  expect([folder.has(IMP), workspace.project.catalog.all('monsters').length]).toEqual([false, monsters]);
  workspace.undo();
  expect(entryOf(workspace, 'monsters/imp').value!.basePower).toBe(30);
});

test.for([
  ['mine', 31],
  ['theirs', 32],
] as const)('a rename that also changes my field is one conflict: %s', async ([side, basePower]) => {
  const { folder, workspace, handle } = await editing();
  await renameOutside(folder, { basePower: 32 });
  await workspace.refresh();
  await workspace.refresh();
  expect(conflictOf(workspace.documents, handle)!.clashes).toEqual([['basePower']]);
  workspace.resolve(handle, side);
  expect(await workspace.save()).toEqual([]);
  expect([folder.has(IMP), folder.json(RENAMED).basePower]).toEqual([false, basePower]);
  expect(workspace.project.catalog.recordsWithId('monsters', 'imp')).toHaveLength(1);
});

test.for([
  ['mine', 'my_imp'],
  ['theirs', 'imp'],
] as const)('when both rename a record, choosing %s gives its id and its file', async ([side, id]) => {
  const { folder, workspace, handle } = await editing();
  rename(workspace, 'monsters/fire_imp', 'my_imp');
  await renameOutside(folder);
  await workspace.refresh();
  for (const each of workspace.files.unsaved) workspace.resolve(each, side);
  expect(await workspace.save()).toEqual([]);
  expect(workspace.documents.pathOf(handle)).toBe(`monsters/${id}.json`);
  expect(
    Object.keys(folder.snapshot()).filter((path) => /monsters\/(my_|fire_)?imp/.test(path)),
  ).toHaveLength(1);
  expect(folder.json(`monsters/${id}.json`)).toMatchObject({ id, basePower: 31 });
});

test.for([
  ['a similar record', [{ id: 'ice_imp', baseName: 'Ice Imp', element: 'Ice' }]],
  ['one of two copies', [{ id: 'imp_a' }, { id: 'imp_b' }]],
] as const)('an edit to a deleted record does not land on %s', async ([, others]) => {
  const { folder, workspace, seen } = await editing();
  for (const other of others) folder.write(`monsters/${other.id}.json`, { ...folder.json(IMP), ...other });
  folder.remove(IMP);
  await workspace.refresh();
  expect(seen()).toEqual([31, 'missing']);
});

test('recovered work follows a rename that was made while the window was closed', async () => {
  const { folder, workspace: closed, handle } = await editing();
  await renameOutside(folder);
  const workspace = await open(folder);
  const backup = { draft: closed.documents.draftOf(handle)!, base: closed.files.savedOf(handle)!, group: '' };
  const [restored] = restore(workspace.documents, [backup]);
  await workspace.refresh();
  workspace.resolve(restored!, 'mine');
  expect(await workspace.save()).toEqual([]);
  expect([folder.has(IMP), folder.json(RENAMED).basePower]).toEqual([false, 31]);
});

test('reverting a rename takes its references back, and keeps their other edits', async () => {
  const workspace = await open(copyOf());
  rename(workspace, 'monsters/fire_imp', 'imp');
  const build = setField(workspace, 'builds/pit_two_demons', ['name'], 'Mine');
  workspace.revert(entryOf(workspace, 'monsters/imp').handle);
  expect([...workspace.files.unsaved]).toEqual([build]);
  expect(workspace.project.catalog.get(build)!.value).toMatchObject({
    name: 'Mine',
    placements: { slot_1: 'fire_imp' },
  });
  workspace.undo();
  expect(workspace.project.catalog.usesOf('monsters', 'fire_imp')).toEqual([]);
});

test('reverting a renamed slot or vocabulary value takes its uses back, and reverting a use keeps the rename whole', async () => {
  const workspace = await open(copyOf());
  const { project } = workspace;
  const build = () => entryOf(workspace, 'builds/pit_two_demons');
  const owner = entryOf(workspace, `schematics/${build().value!.schematicId as string}`);
  workspace.transact('Rename', (each) =>
    partRename(project, owner, ['slots', 0, 'id'], 'slot').apply(each, 'door'),
  );
  workspace.transact('Rename', (each) => termRename(project, 'elements', 'Fire').apply(each, 'Flame'));
  rename(workspace, `schematics/${owner.id}`, 'pit');
  const renamed = build().draft;
  setField(workspace, 'builds/pit_two_demons', ['name'], 'Mine');
  workspace.revert(build().handle);
  expect(build().draft).toEqual(renamed);
  workspace.revert(project.settingsEntry!.handle);
  workspace.revert(owner.handle);
  expect(Array.from(workspace.files.unsaved, (handle) => workspace.documents.pathOf(handle))).toEqual([]);
});

test("reverting an id that was retyped as another record's leaves that record's uses alone", async () => {
  const workspace = await open(copyOf());
  const build = setField(workspace, 'builds/pit_two_demons', ['name'], 'Mine');
  const before = workspace.documents.draftOf(build);
  workspace.revert(setField(workspace, 'monsters/cinder_fiend', ['id'], 'fire_imp'));
  expect(workspace.documents.draftOf(build)).toBe(before);
});

test('an edit that another branch also has is still there after a visit to that branch', async () => {
  const { seen, checkOut } = await editing();
  await checkOut({ basePower: 31 });
  expect(seen()).toEqual([31, 'clean']);
  await checkOut({ family: 'Gremlin' });
  await checkOut({ basePower: 30 });
  expect(seen()).toEqual([31, 'dirty']);
});

test('so are a new record and a deletion', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const [pelt, gem] = [folder.text(PELT), { id: 'gem', name: 'Gem' }];
  workspace.transact('Edit', (transaction) => {
    transaction.create('items/gem.json', gem);
    deleteRecord(transaction, workspace.project, entryOf(workspace, 'items/wolf_pelt'));
  });
  folder.write('items/gem.json', gem).remove(PELT);
  await workspace.refresh();
  expect(workspace.files.unsaved.size).toBe(0);
  folder.remove('items/gem.json').write(PELT, pelt);
  await workspace.refresh();
  await workspace.save();
  expect([folder.has('items/gem.json'), folder.has(PELT)]).toEqual([true, false]);
});

test('an edit that was saved, retyped or undone on the other branch does not come back', async () => {
  const saved = await editing();
  await saved.checkOut({ family: 'Gremlin' });
  await saved.workspace.save();
  await saved.checkOut({ basePower: 30 });
  expect(saved.seen()).toEqual([30, 'clean']);

  const retyped = await editing();
  await retyped.checkOut({ basePower: 31 });
  setField(retyped.workspace, 'monsters/fire_imp', ['basePower'], 35);
  await retyped.checkOut({ family: 'Gremlin' });
  expect(retyped.seen()).toEqual([35, 'dirty']);

  const undone = await editing();
  await undone.checkOut({ basePower: 31 });
  undone.workspace.undo();
  await undone.checkOut({ basePower: 30 });
  expect(undone.seen()).toEqual([30, 'clean']);
});

test('files that arrive in an older format are migrated, merged, and saved with the settings', async () => {
  const steps = migrations as Map<number, any>;
  steps.set(0, (draft) =>
    draft.path === IMP ? { ...draft, text: draft.text.replace('"oldFamily"', '"family"') } : draft,
  );
  onTestFinished(() => void steps.delete(0));
  const { folder, workspace, handle } = await editing();
  const older = (family) =>
    setValue(copyOf().text(IMP), ['family'], family).replace('"family"', '"oldFamily"');
  folder.change('project.json', (settings) => (settings.formatVersion = 0));
  for (const family of ['Gremlin', 'Sprite']) {
    folder.write(IMP, older(family));
    await workspace.refresh([IMP]);
    expect(workspace.project.catalog.get(handle)!.value).toMatchObject({ family, basePower: 31 });
  }
  workspace.revert(handle);
  expect(await workspace.save([handle])).toEqual([]);
  expect([folder.json(IMP).family, folder.json('project.json').formatVersion]).toEqual(['Sprite', 1]);
});
