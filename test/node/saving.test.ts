import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRecord, deleteRecord } from '../../shared/core/editing/records';
import { recordRename } from '../../shared/core/editing/rename';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { Workspace } from '../../shared/core/workspace/workspace';
import { CLI } from '../support/cli';
import { copyOf } from '../support/projects';
import { entryOf, open, setField } from '../support/workspaces';

const IMP = 'monsters/fire_imp.json';
const onPosix = test.skipIf(process.platform === 'win32');

test('open then save, and edit then undo then save, leave git with nothing to report', async () => {
  const folder = copyOf().write(IMP, '{"basePower":3.10,\r\n"id":"fire_imp", "note": "\\u00e9"}');
  const git = (...args) =>
    execFileSync('git', ['-c', 'core.autocrlf=false', ...args], { cwd: folder.root, encoding: 'utf8' });
  git('init', '-q');
  git('add', '.');
  const workspace = await open(folder);
  await workspace.save();
  expect(git('diff')).toBe('');

  setField(workspace, 'monsters/fire_imp', ['basePower'], 9);
  await workspace.save();
  expect(git('diff', '--numstat')).toBe(`1\t1\t${IMP}\n`);
  workspace.undo();
  await workspace.save();
  expect(git('diff') + git('ls-files', '--others')).toBe('');
});

test('a save touches only changed files, keeps their permissions, and leaves later typing unsaved', async () => {
  const folder = copyOf();
  chmodSync(folder.path(IMP), 0o640);
  const [untouched, mode] = [
    statSync(folder.path('monsters/hellhound.json')).ino,
    statSync(folder.path(IMP)).mode,
  ];
  const port = diskPort(folder.root);
  const typeMeanwhile = (writes) => (
    setField(workspace, 'monsters/fire_imp', ['basePower'], 32),
    port.write(writes)
  );
  const workspace = await Workspace.open({ ...port, write: typeMeanwhile }, builtInKinds);
  const handle = setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  await workspace.save();
  expect([folder.json(IMP).basePower, workspace.files.stateOf(handle).state]).toEqual([31, 'dirty']);
  expect([statSync(folder.path('monsters/hellhound.json')).ino, statSync(folder.path(IMP)).mode]).toEqual([
    untouched,
    mode,
  ]);
});

test('a save never overwrites an outside change that nothing has reported, even one of the same size', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const handle = setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  folder.change(IMP, (imp) => (imp.basePower = 32));
  expect(await workspace.save()).toMatchObject([{ handle, message: expect.stringContaining(IMP) }]);
  expect([folder.json(IMP).basePower, workspace.files.stateOf(handle).state]).toEqual([32, 'conflict']);
});

test('a new record never replaces a file that appeared meanwhile, and a deletion never removes a changed one', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const { project } = workspace;
  workspace.transact('New', (transaction) =>
    createRecord(transaction, project, project.settings.registry.get('items')!, 'gem'),
  );
  workspace.transact('Delete', (transaction) =>
    deleteRecord(transaction, project, entryOf(workspace, 'monsters/fire_imp')),
  );
  const theirs = folder
    .write('items/gem.json', { id: 'gem', name: 'Theirs' })
    .change(IMP, (imp) => (imp.basePower = 1))
    .snapshot();
  expect(await workspace.save()).toHaveLength(2);
  expect(folder.snapshot()).toEqual(theirs);
});

test('fifty overlapping saves from one window end with the last edit, and the file is whole throughout', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const saves: Promise<unknown>[] = [];
  for (let power = 1; power <= 50; power++) {
    setField(workspace, 'monsters/fire_imp', ['basePower'], power);
    saves.push(workspace.save());
    await new Promise(setImmediate);
    expect(folder.json(IMP).id).toBe('fire_imp');
  }
  expect((await Promise.all(saves)).flat()).toEqual([]);
  expect(folder.json(IMP).basePower).toBe(50);
});

test('of fifty overlapping writes that expect one version, exactly one lands', async () => {
  const folder = copyOf();
  const [file] = await diskPort(folder.root).read([IMP]);
  const texts = Array.from({ length: 50 }, (_, at) =>
    JSON.stringify({ writer: at, padding: 'x'.repeat(20_000) }),
  );
  const results = await Promise.all(
    texts.map((text) =>
      diskPort(folder.root).write([{ path: IMP, expect: file!.hash, content: { text, encoding: 'utf-8' } }]),
    ),
  );
  expect(texts.filter((_, at) => !results[at]!.failure)).toEqual([folder.text(IMP)]);
});

async function expectFailureThenRetry(folder, obstruct, clear, cause) {
  const workspace = await open(folder);
  const handle = setField(workspace, 'monsters/fire_imp', ['basePower'], 31);
  obstruct();
  const failures = await workspace.save().finally(clear);
  expect(failures).toMatchObject([{ message: expect.stringMatching(cause) }]);
  expect([folder.json(IMP).basePower, workspace.files.stateOf(handle).state]).toEqual([30, 'failed']);
  expect(await workspace.save()).toEqual([]);
  expect([folder.json(IMP).basePower, workspace.files.stateOf(handle).state]).toEqual([31, 'clean']);
}

test('a file that version control has locked names itself, keeps the edit and can be retried', () => {
  const folder = copyOf();
  const setMode = (mode) => () => chmodSync(folder.path(IMP), mode);
  return expectFailureThenRetry(
    folder,
    setMode(0o444),
    setMode(0o644),
    /fire_imp.json was not saved: the file is read-only/,
  );
});

onPosix('a read-only folder names the file, keeps the edit and can be retried', () => {
  const folder = copyOf();
  // Permissions do not bind root, so the save runs as another user.
  const isRoot = process.geteuid!() === 0;
  const as = (user, mode) => () => {
    if (isRoot) process.seteuid!(0);
    chmodSync(folder.path('monsters'), mode);
    if (isRoot) process.seteuid!(user);
  };
  chmodSync(folder.root, 0o755);
  return expectFailureThenRetry(
    folder,
    as(65534, 0o555),
    as(0, 0o755),
    /fire_imp.json was not saved: .*read-only/,
  );
});

onPosix('a real write that runs out of room leaves the old file whole', () => {
  const folder = copyOf().change(IMP, (imp) => (imp.description = 'x'.repeat(50_000)));
  const before = folder.snapshot();
  const limited = [
    '-c',
    'trap "" XFSZ; ulimit -f 8; exec "$@"',
    'sh',
    process.execPath,
    CLI,
    'rename',
    'monsters',
    'fire_imp',
    'imp',
  ];
  expect(spawnSync('sh', limited, { cwd: folder.root, encoding: 'utf8' }).stderr).toContain(
    'monsters/imp.json was not saved: the disk has no room',
  );
  expect(folder.snapshot()).toEqual(before);
});

test("saving one record of a rename saves the rest of it, and no other record's edits", async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  const imp = entryOf(workspace, 'monsters/fire_imp');
  const other = setField(workspace, 'items/wolf_pelt', ['name'], 'Hide');
  workspace.transact('Rename', (transaction) =>
    recordRename(workspace.project, imp).apply(transaction, 'imp'),
  );
  expect(folder.has('monsters/imp.json')).toBe(false);
  await workspace.save([imp.handle]);
  expect([...workspace.files.unsaved]).toEqual([other]);
  expect([folder.has(IMP), folder.json('builds/pit_two_demons.json').placements.slot_1]).toEqual([
    false,
    'imp',
  ]);
});

test('two records can swap ids in one save', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  for (const [from, to] of [
    ['fire_imp', 'spare'],
    ['hellhound', 'fire_imp'],
    ['spare', 'hellhound'],
  ]) {
    workspace.transact('Rename', (transaction) =>
      recordRename(workspace.project, entryOf(workspace, `monsters/${from}`)).apply(transaction, to!),
    );
  }
  expect(await workspace.save()).toEqual([]);
  expect([
    folder.json(IMP).baseName,
    folder.json('monsters/hellhound.json').baseName,
    workspace.files.unsaved.size,
  ]).toEqual(['Hellhound', 'Fire Imp', 0]);
});
