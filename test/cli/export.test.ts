import { Ajv } from 'ajv';
import { createHash } from 'node:crypto';
import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { builtInKinds } from '../../shared/game';
import { exportProject } from '../../shared/node/export-project';
import { open } from '../support/workspaces';
import { CLI, lorewright, startProcess } from '../support/cli';
import { checkout, copyOf, Folder, SAMPLE } from '../support/projects';

function exported(folder: Folder) {
  const out = new Folder();
  expect(lorewright(folder, 'export', '--out', out.root)).toMatchObject({ status: 0 });
  return out;
}

const byId = (records, id) => records.find((record) => record.id === id);

test('the export matches the published schemas, and its manifest has the hash of every other file', () => {
  const out = exported(copyOf(SAMPLE));
  const { 'manifest.json': _manifest, ...files } = out.snapshot();
  expect(Object.keys(files)).toHaveLength(12);
  expect(out.json('manifest.json')).toEqual({
    formatVersion: 1,
    files: Object.fromEntries(
      Object.entries(files).map(([name, bytes]) => [
        name,
        createHash('sha256').update(bytes, 'latin1').digest('hex'),
      ]),
    ),
  });
  for (const name of Object.keys(out.snapshot())) {
    const schema = new Folder(checkout).json(`schemas/json/export/${name.replace(/\..*/, '.schema.json')}`);
    expect([name, new Ajv({ allowUnionTypes: true }).validate(schema, out.json(name))]).toEqual([name, true]);
  }
});

test('what is stored once is spelled out, unknown fields are kept, and editor fields are dropped', () => {
  const folder = copyOf().change('affixes/swift_descent.json', (affix) =>
    Object.assign(affix, { $schema: 'x', $editor: { notes: 'n' }, fx: { id: '007' } }),
  );
  folder.write(
    'items/wolf_pelt.json',
    folder.text('items/wolf_pelt.json').replace('{', '{"__proto__": {"a": 1},'),
  );
  const out = exported(folder);
  const { $schema: _schema, $editor: _editor, ...swift } = folder.json('affixes/swift_descent.json');
  expect(byId(out.json('schematics.json'), 'infernal_pit').affixes).toEqual([
    folder.json('affixes/fire_attunement.json'),
    swift,
  ]);
  expect(out.json('evolutions.json')[0]).toMatchObject({
    sourceTier: '1',
    targetTier: '2',
    requiresPlayerChoice: true,
  });
  expect(byId(out.json('djinn.json'), 'granite')).toMatchObject({
    evolvedFrom: 'flint',
    evolvesInto: 'bane',
    evolutionRequirements: { bondLevel: 150, storyFlag: 'defeated_chapter_3_boss' },
  });
  expect(byId(out.json('djinn.json'), 'bane')).toEqual({
    ...folder.json('djinn/bane.json'),
    evolvedFrom: 'granite',
  });
  expect(out.text('items.json')).toContain('"__proto__"');
  expect(out.json('rules.json')).toEqual({
    softCap: { knee: 50, cap: 60, scope: 'total' },
    neutralElements: ['Physical'],
    lootEffects: ['loot'],
    bossStatRounding: 'floor',
    bond: { perUse: 1, perSummon: 5, perWin: 2, max: 300, carryOver: false },
  });
});

test('records come in their order, then by id in code units, with the same bytes in any locale or time zone', () => {
  const folder = copyOf();
  for (const [id, order] of [['Zinc'], ['ink'], ['last', 2], ['first', -0.5]])
    folder.write(`items/${id}.json`, { id, name: 'İ', $editor: { order } });
  const out = exported(folder);
  expect(out.json('items.json').map(({ id }) => id)).toEqual([
    'first',
    'last',
    'Zinc',
    'ink',
    'lake_tower_key',
    'valinar_crest',
    'wolf_pelt',
  ]);
  const abroad = new Folder();
  spawnSync(process.execPath, [CLI, 'export', '--out', abroad.root], {
    cwd: folder.root,
    env: { ...process.env, LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Tokyo' },
  });
  expect(abroad.snapshot()).toEqual(out.snapshot());
});

test('--check writes nothing, takes CRLF for LF, and exits 1 when the folder is stale', () => {
  const folder = copyOf();
  const check = () => lorewright(folder, 'export', '--out', 'out', '--check').status;
  expect([check(), folder.has('out')]).toEqual([1, false]);
  lorewright(folder, 'export', '--out', 'out');
  for (const file of ['out/items.json', 'out/manifest.json'])
    folder.write(file, folder.text(file).replaceAll('\n', '\r\n'));
  expect(check()).toBe(0);
  folder.change('items/wolf_pelt.json', (item) => (item.rarity = 2));
  expect(check()).toBe(1);
});

test('a project with errors exports nothing, and says which', () => {
  const folder = copyOf().remove('items/wolf_pelt.json');
  expect(lorewright(folder, 'export', '--out', 'out', '--json')).toMatchObject({
    status: 1,
    json: { problems: [{ code: 'dangling-reference' }] },
  });
  expect(folder.has('out')).toBe(false);
});

test("someone else's file in the way stops an export, and one beside it is left alone", () => {
  const folder = copyOf().write('out/items.json', 'mine').write('out/readme.txt', 'mine');
  expect(lorewright(folder, 'export', '--out', 'out')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('items.json'),
  });
  expect(Object.keys(new Folder(folder.path('out')).snapshot()).toSorted()).toEqual([
    'items.json',
    'readme.txt',
  ]);
  lorewright(folder.remove('out/items.json'), 'export', '--out', 'out');

  folder.remove('items').change('project.json', (settings) => (settings.external = ['items']));
  expect(lorewright(folder, 'export', '--out', 'out').status).toBe(0);
  expect([folder.has('out/items.json'), folder.text('out/readme.txt')]).toEqual([false, 'mine']);
  expect(lorewright(folder, 'export', '--out', 'monsters/out').status).toBe(2);
});

test("a Djinn's own field that shares a name with a derived one is kept, and yields where the export derives it", () => {
  const folder = copyOf();
  for (const id of ['granite', 'bane'])
    folder.change(`djinn/${id}.json`, (form) => (form.evolvesInto = null));
  expect(
    exported(folder)
      .json('djinn.json')
      .map(({ evolvesInto }) => evolvesInto),
  ).toEqual([null, 'granite', 'bane']);
});

test('exporting again settles a merge conflict in the manifest', () => {
  const folder = copyOf();
  lorewright(folder, 'export', '--out', 'out');
  const manifest = folder.text('out/manifest.json');
  folder
    .write('out/manifest.json', manifest.replace(/ *"items.*\n/, '<<<<<<< a\n$&=======\n$&>>>>>>> b\n'))
    .write('out/items.json', '<<<<<<< a');
  expect([lorewright(folder, 'export', '--out', 'out').status, folder.text('out/manifest.json')]).toEqual([
    0,
    manifest,
  ]);
});

test('ajv stops an export that would break the published schema, and names the record', async () => {
  const folder = copyOf();
  const faulty = builtInKinds.map((kind) =>
    kind.name === 'djinn' ? { ...kind, spellOut: () => ({ evolvesInto: 7 }) } : kind,
  );
  await expect(
    exportProject((await open(folder, faulty)).project, folder.root, { out: 'out', mode: 'write' }),
  ).rejects.toMatchObject({
    problems: [{ file: 'djinn/bane.json', path: 'evolvesInto' }],
  });
  expect(folder.has('out')).toBe(false);
});

test('--watch exports after each change, and carries on past an error', async () => {
  const folder = copyOf();
  const watching = startProcess(process.execPath, [CLI, 'export', '--out', 'out', '--watch'], {
    cwd: folder.root,
  });
  try {
    await watching.printed(/Exported/);
    folder.write('items/gem.json', '{');
    await watching.printed(/broken-json/);
    folder.write('items/gem.json', { id: 'gem', name: 'Gem' });
    await vi.waitFor(() => expect(folder.json('out/items.json')[0].id).toBe('gem'), 60_000);
  } finally {
    await watching.kill();
  }
});
