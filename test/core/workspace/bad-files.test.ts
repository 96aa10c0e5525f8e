import { mkdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { recordRename } from '../../../shared/core/editing/rename';
import { setValue } from '../../../shared/base/json/edit';
import { encode } from '../../../shared/base/json/encoding';
import { readFolders } from '../../../shared/node/read-files';
import { migrate } from '../../../shared/core/workspace/migrations';
import { lorewright } from '../../support/cli';
import { copyOf, EXAMPLE, Folder } from '../../support/projects';
import { entryOf, open, problemsOf, setField } from '../../support/workspaces';

const FILE = 'items/lake_tower_key.json';
const good = new Folder(EXAMPLE).text(FILE);

const damaged: [string, string | Uint8Array, string, number, RegExp][] = [
  ['empty', '', 'empty-file', 1, /empty/],
  ['truncated', good.slice(0, good.indexOf('"type"')), 'broken-json', 3, /cut short/],
  ['truncated in a text', good.slice(0, good.indexOf(' Tower')), 'broken-json', 3, /closing quote/],
  ['conflicted', good.replace('  "type"', '<<<<<<< HEAD\n  "type"'), 'merge-conflict', 4, /merge-conflict/],
  ['duplicate-key', good.replace('"type"', '"n\\u0061me"'), 'repeated-key', 4, /`name` is repeated/],
  ['trailing-comma', good.replace('3', '3,').replaceAll('\n', '\r'), 'broken-json', 5, /Remove this comma/],
  ['commented', `// key\n${good}`, 'broken-json', 1, /no comments/],
  ['Windows-1252', Buffer.from(good.replace('Tower', 'Tourée'), 'latin1'), 'encoding', 3, /Windows-1252/],
  ['unmarked UTF-16', Buffer.from(good, 'utf16le'), 'encoding', 1, /UTF-16/],
  [
    'UTF-32',
    new Uint8Array(Uint32Array.from(`\ufeff${good}`, (letter) => letter.codePointAt(0)!).buffer),
    'encoding',
    1,
    /UTF-32/,
  ],
  [
    'deeply nested',
    good.replace('3', '['.repeat(100_000) + ']'.repeat(100_000)),
    'over-limit',
    5,
    /64 levels/,
  ],
  ['oversized', good.replace('Lake', 'x'.repeat(6_000_000)), 'over-limit', 1, /5 MB/],
];

test.for(damaged)(
  'a %s file is named with its line and cause, stays listed, and is left alone by saves',
  async ([, content, code, line, cause]) => {
    const folder = copyOf().write(FILE, content);
    const before = folder.snapshot()[FILE];
    expect(await problemsOf(folder)).toMatchObject([
      { file: FILE, code, line, message: expect.stringMatching(cause) },
    ]);

    const workspace = await open(folder);
    expect(workspace.project.catalog.all('items').map(({ id }) => id)).toContain('lake_tower_key');
    setField(workspace, 'items/wolf_pelt', ['name'], 'Hide');
    expect(await workspace.save()).toEqual([]);
    expect(folder.json('items/wolf_pelt.json').name).toBe('Hide');
    expect(folder.snapshot()[FILE] === before).toBe(true);
  },
);

test('64 levels of nesting are allowed and 65 are not', async () => {
  const nested = (levels) =>
    copyOf().write(FILE, good.replace('{', `{"deep": ${'['.repeat(levels - 1)}${']'.repeat(levels - 1)},`));
  expect(await problemsOf(nested(64))).toEqual([]);
  expect(await problemsOf(nested(65))).toMatchObject([{ code: 'over-limit' }]);
});

test('too many records are refused before any is read', () => {
  expect(() => readFolders(EXAMPLE, ['monsters', 'items'], { mostRecords: 15 })).toThrow(
    'more than 15 records',
  );
});

test('a wrongly encoded file opens as its best reading, and converting it keeps its letters', async () => {
  const folder = copyOf().write(FILE, Buffer.from(good.replace('Lake Tower', 'F\xe9e\x92s'), 'latin1'));
  const workspace = await open(folder);
  const { handle, draft } = entryOf(workspace, 'items/lake_tower_key');
  workspace.transact('Convert', (transaction) => transaction.setText(handle, draft.text));
  await workspace.save();
  expect(folder.json(FILE).name).toBe('Fée’s Key');
});

test.for(['utf-8-bom', 'utf-16le', 'utf-16be'] as const)(
  'a %s file is read, and saved in the same encoding and line ending',
  async (encoding) => {
    const text = good.replaceAll('\n', '\r\n');
    const folder = copyOf().write(FILE, encode(text, encoding));
    const workspace = await open(folder);
    setField(workspace, 'items/lake_tower_key', ['name'], 'Clé 🗝');
    await workspace.save();
    expect(folder.snapshot()[FILE]).toBe(
      Buffer.from(encode(text.replace('Lake Tower Key', 'Clé 🗝'), encoding)).toString('latin1'),
    );
  },
);

test('broken settings are one problem, and a folder named like a record is not a record', async () => {
  const folder = copyOf().remove('items').write('project.json', '{ "formatVersion": 1, "external": ["items"');
  mkdirSync(folder.path('monsters/odd.json'));
  expect(await problemsOf(folder)).toMatchObject([{ file: 'project.json', code: 'broken-json' }]);
});

test('a rename is refused while a file that mentions the id cannot be read', async () => {
  const folder = copyOf();
  folder.write('builds/pit_two_demons.json', folder.text('builds/pit_two_demons.json').slice(0, -4));
  const workspace = await open(folder);
  expect(recordRename(workspace.project, entryOf(workspace, 'monsters/fire_imp')).obstacle).toContain(
    'builds/pit_two_demons.json',
  );
  expect(recordRename(workspace.project, entryOf(workspace, 'monsters/cave_bear')).obstacle).toBeUndefined();
  expect(
    lorewright(folder.write('project.json', '{,'), 'rename', 'monsters', 'cave_bear', 'bear'),
  ).toMatchObject({ status: 1, stderr: expect.stringContaining('project.json') });
});

test('a newer format is refused by every command, and left untouched', () => {
  const folder = copyOf().change('project.json', (settings) => (settings.formatVersion = 3));
  const before = folder.snapshot();
  for (const args of [
    ['validate'],
    ['export', '--out', 'out'],
    ['rename', 'items', 'wolf_pelt', 'x'],
    ['open', '--browser', '--no-launch'],
  ]) {
    expect(lorewright(folder, ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('formatVersion 3'),
    });
  }
  expect(folder.snapshot()).toEqual(before);
});

test('a newer format that arrives while the project is open stops saves', async () => {
  const folder = copyOf();
  const workspace = await open(folder);
  setField(workspace, 'items/wolf_pelt', ['name'], 'Hide');
  folder.change('project.json', (settings) => (settings.formatVersion = 3));
  await workspace.refresh();
  await expect(workspace.save()).rejects.toThrow('formatVersion 3');
  const settings = setField(workspace, 'project', ['name'], 'Renamed');
  await expect(workspace.save([settings])).rejects.toThrow('formatVersion 3');
  expect(folder.json('items/wolf_pelt.json').name).toBe('Wolf Pelt');
});

test('the frozen version 1 project opens whole, with nothing to save', async () => {
  const workspace = await open(copyOf());
  expect(workspace.project.catalog.size).toBe(Object.keys(new Folder(EXAMPLE).snapshot()).length);
  expect(workspace.files.unsaved.size).toBe(0);
});

test('migrations run in order, raise the version, and pass over what cannot be read', () => {
  const mark = (key) => (draft) => ({ ...draft, text: setValue(draft.text, [key], true) });
  const steps = new Map([
    [1, mark('a')],
    [2, mark('b')],
  ]);
  expect(migrate({ path: 'project.json', text: '{"formatVersion":1}' }, 1, steps).text).toBe(
    '{"formatVersion":3,"a":true,"b":true}',
  );
  expect(migrate({ path: 'items/x.json', text: '{"id":"x"}' }, 2, steps).text).toBe('{"id":"x","b":true}');
  expect(migrate({ path: 'items/x.json', text: '{"id"' }, 1, steps).text).toBe('{"id"');
});
