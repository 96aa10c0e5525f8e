import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../shared/tools/import/plan';
import { imported, type Files } from '../../support/importing';
import { things } from '../../support/new-kinds';
import { copyOf } from '../../support/projects';

const [moth, toad] = [
  { id: 'moth', hp: 4 },
  { id: 'toad', hp: 9 },
];

test.for<[string, Files, string[], RegExp?, ImportOptions?]>([
  [
    'objects made only of groups',
    { 'a.json': { imp: { stats: { hp: 1 }, art: { x: 2 } }, elf: { stats: { hp: 3 } } } },
    ['imp', 'elf'],
  ],
  [
    'keyed records whose lists have ids',
    { 'a.json': { imp: { hp: 1, drops: [moth] }, elf: { hp: 2, drops: [toad] } } },
    ['imp', 'elf'],
  ],
  [
    'keyed records of groups, with ids in one list',
    { 'a.json': { imp: { stats: { hp: 1 }, drops: [moth] }, elf: { stats: { hp: 2 } } } },
    ['imp', 'elf'],
  ],
  [
    'a table in a wrapper',
    { 'a.json': { version: 3, meta: { by: 'me' }, foes: [moth, toad] } },
    ['moth', 'toad'],
    /`version` and `meta`/,
  ],
  [
    'a keyed table in a wrapper',
    { 'a.json': { version: 3, foes: { imp: { hp: 1 } } } },
    ['imp'],
    /`version`/,
  ],
  [
    'groups in a module',
    {
      'a.ts': `export const BY = { bog: [${JSON.stringify(moth)}], fen: [${JSON.stringify(toad)}], dry: [] };`,
    },
    ['moth', 'toad'],
    /`bog` and `fen`/,
  ],
  [
    'a table beside an enum',
    { 'a.js': "export const Mood = { SAD: 'sad' }; export const ALL = [{ id: 1, mood: Mood.SAD }];" },
    ['1'],
  ],
  ['a list without ids', { 'a.json': [{ name: 'Mill' }, { name: 'Mine' }] }, ['0', '1'], /`name` could be/],
  [
    'a numbered list with holes',
    { 'a.json': [null, { id: 1 }, null, { id: 3, a: 1 }] },
    ['1', '3'],
    /`\[0\]` and `\[2\]`/,
  ],
  [
    'one table inside an export',
    { 'a.js': 'export const DB = { foes: [{ id: 1, hp: 1 }], maps: [{ id: 2, w: 3 }] };' },
    ['2'],
    /Declares/,
    { from: ['DB.maps'] },
  ],
  [
    'a folder without ids',
    {
      'f/b10.json': { stats: { hp: 1 } },
      'f/b9.yml': 'hp: 2',
      'f/in/c.foe': '{"hp":3}',
      'f/README.md': '[a](b)',
    },
    ['b9', 'b10', 'in/c'],
    /README.md/,
  ],
  ['JSON in a text file', { 'a.txt': `// foes\n${JSON.stringify([moth])}` }, ['moth']],
  ['YAML documents', { 'a.yaml': '---\nid: a\nv: 1.10\n---\nid: b\nv: 2\n' }, ['a', 'b'], /`1.10` as `1.1`/],
  [
    'a respelt number',
    { 'a.json': '[{ "id": "a", "v": 1.10, "t": "2.50" }]' },
    ['a'],
    /1 number.*`1.10` as `1.1`/,
  ],
  [
    'a sheet known by name',
    { 'a.csv': 'Name,cost\nSalt Mine,varies\nMill,5' },
    ['Salt Mine', 'Mill'],
    /`Name`/,
    { idField: 'name' },
  ],
  ['one record with a list', { 'imp.json': { name: 'Imp', drops: [{ item: 'ash' }] } }, ['imp']],
  ['a sheet with types and no ids', { 'a.csv': 'code,cost\nstring,int\nrope,3' }, ['0'], /Row 2/],
  ['a sheet without ids', { 'a.csv': 'rank,xp\nNew hand,none\nveteran,50' }, ['0', '1'], /position/],
  [
    'a sheet with every sort of id',
    { 'a.csv': 'id,v\n007,1\n7,2\n12345678901234567,3\n1.10,4\ntrue,5' },
    ['007', '7', '12345678901234567', '1.10', 'true'],
  ],
])(
  '%s makes a kind, and changes nothing the second time',
  async ([, files, ids, note = /Declares/, options]) => {
    const project = await things();
    const plan = await project.take(files, options);
    expect(plan).toMatchObject({ refused: undefined, skipped: [], ids });
    expect(plan.said).toMatch(note);
    expect(project.exported()).toHaveLength(ids.length);
    const again = await project.take(files, { from: options?.from });
    expect(again).toMatchObject({ refused: undefined, added: [], changed: [], skipped: [] });
  },
);

test.for<[Files, RegExp, ImportOptions?]>([
  [{ 'a.json': { foes: [moth], walls: [toad] } }, /`foes` and `walls`/],
  [{ 'a.yaml': 'foes: { a: { id: a, hp: 1 } }\nmaps: { b: { id: b, width: 2 } }' }, /`foes` and `maps`/],
  [
    { 'a.js': 'export const DB = { foes: [{ id: 1, hp: 1 }], maps: [{ id: 1, w: 3 }] };' },
    /`DB.foes` and `DB.maps`/,
  ],
  [{ 'f/Actors.json': [moth], 'f/Items.json': [toad] }, /Actors.json.*Items.json/],
  [{ 'a.json': [moth] }, /No record has a field `slgu`/, { idField: 'slgu' }],
  [{ 'a.json': [] }, /no records/],
  [{ 'a.yaml': 'a: 1\n b: [' }, /a.yaml:\d Broken YAML/],
  [{ 'a.cdb': '{"sheets":[' }, /a.cdb:1/],
])('%j is refused, and declares nothing', async ([files, reason, options]) => {
  const project = await things();
  expect((await project.take(files, options)).refused).toMatch(reason);
  expect(project.project.settings.registry.has('things')).toBe(false);
});

test.for<[Files, RegExp]>([
  [{ 'a.json': { imp: { hp: 1 }, elf: { hp: 2 }, orc: 'imp' } }, /not a record/],
  [{ 'a.json': [moth, toad, { hp: 1 }] }, /no `id`/],
  [{ 'a.json': [moth, { id: 1.5, hp: 1 }] }, /whole number/],
  [{ 'a.yaml': '- id: a\n- id: b\n  on: !type:Heal { n: 1 }' }, /!type:Heal/],
  [{ 'a.yaml': '- id: a\n- &b { id: b, self: *b }' }, /holds itself/],
  [{ 'f/a.foe': '{"hp":1}', 'f/b.foe': 'hp: 2' }, /b.foe/],
])('what cannot be taken from %j is skipped and named', async ([files, reason]) => {
  const { skipped } = await (await things()).take(files);
  expect(skipped.map((each) => each.reason)).toEqual([expect.stringMatching(reason)]);
});

test('YAML anchors are aliases, and merge keys are followed', async () => {
  const project = await things();
  await project.take({
    'a.yml': 'imp: &imp { hp: 1, day: 2024-01-02 }\ndevil: *imp\n007:\n  <<: *imp\n  hp: 2',
  });
  const imp = { hp: 1, day: '2024-01-02' };
  expect(project.exported({ shape: 'byId' })).toEqual({ imp, devil: imp, '007': { ...imp, hp: 2 } });
  expect(project.exported()).toHaveLength(2);
});

test('methods at any depth are left out on request, today and tomorrow', async () => {
  const files = {
    'a.ts':
      'export const M = { a: { n: 1, onHit() {}, aura: { turns: 2, onEnd() {} }, more: [{ p: 3, on: () => 1 }] }, b: { n: 2 } };',
  };
  const project = await things();
  expect((await project.take(files, { mapping: new Map([['onHit', '']]) })).skipped).toMatchObject([
    { id: 'a' },
  ]);
  const whole = await things();
  await whole.take(files, { leaveOutUnreadable: true });
  expect(whole.exported({ shape: 'byId' }).a).toEqual({ n: 1, aura: { turns: 2 }, more: [{ p: 3 }] });
  expect((await whole.take(files)).skipped).toEqual([]);
});

test('a remap is undone by a target, and ends when a name is mapped to itself', async () => {
  const project = await things();
  await project.take({ 'a.json': [{ id: 1, might: 2, hp: 3 }] }, { mapping: new Map([['might', 'power']]) });
  await project.take({ 'a.json': [{ id: 1, might: 5, hp: 3 }] });
  expect(project.text({ minify: true }).trim()).toBe('[{"id":1,"power":5,"hp":3}]');
  expect(project.text({ minify: true, undoRemaps: true }).trim()).toBe('[{"id":1,"might":5,"hp":3}]');
  await project.take({ 'a.json': [{ id: 1, might: 5 }] }, { mapping: new Map([['might', 'might']]) });
  expect(project.project.settingsEntry?.value?.imports).toEqual({});
});

test('an alias that the file no longer has goes, and an id that is stored as text stays text', async () => {
  const project = await things();
  const seven = { id: '7', hp: 1 };
  await project.take({ 'a.json': { 7: seven, old: seven } });
  await project.take({ 'a.json': { 7: { id: 7, hp: 1 } } });
  expect(project.exported({ shape: 'byId' })).toEqual({ 7: seven });
});

test('the list that a keyed kind exports comes back unchanged', async () => {
  const project = await things();
  await project.take({ 'a.json': { 'bone club': { hp: 1 } } });
  expect(await project.take({ 'b.json': project.text() })).toMatchObject({
    added: [],
    changed: [],
    skipped: [],
    refused: undefined,
  });
});

test('a record at a position is replaced whole, and a gap stops the import', async () => {
  const project = await things();
  await project.take({ 'a.json': [{ hp: 1, rare: true }] });
  await project.take({ 'a.json': [{ hp: 2 }, { hp: 1, rare: true }] });
  expect(project.exported()).toEqual([{ hp: 2 }, { hp: 1, rare: true }]);
  expect((await project.take({ 'a.js': 'export default [make(), { hp: 1 }]' })).refused).toMatch(/position/);
});

test.for<Files>([
  { 'a.json': [] },
  { 'a.csv': 'id,hp\n' },
  { 'a.json': { foes: [moth], later: [{ code: 'toad', vigour: 9 }] } },
  { 'a.js': "export const A = [{ id: 'moth', hp: 4 }]; export const B = [{ key: 'toad', life: 9 }];" },
])('%j deletes no record', async (files) => {
  const project = await things();
  await project.take({ 'a.json': [moth, toad] });
  const plan = await project.take(files, { deleteRecords: true });
  expect(plan).toMatchObject({
    refused: undefined,
    ids: ['moth', 'toad'],
    said: expect.stringContaining('No record is deleted'),
  });
  expect((await project.take({ 'a.json': [moth] }, { deleteRecords: true })).ids).toEqual(['moth']);
});

test('a long id that a spreadsheet rounded is no second record', async () => {
  const project = await things();
  await project.take({ 'a.csv': 'id,hp\n12345678901234567,1' });
  const plan = await project.take({ 'a.csv': 'id,hp\n12345678901234500,2' }, { deleteRecords: true });
  expect(plan).toMatchObject({
    ids: ['12345678901234567'],
    skipped: [{ reason: expect.stringContaining('digits') }],
  });
});

test('a built-in kind takes its ids from another field', async () => {
  const files = [
    { 'a.json': [{ slug: 'fire_imp', basePower: 3 }] },
    { 'a.csv': 'slug,basePower\nfire_imp,3' },
  ];
  for (const each of files) {
    const { record, plan } = await imported('monsters', each, { into: copyOf(), idField: 'slug' });
    expect(record('fire_imp').basePower).toBe(3);
    expect(plan.remembered?.value).toEqual({ idField: 'slug' });
  }
});

test('ids that were taken from another field go out in that field alone when remaps are undone', async () => {
  const project = await things();
  await project.take({ 'a.json': [moth] });
  await project.take({ 'a.json': [{ slug: 'newt', hp: 1 }] }, { idField: 'slug' });
  expect(project.exported({ undoRemaps: true })).toEqual([
    { slug: 'moth', hp: 4 },
    { slug: 'newt', hp: 1 },
  ]);
});
