import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { aftermathOf, applyImport } from '../../../shared/tools/import/apply';
import { lorewright } from '../../support/cli';
import { copyOf, emptyProject } from '../../support/projects';
import { imported, type Files } from '../../support/importing';

const [sword, axe] = [
  { id: 'sword', name: 'Sword', atk: 3 },
  { id: 'axe', name: 'Axe', tags: { heavy: [1, null] } },
];
const monster = {
  id: 'newt',
  baseName: 'Newt',
  type: 'Beast',
  family: 'Newt',
  element: 'Fire',
  biome: 'Cave',
  packType: 'trash',
  basePower: 1,
  baseCaptureChance: 0.5,
};
const lines = (...records: object[]) => records.map((record) => JSON.stringify(record)).join('\r\n');

describe('shapes of data', () => {
  test.each([
    ['an array', 'a.json', [sword, axe]],
    ['an object keyed by id', 'a.json', { sword, axe }],
    [
      'keys that stand for ids',
      'a.json',
      { sword: { name: 'Sword', atk: 3 }, axe: { name: 'Axe', tags: axe.tags } },
    ],
    ['groups', 'a.json', { sharp: [sword], blunt: { heavy: { axe } } }],
    ['a wrapper with a name of its own', 'a.json', { name: 'Pack', version: 2, data: [sword, axe] }],
    ['a file of several kinds', 'a.json', { abilities: [{ id: 'cut', name: 'Cut' }], items: [sword, axe] }],
    ['JSON Lines', 'a.jsonl', `${lines(sword, axe)}\n\n`],
    ['JSON Lines named .json', 'a.json', lines(sword, axe)],
    [
      'comments and a trailing comma',
      'a.json',
      `// items\n[${JSON.stringify(sword)}, ${JSON.stringify(axe)},]`,
    ],
    ['UTF-16', 'a.json', Buffer.from(`\ufeff${JSON.stringify([sword, axe])}`, 'utf16le')],
    ['a code fence', 'a.json', `\`\`\`json\n${JSON.stringify([sword, axe])}\n\`\`\`\n`],
    ['identical repeats', 'a.json', [sword, axe, sword]],
  ])('%s gives the records in their order, with their own fields', async (_, name, content) => {
    const { records, plan, again } = await imported('items', { [name]: content });
    expect(records()).toEqual([sword, axe]);
    expect(plan.skipped).toEqual([]);
    expect(again()).toMatchObject({ added: [], changed: [] });
  });

  test('a schema and a comment beside a lone keyed record do not hide it', async () => {
    const files = { 'a.json': { $schema: 'items.json', _comment: 'Draft', gem: { name: 'Gem' } } };
    expect((await imported('items', files)).ids).toEqual(['gem']);
  });

  test('several files come in together, and one of another shape costs only itself', async () => {
    const { ids, plan } = await imported(
      'items',
      { 'a.json': sword, 'b.json': [1, 2], 'c.js': `export default ${lines(axe)}` },
      { count: 3 },
    );
    expect(ids).toEqual(['sword', 'axe']);
    expect(plan.skipped).toMatchObject([{ file: 'b.json' }]);
  });

  test.each([
    [
      'package.json',
      { name: 'game', version: '1.0.0', description: 'A game', author: { name: 'Me' }, scripts: { a: 'b' } },
      'items',
    ],
    ['people', [{ id: 1, email: 'a@b.c', type: 'admin', age: 3 }], 'monsters'],
    ['monsters', [monster], 'items'],
    ['abilities', [{ id: 'cut', name: 'Cut', effects: [], cooldown: 1, icon: 'a.png' }], 'synergies'],
    ['a number', '42', 'items'],
  ])('%s is refused whole', async (_, content, kind) => {
    const { refusal, ids } = await imported(kind, { 'a.json': content });
    expect([refusal, ids]).toEqual([expect.stringContaining('some other shape'), []]);
  });

  test('broken JSON is refused by line, and a broken line of JSON Lines costs only itself', async () => {
    expect((await imported('items', { 'a.json': '[\n{"id": "a" "name": "A"}]' })).refusal).toMatch(
      /^a\.json:2 .*comma is missing/,
    );
    expect((await imported('items', { 'a.json': '['.repeat(100_000) })).refusal).toContain('nested');
    const { ids, plan } = await imported('items', { 'a.jsonl': `${lines(sword)}\n{"id": \n${lines(axe)}` });
    expect([ids, plan.skipped]).toMatchObject([['sword', 'axe'], [{ line: 2 }]]);
  });

  test('records that cannot be stored are named, and the rest come in', async () => {
    const text = `[\n${[
      '{"id": "constructor", "name": "C", "__proto__": 1}',
      '{"id": "../up", "name": "U"}',
      '{"name": "No id"}',
      '{"id": "long", "name": "L", "serial": 12345678901234567890}',
      '{"id": "twice", "name": "A", "name": "B"}',
      '{"id": "same", "name": "A"}',
      '{"id": "same", "name": "B"}',
      '{"id": "python", "name": "NaN", "weight": NaN}',
      '{"id": "WOLF_PELT", "name": "W"}',
    ].join(',\n')}]`;
    const { plan, workspace } = await imported('items', { 'a.json': text }, { into: copyOf() });
    expect(plan.added.map(({ id }) => id)).toEqual(['constructor']);
    expect(workspace.project.catalog.find('items', 'constructor')!.draft.text).toContain('"__proto__": 1');
    expect(plan.skipped.map(({ line }) => line).toSorted((a, b) => a - b)).toEqual([3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe('values', () => {
  test("a closed vocabulary's spelling is taken, and under an open one the file's is kept", async () => {
    const files = {
      'a.json': {
        ...monster,
        type: ' BEAST',
        family: 'nEWT',
        packType: 'Mini Boss',
        baseCaptureChance: '15%',
      },
    };
    const shared = { family: 'nEWT', packType: 'miniboss', baseCaptureChance: 0.15, lootTable: [] };
    expect((await imported('monsters', files, { into: copyOf() })).record('newt')).toMatchObject({
      ...shared,
      type: 'Beast',
    });
    expect((await imported('monsters', files)).record('newt')).toMatchObject({ ...shared, type: ' BEAST' });
  });

  test('faulty data is accepted as it is, and its problems are listed', async () => {
    const faulty = { ...monster, type: 'Robot', basePower: 'lots', lootTable: [{ itemId: 'eye' }] };
    const { record, workspace, again } = await imported('monsters', { 'a.json': faulty }, { into: copyOf() });
    expect(record('newt')).toEqual(faulty);
    const { problems, missing } = aftermathOf(workspace.project, again());
    expect(problems.map(({ code }) => code)).toEqual([
      'not-in-vocabulary',
      'wrong-type',
      'dangling-reference',
    ]);
    expect(missing).toEqual(['items/eye']);
  });

  test("a game's own fields do not make its records look like another kind", async () => {
    const blade = { id: 'blade', name: 'Blade', tier: 'iron', element: 'Mars', slot: 'weapon', cost: 9 };
    expect((await imported('items', { 'a.json': [blade] })).records()).toEqual([blade]);
  });

  test('fields can be remapped, from inside a group too', async () => {
    const files = { 'a.json': [{ key: 7, title: 'Seven', meta: { blurb: 'Lucky', by: 'me' }, junk: 1 }] };
    const mapping = new Map([
      ['key', 'id'],
      ['title', 'name'],
      ['meta.blurb', 'description'],
      ['junk', ''],
    ]);
    expect((await imported('items', files, { mapping })).records()).toEqual([
      { id: '7', name: 'Seven', description: 'Lucky', meta: { by: 'me' } },
    ]);
  });

  test('any field can be remapped: deep down, in a wide group, or in a group that the kind has', async () => {
    const meta = {
      ...Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`k${at}`, at])),
      text: { en: 'Wet' },
    };
    const files = { 'a.json': { id: 'valinar', meta, baseStats: { HP: 9 } } };
    const mapping = new Map([
      ['meta.k25', 'maxPowerLevel'],
      ['meta.text.en', 'description'],
      ['baseStats.HP', 'baseStats.hp'],
    ]);
    const { record } = await imported('genus-loci', files, { mapping, into: copyOf() });
    expect(record('valinar')).toMatchObject({ maxPowerLevel: 25, description: 'Wet', baseStats: { hp: 9 } });
  });

  test('an amplifier of several values is kept as it is, and not widened to its whole axis', async () => {
    const amplifies = { synergyType: 'element', synergyValue: ['fire', 'ice'], multiplier: 2 };
    const files = { 'a.json': { id: 'duo', category: 'amplifier', description: '', amplifies } };
    expect((await imported('affixes', files)).record('duo').amplifies).toEqual(amplifies);
  });

  test('an affix that schematics share is one record, unless they disagree about it', async () => {
    const affix = (id: string, value: number) => ({
      id,
      category: 'power',
      description: '',
      effect: { type: 'power', value },
    });
    const plan = (id: string, ...affixes: object[]) => ({
      id,
      name: id,
      rarity: 'rare',
      theme: 'cave',
      affixes,
    });
    const result = await imported('schematics', {
      'a.json': [plan('a', affix('x', 1), affix('y', 1)), plan('b', affix('x', 1), affix('y', 2))],
    });
    expect(result.records('affixes')).toEqual([affix('x', 1)]);
    expect(result.plan.skipped.map(({ id }) => id)).toEqual(['y', 'y']);
  });
});

describe('a project that has records', () => {
  test('an update changes one line, deletes nothing, and is one undo step', async () => {
    const into = copyOf();
    const before = into.snapshot();
    const files = { 'a.json': [{ id: 'fire_imp', basePower: 999 }, monster] };
    const { plan, workspace } = await imported('monsters', files, { into });
    expect(plan.changed[0]!.differences).toMatchObject([{ path: ['basePower'], after: 999 }]);
    await workspace.save();
    expect(into.text('monsters/fire_imp.json')).toBe(
      before['monsters/fire_imp.json']!.replace(/(?<="basePower": )\d+/, '999'),
    );
    workspace.undo();
    await workspace.save();
    expect(into.snapshot()).toEqual(before);
  });

  test('fields and records are deleted when asked, but no record while something is skipped', async () => {
    const options = { deleteFields: true, deleteRecords: true };
    const pelt = { id: 'wolf_pelt', name: 'Pelt' };
    expect((await imported('items', { 'a.json': [pelt] }, { ...options, into: copyOf() })).records()).toEqual(
      [pelt],
    );
    expect(
      (await imported('items', { 'a.json': [pelt, { name: '?' }] }, { ...options, into: copyOf() })).ids,
    ).toHaveLength(3);
  });

  test('no record is deleted while a part that may hold it is passed over', async () => {
    const pelts = `export const PELTS = [{ id: 'wolf_pelt', name: 'Pelt' }];`;
    const files = { 'a.js': `${pelts} export const KEYS = TOWERS.map(keyOf);` };
    const deleting = (some: Files, options = {}) =>
      imported('items', some, { into: copyOf(), deleteRecords: true, ...options });
    expect((await deleting(files, { from: ['*'] })).plan).toMatchObject({
      deleted: [],
      notes: expect.arrayContaining([expect.stringContaining('No record is deleted')]),
    });
    expect((await deleting(files, { from: ['PELTS'] })).ids).toEqual(['wolf_pelt']);

    const { plan } = await deleting(
      {
        'a.js': `import { N } from './b'; export default [{ id: 'gem', name: N }]`,
        'b.js': `export const N = 'Gem'; ${pelts} export const KEYS = [{ id: 'key', name: 'Key' }];`,
      },
      { count: 2 },
    );
    expect([plan.deleted, plan.notes]).toEqual([
      [],
      expect.arrayContaining([expect.stringContaining('part of b.js')]),
    ]);
  });

  test('a group keeps its fields when it gains a type, and loses them when it changes type', async () => {
    const after = async (before: object) => {
      const into = emptyProject().write('items/bow.json', { id: 'bow', name: 'Bow', shot: before });
      return (await imported('items', { 'a.json': { id: 'bow', shot: { type: 'arc' } } }, { into })).record(
        'bow',
      ).shot;
    };
    expect(await after({ range: 3 })).toEqual({ range: 3, type: 'arc' });
    expect(await after({ range: 3, type: 'beam' })).toEqual({ type: 'arc' });
  });

  test('a record added in the middle of a file takes its place without renumbering the others', async () => {
    const into = emptyProject();
    await (await imported('items', { 'a.json': [sword, axe] }, { into })).workspace.save();
    const extra = (id: string) => ({ id, name: id });
    const { ids, plan } = await imported(
      'items',
      { 'a.json': [extra('z'), sword, extra('y'), extra('x'), axe, extra('b')] },
      { into },
    );
    expect([ids, plan.changed]).toEqual([['z', 'sword', 'y', 'x', 'axe', 'b'], []]);
  });

  test('marking what is kept elsewhere is part of the same step', async () => {
    const { workspace, again } = await imported('monsters', {
      'a.json': { ...monster, lootTable: [{ itemId: 'eye' }] },
    });
    const { project } = workspace;
    workspace.transact('Import', (transaction) =>
      applyImport(transaction, project, again(), aftermathOf(project, again()).missing),
    );
    expect([[...project.settings.external], project.problems]).toEqual([['items'], []]);
  });

  test('an export imports into its own project unchanged, and into an empty one gives the same export', async () => {
    const [original, fresh] = [copyOf(), emptyProject()];
    fresh.write('project.json', original.text('project.json'));
    lorewright(original, 'export', '--out', 'out');
    for (const file of readdirSync(original.path('out')).filter((name) => !/^(rules|manifest)/.test(name))) {
      const [kind, files] = [file.replace('.json', ''), { [file]: original.text(`out/${file}`) }];
      expect((await imported(kind, files, { into: original })).plan).toMatchObject({
        added: [],
        changed: [],
        skipped: [],
      });
      await (await imported(kind, files, { into: fresh })).workspace.save();
    }
    lorewright(fresh, 'export', '--out', 'out');
    for (const file of readdirSync(original.path('out')).filter((name) => name !== 'manifest.json'))
      expect(fresh.json(`out/${file}`)).toEqual(original.json(`out/${file}`));
  });
});

test("a project's own kinds and fields import and go through sheets like built-in ones", async () => {
  const fields = [
    { key: 'grade', type: 'choice', options: ['Fine', 'Cursed'], required: true },
    { key: 'odds', type: 'number', unit: 'chance', label: 'Drop odds' },
    { key: 'parts', type: 'list', item: { type: 'reference', kind: 'items' }, required: true },
    { key: 'hint', type: 'text' },
  ];
  const into = emptyProject().write('project.json', {
    formatVersion: 1,
    ownKinds: [
      { name: 'relics', fields },
      { name: 'synergies', fields },
    ],
    ownFields: { items: [{ key: 'stacks', type: 'boolean', label: 'Can stack' }] },
  });
  const relic = { id: 'orb', grade: 'Cursed', odds: 0.15, parts: [], hint: 'Look up' };
  for (const kind of ['relics', 'synergies']) {
    expect(
      (
        await imported(kind, { 'a.csv': 'ID;Grade;Drop odds;Hint\norb;cursed;15%;Look up' }, { into })
      ).records(),
    ).toEqual([relic]);
    expect((await imported(kind, { 'a.json': { ...relic, grade: 'CURSED' } }, { into })).records()).toEqual([
      relic,
    ]);
  }
  const { record, workspace, again } = await imported(
    'items',
    { 'a.csv': 'id,name,can stack\ngem,Gem,yes' },
    { into },
  );
  expect([record('gem').stacks, aftermathOf(workspace.project, again()).problems]).toEqual([true, []]);
});
