/** Windows and macOS ignore the case of file names. Here the calls that take one do too, over real files. */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { recordRename } from '../../shared/core/editing/rename';
import { diskPort } from '../../shared/node/disk-port';
import { copyOf, type Folder } from '../support/projects';
import { entryOf, open } from '../support/workspaces';

function asStored(path: string) {
  const names = fs.existsSync(dirname(path)) ? fs.readdirSync(dirname(path)) : [];
  const stored = names.find((name) => name.toLowerCase() === basename(path).toLowerCase());
  return stored === undefined ? path : join(dirname(path), stored);
}

function ignoreCase(owner: any, name: string) {
  const real = owner[name];
  vi.spyOn(owner, name).mockImplementation((path, ...rest) =>
    real(typeof path === 'string' ? asStored(path) : path, ...rest),
  );
}

beforeEach(() => {
  for (const name of ['lstatSync', 'openSync']) ignoreCase(fs, name);
  ignoreCase(fs.realpathSync, 'native');
  ignoreCase(fs.promises, 'unlink');
  const { rename } = fs.promises;
  // Renaming a file onto itself respells it. Renaming it onto another keeps that one's spelling.
  vi.spyOn(fs.promises, 'rename').mockImplementation((from, to) => {
    const [source, target] = [asStored(from as string), asStored(to as string)];
    return rename(source, source === target ? to : target);
  });
  syncBuiltinESMExports();
});

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const impFiles = (folder: Folder) =>
  fs.readdirSync(folder.path('monsters')).filter((name) => /^fire_imp/i.test(name));

async function recased(folder: Folder) {
  const workspace = await open(folder);
  const rename = recordRename(workspace.project, entryOf(workspace, 'monsters/fire_imp'));
  workspace.transact('Rename', (transaction) => rename.apply(transaction, 'Fire_Imp'));
  return workspace;
}

test('a rename that changes only the case leaves one file under the new name, and can be undone', async () => {
  const folder = copyOf();
  const before = folder.snapshot();
  const workspace = await recased(folder);
  expect(await workspace.save()).toEqual([]);
  expect([impFiles(folder), folder.json('monsters/Fire_Imp.json').id]).toEqual([
    ['Fire_Imp.json'],
    'Fire_Imp',
  ]);
  workspace.undo();
  expect(await workspace.save()).toEqual([]);
  expect(folder.snapshot()).toEqual(before);
});

test('it does not overwrite what someone else wrote to the file meanwhile', async () => {
  const folder = copyOf();
  const expected = (await diskPort(folder.root).read(['monsters/fire_imp.json']))[0]!.hash;
  const before = folder.change('monsters/fire_imp.json', (imp) => (imp.basePower = 77)).snapshot();
  const { failure } = await diskPort(folder.root).write([
    { path: 'monsters/fire_imp.json', expect: expected, content: null },
    { path: 'monsters/Fire_Imp.json', expect: null, content: { text: '{}', encoding: 'utf-8' } },
  ]);
  expect([failure?.stale, folder.snapshot()]).toEqual([true, before]);
});

test('a file is read under its own spelling only, so a renamed record is not listed twice', async () => {
  const files = await diskPort(copyOf().root).read(['monsters/Fire_Imp.json', 'monsters/fire_imp.json']);
  expect(files.map((file) => file?.path)).toEqual([undefined, 'monsters/fire_imp.json']);
});
