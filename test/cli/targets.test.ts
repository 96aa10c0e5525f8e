import { Ajv } from 'ajv';
import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInKinds } from '../../shared/game';
import { exportProject } from '../../shared/node/export-project';
import { bondReport, bossReport, buildReport } from '../../shared/game/settings/reports';
import { loadGame, softCapped } from '../../shared/rules/library';
import { CLI, lorewright, startProcess } from '../support/cli';
import { checkout, copyOf, Folder, SAMPLE } from '../support/projects';
import { open } from '../support/workspaces';

const withTargets = (targets, folder = copyOf()) =>
  folder.change(
    'project.json',
    (settings) => (settings.exportTargets = targets.map((each) => ({ name: each.out, ...each }))),
  );
const write = async (folder: Folder) =>
  exportProject((await open(folder, builtInKinds)).project, folder.root, { mode: 'write' });
const namesIn = (folder: Folder, out) => Object.keys(new Folder(folder.path(out)).snapshot()).toSorted();
const node = (folder: Folder, ...args) =>
  spawnSync(process.execPath, args, { cwd: folder.root, encoding: 'utf8' });

test('a bare export writes every saved target, --check covers each, and --out stays the plain export', () => {
  const folder = withTargets([
    { out: 'a' },
    { out: 'b', bundle: 'all', shape: 'byId', minify: true, exportNames: { 'genus-loci': 'bosses' } },
  ]);
  expect(lorewright(folder, 'export', '--json').json.exports.map(({ target }) => target)).toEqual(['a', 'b']);
  lorewright(folder, 'export', '--out', 'plain');
  expect(new Folder(folder.path('a')).snapshot()).toEqual(new Folder(folder.path('plain')).snapshot());
  expect([namesIn(folder, 'b'), folder.text('b/all.json').split('\n').length]).toEqual([
    ['all.json', 'manifest.json'],
    2,
  ]);
  expect(folder.json('b/all.json').bosses.valinar).toEqual(folder.json('a/genus-loci.json')[0]);

  folder.write('b/all.json', '{}');
  expect([
    lorewright(folder, 'export', '--check').status,
    lorewright(folder, 'export', '--check', '--target', 'a').status,
  ]).toEqual([1, 0]);
  expect([
    lorewright(folder, 'export', '--target', 'c').status,
    lorewright(copyOf(), 'export').status,
  ]).toEqual([2, 2]);
});

test('--watch follows the targets, and a change of format removes the earlier files', async () => {
  const folder = withTargets([{ out: 'a', bundle: 'all' }]);
  const watching = startProcess(process.execPath, [CLI, 'export', '--watch'], { cwd: folder.root });
  try {
    await watching.printed(/Exported to a: 2 files/);
    withTargets([{ out: 'a', bundle: 'all', format: 'ts' }], folder);
    await watching.printed(/Exported to a: 3 files/);
    expect(namesIn(folder, 'a')).toEqual(['all.ts', 'manifest.json']);
  } finally {
    await watching.kill();
  }
});

test('a module holds exactly what the JSON does, whatever its keys and texts', async () => {
  const folder = withTargets([
    { out: 'json' },
    { out: 'js', format: 'js', fileNames: { items: 'loot' }, exportNames: { items: 'LOOT' } },
  ]).write('package.json', { type: 'module' });
  folder.write(
    'items/wolf_pelt.json',
    folder
      .text('items/wolf_pelt.json')
      .replace('{', '{"__proto__": {"a": "`${x}`,\\"__proto__\\": */\u2028"},'),
  );
  await write(folder);
  const { stdout } = node(
    folder,
    '--input-type=module',
    '-e',
    "import { LOOT } from './js/loot.js'; console.log(JSON.stringify(LOOT, null, 2))",
  );
  expect(stdout).toBe(folder.text('json/items.json'));
  expect(folder.text('js/genus-loci.js')).toContain('export const genusLoci = [');
});

test("typed modules compile, and their unions hold the project's ids, vocabularies, own fields and kinds, and external records", async () => {
  const folder = withTargets(
    [
      { out: 'ts', format: 'ts', types: true, bossTables: true },
      { out: 'js', format: 'js', types: true, shape: 'byId', bundle: 'all' },
    ],
    copyOf(SAMPLE),
  );
  folder
    .change('project.json', (settings) => (settings.external = ['items/elsewhere']))
    .change('monsters/fire_imp.json', (imp) => (imp.sprite = { w: 1 }));
  folder.write('relics/crown.json', { id: 'crown', age: 'old' }).change('project.json', (settings) => {
    settings.ownKinds = [
      { name: 'relics', singular: 'Relic', fields: [{ key: 'age', type: 'choice', options: ['old'] }] },
    ];
    settings.ownFields = { monsters: [{ key: 'relicId', type: 'reference', kind: 'relics' }] };
  });
  await write(folder);
  folder.write('package.json', { type: 'module' }).write('tsconfig.json', {
    compilerOptions: { strict: true, noEmit: true, module: 'nodenext', types: [] },
    include: ['ts', 'use.ts'],
  });
  folder.write(
    'use.ts',
    `import { monsters, relics } from './js/all.js';
    import { schematics } from './ts/schematics.js';
    import type { Element, ItemId, MonsterId } from './ts/types.js';
    export const good: [MonsterId, Element, ItemId, number] = [monsters.fire_imp.id, 'Fire', 'elsewhere', schematics[0].affixes[0].effect.value];
    export const badId: MonsterId = 'fire_ipm';
    export const badElement: Element = 'Fyre';
    export const relic: 'crown' | undefined = monsters.fire_imp.relicId;
    export const age: 'old' | undefined = relics.crown.age;`,
  );
  const { stdout } = node(folder, join(checkout, 'node_modules/typescript/bin/tsc'));
  expect(stdout.match(/^\S+\(\d+/gm)).toEqual(['use.ts(5', 'use.ts(6']);
});

test('exported schemas describe the exported files, and tables and vectors agree with the engine', async () => {
  const folder = withTargets(
    [{ out: 'a', shape: 'byId', schemas: true, bossTables: true, testVectors: true }],
    copyOf(SAMPLE),
  );
  await write(folder);
  const read = (name) => folder.json(`a/${name}.json`);
  const isValid = new Ajv({ allowUnionTypes: true }).compile(read('monsters.schema'));
  expect([isValid(read('monsters')), isValid({ x: {} })]).toEqual([true, false]);
  expect(read('boss-tables').valinar[19]).toMatchObject({
    level: 20,
    stats: { hp: 71158 },
    rewards: { gold: 575 },
  });

  const game = loadGame({
    monsters: read('monsters'),
    synergies: read('synergies'),
    schematics: read('schematics'),
    genusLoci: read('genus-loci'),
    evolutions: read('evolutions'),
    rules: read('rules'),
  });
  const vectors = read('test-vectors');
  expect(Object.values(vectors).every((list: any) => list.length >= 5)).toBe(true);
  for (const { input, expected } of vectors.softCap)
    expect(softCapped(input.raw, game.rules.softCap)).toBe(expected.effective);
  for (const { input, expected } of vectors.builds)
    expect(buildReport(game.evaluateBuild(input))).toMatchObject(expected);
  for (const { input, expected } of vectors.bosses)
    expect(bossReport([game.scaleBoss(input.bossId, input.level)]).levels[0]).toMatchObject(expected);
  for (const { input, expected } of vectors.bond)
    expect(bondReport(game.projectBond(input.djinnId, input.profile))).toEqual(expected);
  expect(() => game.scaleBoss('valinar', 21)).toThrow('no level 21');
  expect(() => game.evolve({ djinnId: 'flint', bond: 300 }, [])).toThrow('cannot evolve');
});

test.for([
  [
    'one record',
    (record) => ({
      $schema: 'https://json-schema.org/draft/2020-12/schema',
      $id: 'https://example.test/monster.json',
      ...record,
    }),
  ],
  ['the list', (record) => ({ type: 'array', items: record })],
  [
    'the list, behind a root $ref',
    (record) => ({ $ref: '#/definitions/all', definitions: { all: { type: 'array', items: record } } }),
  ],
  ...['https://example.test/schemas/beast.json', 'https://example.test/beast#', 'beast'].map((id) => [
    `a record, named by its $id ${id}`,
    (record) => ({ $id: id, allOf: [{ $ref: `${id.replace('#', '')}#/$defs/one` }], $defs: { one: record } }),
  ]),
] as const)(
  "the game's own schema for %s stops an export at the source record and field",
  async ([, wrap]) => {
    const folder = withTargets([{ out: 'a', gameSchemas: { monsters: './game/monster.json' } }])
      .write(
        'game/monster.json',
        wrap({ type: 'object', properties: { basePower: { $ref: 'common.json#/$defs/power' } } }),
      )
      .write('game/common.json', { $defs: { power: { maximum: 79 } } });
    await expect(write(folder)).rejects.toMatchObject({
      problems: [
        {
          file: 'monsters/flame_drake.json',
          line: 9,
          path: 'basePower',
          message: expect.stringContaining('<= 79'),
        },
      ],
    });
    expect(folder.has('a')).toBe(false);
    await write(folder.write('game/common.json', { $defs: { power: { maximum: 80 } } }));
    expect(folder.has('a/monsters.json')).toBe(true);
  },
);

test.for([
  [{ fileNames: { items: '../x' } }, "cannot be a file's name"],
  [{ fileNames: { items: 'Monsters' } }, 'two files would be called'],
  [{ bundle: 'manifest' }, 'two files would be called'],
  [{ format: 'js', exportNames: { items: 'x = evil()' } }, 'cannot be the name of an export'],
  [{ fileNames: { item: 'x' } }, 'Did you mean `items`?'],
  [{ gameSchemas: { items: '../outside.json' } }, 'not a path inside the project'],
  [{ gameSchemas: { items: 'remote.json' } }, 'only files in the project are read'],
] as const)('a target with %j is refused, and no other is written', async ([options, message]) => {
  const folder = withTargets([{ out: 'good' }, { out: 'bad', ...options }]).write('remote.json', {
    $ref: 'urn:example:elsewhere',
  });
  await expect(write(folder)).rejects.toThrow(message);
  expect(folder.has('good')).toBe(false);
});

test("a target outside the project, or in a hidden folder, needs the user's say-so", async () => {
  const outside = new Folder();
  for (const out of [outside.root, 'a/../../b', '.git/hooks', '.'])
    await expect(write(withTargets([{ out }]))).rejects.toThrow('--allow-outside');
  const folder = withTargets([{ out: outside.root }]);
  expect([lorewright(folder, 'export', '--check').status, outside.snapshot()]).toEqual([2, {}]);
  expect([lorewright(folder, 'export', '--allow-outside').status, outside.has('items.json')]).toEqual([
    0,
    true,
  ]);
  if (process.platform === 'win32') return;
  symlinkSync(outside.root, withTargets([{ out: 'door/in' }], folder).path('door'));
  await expect(write(folder)).rejects.toThrow('symbolic link');
});
