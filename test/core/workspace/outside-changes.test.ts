import { expect, test } from 'vitest';
import { deleteRecord } from '../../../shared/core/editing/records';
import { recordRename } from '../../../shared/core/editing/rename';
import { conflictOf, whenConflictsEnd } from '../../../shared/core/workspace/outside-changes';
import { copyOf } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

const IMP = 'monsters/fire_imp.json';

/** The window has changed the Fire Imp's power from 30 to 31, and then the disk changes. */
async function editedThen(outside) {
  const folder = copyOf();
  const workspace = await open(folder);
  const handle = setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  outside(folder);
  await workspace.refresh();
  return {
    folder,
    workspace,
    handle,
    value: () => workspace.project.catalog.get(handle)?.value,
    state: () => workspace.files.stateOf(handle).state,
  };
}

const theirs = (fields) => (folder) => folder.change(IMP, (imp) => Object.assign(imp, fields));

test('clean records reload in place, come and go, and none of it is undoable', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const { handle } = entryOf(workspace, 'monsters/fire_imp');
  theirs({ basePower: 99 })(folder)
    .remove('items/wolf_pelt.json')
    .write('items/gem.json', { id: 'gem', name: 'Gem' });
  expect(await workspace.refresh()).toEqual({ reloaded: 3, merged: 0, conflicts: 0 });
  expect(workspace.project.catalog.get(handle)!.value!.basePower).toBe(99);
  expect(workspace.project.catalog.all('items').map(({ id }) => id)).toEqual([
    'gem',
    'lake_tower_key',
    'valinar_crest',
  ]);
  expect([workspace.files.unsaved.size, workspace.undo().outcome]).toEqual([0, 'nothing']);
});

test('changes to different fields merge, and undo takes back only mine', async () => {
  const { workspace, folder, value, state } = await editedThen(theirs({ family: 'Gremlin' }));
  expect([value(), state()]).toMatchObject([{ basePower: 31, family: 'Gremlin' }, 'dirty']);
  workspace.undo();
  expect([value(), state()]).toMatchObject([{ basePower: 30, family: 'Gremlin' }, 'clean']);
  workspace.redo();
  await workspace.save();
  expect(folder.json(IMP)).toMatchObject({ basePower: 31, family: 'Gremlin' });
});

test.for([
  ['mine', 31],
  ['theirs', 32],
] as const)(
  'on one field it is a conflict, and choosing %s keeps the rest of both',
  async ([side, basePower]) => {
    const { workspace, folder, handle, value } = await editedThen(
      theirs({ basePower: 32, family: 'Gremlin' }),
    );
    setField(workspace, 'monsters/fire_imp', ['baseName'], 'Imp');
    expect(conflictOf(workspace.documents, handle)!.clashes).toEqual([['basePower']]);
    workspace.resolve(handle, side);
    await workspace.save();
    expect(folder.json(IMP)).toMatchObject({ basePower, family: 'Gremlin', baseName: 'Imp' });
    while (workspace.undo().outcome === 'done');
    expect(value()!.family).toBe('Gremlin');
  },
);

test.for([
  ['mine', true],
  ['theirs', false],
] as const)('a deletion under my edits waits for a choice: %s', async ([side, survives]) => {
  const { workspace, folder, handle, state } = await editedThen((each) => each.remove(IMP));
  expect([state(), (await workspace.save()).length, folder.has(IMP)]).toEqual(['missing', 1, false]);
  workspace.resolve(handle, side);
  await workspace.save();
  expect([folder.has(IMP), state()]).toEqual([survives, 'clean']);
});

test('a conflict ends when its last edit is undone, and whoever waits for that hears once', async () => {
  const { workspace, value, state } = await editedThen(theirs({ basePower: 32 }));
  let ends = 0;
  whenConflictsEnd(workspace.documents, () => ends++);
  setField(workspace, 'monsters/fire_imp', ['baseName'], 'Imp');
  workspace.undo();
  expect([state(), ends]).toEqual(['conflict', 0]);
  workspace.undo();
  expect([value()!.basePower, state(), ends]).toEqual([32, 'clean', 1]);
  setField(workspace, 'monsters/fire_imp', ['basePower'], 33);
  expect([await workspace.save(), ends]).toEqual([[], 1]);
});

test('Revert ends a conflict with the version on disk, and undo brings both back', async () => {
  const { workspace, handle, value, state } = await editedThen(theirs({ basePower: 32 }));
  const mine = value()!.basePower;
  for (let round = 0; round < 2; round++) {
    if (round === 0) workspace.revert(handle);
    else workspace.redo();
    expect([value()!.basePower, state()]).toEqual([32, 'clean']);
    workspace.undo();
    expect([value()!.basePower, state()]).toEqual([mine, 'conflict']);
  }
});

test('a record that was deleted on disk goes when its edits are undone', async () => {
  const { workspace, value } = await editedThen((folder) => folder.remove(IMP));
  workspace.undo();
  expect([value(), workspace.files.unsaved.size]).toEqual([undefined, 0]);
});

test.for([
  ['changed', theirs({ basePower: 32 }), 'conflict'],
  ['deleted', (folder) => folder.remove(IMP), 'missing'],
] as const)(
  'redo brings back the edits of a record that was %s on disk, and their conflict',
  async (each) => {
    const [, outside, trouble] = each;
    const { workspace, folder, handle, value, state } = await editedThen(outside);
    setField(workspace, 'monsters/fire_imp', ['baseName'], 'Imp');
    for (let round = 0; round < 2; round++) {
      workspace.undo();
      workspace.undo();
      expect(state()).toBe('clean');
      expect([workspace.redo().outcome, workspace.redo().outcome]).toEqual(['done', 'done']);
      expect([value()!.basePower, value()!.baseName, state()]).toEqual([31, 'Imp', trouble]);
    }
    workspace.resolve(handle, 'mine');
    expect(await workspace.save()).toEqual([]);
    expect(JSON.parse(folder.text(IMP))).toMatchObject({ basePower: 31, baseName: 'Imp' });
  },
);

test('redo brings back a new record whose file somebody else has made too, and its conflict', async () => {
  const [folder, path] = [copyOf(), 'items/pebble.json'];
  const workspace = await open(folder);
  const names = () => workspace.project.catalog.recordsWithId('items', 'pebble').map(({ title }) => title);
  workspace.transact('Add', (transaction) =>
    transaction.createText(path, '{ "id": "pebble", "name": "Mine" }'),
  );
  const { handle } = entryOf(workspace, 'items/pebble');
  folder.write(path, { id: 'pebble', name: 'Theirs' });
  await workspace.refresh();
  workspace.undo();
  expect([names(), workspace.files.unsaved.size]).toEqual([['Theirs'], 0]);
  expect(workspace.redo().outcome).toBe('done');
  expect([names(), workspace.files.stateOf(handle).state]).toEqual([['Mine'], 'conflict']);
  workspace.resolve(handle, 'mine');
  expect([await workspace.save(), JSON.parse(folder.text(path)).name]).toEqual([[], 'Mine']);
});

test('redo meets the disk as it is by then', async () => {
  const original = copyOf().text(IMP);
  const { workspace, folder, handle, value, state } = await editedThen(theirs({ basePower: 32 }));
  workspace.undo();
  theirs({ basePower: 33 })(folder);
  await workspace.refresh();
  workspace.redo();
  expect(conflictOf(workspace.documents, handle)!.theirs!.text).toBe(folder.text(IMP));
  workspace.undo();
  folder.write(IMP, original);
  await workspace.refresh();
  workspace.redo();
  expect([value()!.basePower, state()]).toEqual([31, 'dirty']);
});

test('a redo that another record blocks opens no conflict', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const handles = ['fire_imp', 'cave_bear'].map((id) => entryOf(workspace, `monsters/${id}`).handle);
  workspace.transact('Both', (transaction) =>
    handles.forEach((each) => transaction.set(each, ['basePower'], 1)),
  );
  theirs({ basePower: 32 })(folder);
  await workspace.refresh();
  workspace.undo();
  folder.change('monsters/cave_bear.json', (bear) => Object.assign(bear, { basePower: 2 }));
  await workspace.refresh();
  expect([workspace.redo().outcome, workspace.files.unsaved.size]).toEqual(['blocked', 0]);
  expect(entryOf(workspace, 'monsters/fire_imp').value!.basePower).toBe(32);
});

test('a conflict goes away when the disk goes back, as it does after a half-written file', async () => {
  const original = copyOf().text(IMP);
  const { workspace, folder, value, state } = await editedThen((each) => each.write(IMP, ''));
  expect(state()).toBe('conflict');
  folder.write(IMP, original);
  await workspace.refresh();
  expect([value()!.basePower, state()]).toEqual([31, 'dirty']);
});

test("renaming my new record out of a clash with a teammate's keeps both", async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  workspace.transact('New', (transaction) =>
    transaction.create('items/gem.json', { id: 'gem', name: 'Mine' }),
  );
  folder.write('items/gem.json', { id: 'gem', name: 'Theirs' });
  await workspace.refresh();
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, entryOf(workspace, 'items/gem')).apply(transaction, 'gem_2'),
  );
  expect(await workspace.save()).toEqual([]);
  expect([
    entryOf(workspace, 'items/gem').title,
    folder.json('items/gem.json').name,
    folder.json('items/gem_2.json').name,
  ]).toEqual(['Theirs', 'Theirs', 'Mine']);
});

test('half-typed JSON is never merged away', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const { handle } = entryOf(workspace, 'monsters/fire_imp');
  workspace.transact('Type', (transaction) => transaction.setText(handle, '{ "id": "fire_imp", "no'));
  theirs({ basePower: 32 })(folder);
  await workspace.refresh();
  expect(conflictOf(workspace.documents, handle)!.mine!.text).toBe('{ "id": "fire_imp", "no');
});

test("undo stops at someone else's change to the same field, and the step can be skipped", async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  setField(workspace, 'items/wolf_pelt', ['name'], 'Hide');
  setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  await workspace.save();
  theirs({ basePower: 32 })(folder);
  await workspace.refresh();
  expect(workspace.undo()).toMatchObject({ outcome: 'blocked', file: IMP, path: ['basePower'] });
  workspace.skip('undo');
  workspace.undo();
  await workspace.save();
  expect([folder.json(IMP).basePower, folder.json('items/wolf_pelt.json').name]).toEqual([32, 'Wolf Pelt']);
});

test('undoing a deletion does not replace a file that someone has since put there', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, workspace.project, entryOf(workspace, 'monsters/fire_imp')),
  );
  await workspace.save();
  folder.write(IMP, { id: 'fire_imp', baseName: 'Theirs' });
  await workspace.refresh();
  expect(workspace.undo().outcome).toBe('blocked');
});

test('two windows that save different fields both win, and on one field the second is asked', async () => {
  const folder = copyOf();
  const windows = [await open(folder), await open(folder)];
  const saveBoth = async (edits) => {
    edits.forEach(([field, value], at) => setField(windows[at]!, 'monsters/fire_imp', [field], value));
    return (await Promise.all(windows.map((window) => window.save()))).flat();
  };
  expect(
    await saveBoth([
      ['basePower', 31],
      ['family', 'Gremlin'],
    ]),
  ).toEqual([]);
  expect(folder.json(IMP)).toMatchObject({ basePower: 31, family: 'Gremlin' });
  await Promise.all(windows.map((window) => window.refresh()));
  expect(
    await saveBoth([
      ['basePower', 1],
      ['basePower', 2],
    ]),
  ).toHaveLength(1);
});
