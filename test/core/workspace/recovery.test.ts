import { expect, test } from 'vitest';
import { createRecord, deleteRecord } from '../../../shared/core/editing/records';
import { recordRename } from '../../../shared/core/editing/rename';
import { Backups } from '../../../shared/node/backups';
import { BackupKeeper } from '../../../shared/core/workspace/recovery';
import { copyOf, Folder } from '../../support/projects';
import { entryOf, open, setField } from '../../support/workspaces';

function desk() {
  const [folder, data, openWindows] = [copyOf(), new Folder(), new Set()];
  let count = 0;
  async function openWindow() {
    const id = `window-${count++}`;
    openWindows.add(id);
    const workspace = await open(folder);
    const keeper = new BackupKeeper(
      workspace.documents,
      new Backups(data.root, id, (each) => openWindows.has(each)),
      () => undefined,
    );
    const close = (work: 'keep' | 'discard' = 'keep') => keeper.stop(work).then(() => openWindows.delete(id));
    return { workspace, keeper, close, ...(await keeper.start()) };
  }
  return { folder, data, openWindow };
}

const texts = ({ project }) =>
  Object.fromEntries(Array.from(project.catalog.entries(), ({ draft }: any) => [draft.path, draft.text]));

test('edits, new records, deletions and renames all come back unsaved, twice over, and out of the reach of undo', async () => {
  const { folder, data, openWindow } = desk();
  const before = folder.snapshot();
  const first = await openWindow();
  const { project } = first.workspace;
  first.workspace.transact('Type', (transaction) =>
    transaction.setText(entryOf(first.workspace, 'djinn/bane').handle, '{ "id": "ba'),
  );
  first.workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, project, entryOf(first.workspace, 'items/wolf_pelt')),
  );
  first.workspace.transact('New', (transaction) =>
    createRecord(transaction, project, project.settings.registry.get('items')!, 'wolf_pelt'),
  );
  first.workspace.transact('Rename', (transaction) =>
    recordRename(project, entryOf(first.workspace, 'monsters/fire_imp')).apply(transaction, 'imp'),
  );
  await first.close();
  await (await openWindow()).close();

  const { workspace, close } = await openWindow();
  expect(texts(workspace)).toEqual(texts(first.workspace));
  expect([folder.snapshot(), workspace.undo().outcome]).toEqual([before, 'nothing']);
  await workspace.save([entryOf(workspace, 'monsters/imp').handle]);
  expect(folder.json('builds/pit_two_demons.json').placements.slot_1).toBe('imp');
  expect(await workspace.save()).toEqual([]);
  await close();
  expect([folder.snapshot(), data.snapshot()]).toEqual([texts(first.workspace), {}]);
});

test('work made on a file that has since moved on comes back as a conflict', async () => {
  const { folder, openWindow } = desk();
  const first = await openWindow();
  setField(first.workspace, 'items/wolf_pelt', ['name'], 'Hide');
  setField(first.workspace, 'djinn/bane', ['name'], 'Doom');
  await first.close();
  folder.change('items/wolf_pelt.json', (item) => (item.rarity = 5)).remove('djinn/bane.json');

  const { workspace } = await openWindow();
  await workspace.refresh();
  const [pelt, bane] = ['items/wolf_pelt', 'djinn/bane'].map((address) => entryOf(workspace, address).handle);
  expect([workspace.files.stateOf(pelt!).state, workspace.files.stateOf(bane!).state]).toEqual([
    'conflict',
    'missing',
  ]);
  workspace.resolve(pelt!, 'mine');
  expect(entryOf(workspace, 'items/wolf_pelt').value).toMatchObject({ name: 'Hide', rarity: 5 });
});

test("an open window's work is not taken by another, and discarded work does not come back", async () => {
  const { openWindow } = desk();
  const first = await openWindow();
  setField(first.workspace, 'items/wolf_pelt', ['name'], 'Hide');
  await first.keeper.resend();
  expect((await openWindow()).restored).toEqual([]);
  await first.close('discard');
  expect((await openWindow()).restored).toEqual([]);
});

test('two windows that left edits to one file get them back one after the other', async () => {
  const { openWindow } = desk();
  const windows = [await openWindow(), await openWindow()];
  windows.forEach(({ workspace }, at) => setField(workspace, 'items/wolf_pelt', ['name'], `Name ${at}`));
  for (const { close } of windows) await close();
  const reopened = [await openWindow(), await openWindow()];
  expect(reopened.map(({ waiting }) => waiting)).toEqual([1, 0]);
  expect(reopened.map(({ workspace }) => entryOf(workspace, 'items/wolf_pelt').title).toSorted()).toEqual([
    'Name 0',
    'Name 1',
  ]);
});
