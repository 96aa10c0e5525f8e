import { expect, test } from 'vitest';
import { imported, type Files } from '../../support/importing';
import { things } from '../../support/new-kinds';
import { copyOf } from '../../support/projects';

const imp = copyOf().json('monsters/fire_imp.json');
const loot = [{ name: 'common', rows: [{ item: 'ash' }] }];
const [moth, toad] = [
  { id: 'moth', hp: 4 },
  { id: 'toad', hp: 9 },
];

test.for<[string, object, string]>([
  [
    'a list beside the one named after the kind',
    { monsters: [imp], elites: [{ ...imp, id: 'b' }] },
    'elites',
  ],
  ['groups of unknown records', { foes: [imp], old: { bog: [{ code: 'b', life: 3 }] } }, 'old'],
  ['an object under a stored id', { fire_imp: imp, cave_bear: { life: 3 } }, 'cave_bear'],
  ['named tables', { monsters: [imp], tables: loot }, 'tables'],
])('passing over %s is said, and deletes no monster', async ([, file, name]) => {
  const { plan } = await imported('monsters', { 'a.json': file }, { into: copyOf(), deleteRecords: true });
  expect(plan).toMatchObject({ deleted: [], unchanged: [{ id: 'fire_imp' }] });
  expect(plan.notes.join()).toContain(`\`${name}\``);
});

test('the other kinds and the rules of a bundle do not stop a deletion', async () => {
  const file = { monsters: [imp], genusLoci: [{ id: 'x' }], rules: { tiers: [{ a: 1 }] }, meta: { by: {} } };
  const { ids } = await imported('monsters', { 'a.json': file }, { into: copyOf(), deleteRecords: true });
  expect(ids).toEqual(['fire_imp']);
});

test.for<[Files, string[]]>([
  [{ 'f/moth.json': moth, 'f/toad.toml': 'id = "toad"' }, ['moth', 'toad']],
  [{ 'f/moth.json': moth, 'f/toad.png': 'x', 'f/README': 'x' }, ['moth']],
  [{ 'a.json': { foes: [moth], later: [[{ code: 'toad' }]] } }, ['moth', 'toad']],
  [
    { 'a.js': "export const A = [{ id: 'moth', hp: 4 }]; export const B = { bog: [{ code: 'toad' }] };" },
    ['moth', 'toad'],
  ],
])('deleting what %j lacks leaves %j', async ([files, ids]) => {
  const project = await things();
  await project.take({ 'a.json': [moth, toad] });
  expect(await project.take(files, { deleteRecords: true })).toMatchObject({ refused: undefined, ids });
});

test.for<[string, object, object]>([
  ['a record with named tables', { ...moth, tables: loot }, { moth: { ...moth, tables: loot } }],
  ['a record with named tables and no id', { hp: 1, tables: loot }, { a: { hp: 1, tables: loot } }],
  ['a table of loot tables', { tables: [{ rolls: 2, ...loot[0] }] }, [{ rolls: 2, ...loot[0] }]],
  ['a `formation` beside a list', { formation: 'v', waves: [{}] }, { a: { formation: 'v', waves: [{}] } }],
  ['an empty record among others', { moth, toad, orc: {} }, { moth, toad, orc: {} }],
  [
    'records beside a version',
    { version: 3, imp: { a: 1 }, elf: { a: 2 } },
    { imp: { a: 1 }, elf: { a: 2 } },
  ],
])('%s comes in whole', async ([, file, exported]) => {
  const project = await things();
  expect(await project.take({ 'a.json': file })).toMatchObject({ refused: undefined, skipped: [] });
  expect(project.exported({ shape: 'byId' })).toEqual(exported);
});

test('a list among keyed records is skipped, and the others keep their keys', async () => {
  const plan = await (await things()).take({ 'a.json': { imp: { a: 1 }, elf: { a: 2 }, orc: [{ a: 3 }] } });
  expect(plan).toMatchObject({ ids: ['imp', 'elf'], skipped: [{ id: 'orc' }] });
});

test('keys go out in another field where records use `id`, and come back from it', async () => {
  const project = await things();
  expect((await project.take({ 'a.json': { imp: { id: 3 }, elf: { hp: 1 } } })).said).toContain('as `key`');
  expect(project.exported()).toEqual([
    { key: 'imp', id: 3 },
    { key: 'elf', hp: 1 },
  ]);
  const again = await project.take({ 'b.json': project.text() });
  expect(again).toMatchObject({ refused: undefined, added: [], changed: [], skipped: [] });
});

test('number keys of YAML records stay numbers, and what becomes text is named', async () => {
  const project = await things();
  const { said } = await project.take({ 'a.yaml': '1: { a: yes, b: "no", xp: { 5: 10 } }\n"2": { a: x }' });
  expect(project.exported().map(({ id }: { id: unknown }) => id)).toEqual([1, '2']);
  expect(said).toContain('go out in quotes: `yes`, `5`.');
  expect(await project.take({ 'b.json': project.text() })).toMatchObject({ changed: [], skipped: [] });
});

test.for<[object, object, RegExp]>([
  [[moth, toad], [toad, moth], /another order/],
  [[{ n: 1 }, { n: 2 }], [{ n: 2 }], /longer by 1 record/],
  [[{ n: 1 }], [null, { n: 1 }], /move up/],
  [{ moth, toad }, { moth, toad, rare: [{ id: 'z', hp: 1 }] }, /Some records.*`rare`/],
])('after %j, what an export will not keep of %j is said', async ([first, second, note]) => {
  const project = await things();
  await project.take({ 'a.json': first });
  expect((await project.take({ 'a.json': first })).said).not.toMatch(note);
  expect((await project.take({ 'a.json': second })).said).toMatch(note);
});

test.for<Files>([{ 'a.json': [moth] }, { 'a.csv': 'id,hp\nmoth,4' }])(
  'a misspelt id field is refused for %j, where the kind exists',
  async (files) => {
    const project = await things();
    await project.take(files);
    expect((await project.take(files, { idField: 'nmae' })).refused).toContain('`nmae`');
  },
);

test.for<Files>([{ 'a.json': [{ slug: 'moth', hp: 4 }] }, { 'a.csv': 'slug,hp\nmoth,4' }])(
  'the id field of %j follows its remap',
  async (files) => {
    const project = await things();
    const options = { idField: 'slug', mapping: new Map([['slug', 'code']]) };
    for (const given of [options, options, {}]) {
      expect(await project.take(files, given)).toMatchObject({ refused: undefined, skipped: [] });
      expect(project.exported()).toEqual([{ code: 'moth', hp: 4 }]);
      expect(project.exported({ undoRemaps: true })).toEqual([{ slug: 'moth', hp: 4 }]);
    }
  },
);

test.for(['Name', 'ItemID', 'item_id'])('the column %s is suggested as the id field', async (title) => {
  const { said } = await (await things()).take({ 'a.csv': `${title},hp\nmoth,4\ntoad,4` });
  expect(said).toContain(`\`${title}\` could be`);
});

test('conversions are listed only for the record that changes, where two ids differ in case', async () => {
  const project = await things();
  const file = (might: number) => ({
    'a.json': [
      { id: 'Mill', might: 1 },
      { id: 'mill', might },
    ],
  });
  await project.take(file(1), { mapping: new Map([['might', 'power']]) });
  expect((await project.take(file(2))).conversions.map(({ id }) => id)).toEqual(['mill']);
});

test('an id that is too long to hold is skipped, with no word of respelling it or leaving it out', async () => {
  const plan = await (await things()).take({ 'a.json': '[{ "id": 1 }, { "id": 76561198012345679 }]' });
  expect(plan).toMatchObject({ ids: ['1'], skipped: [{ reason: expect.stringContaining('too long') }] });
  expect(plan.said).not.toContain('spelling');
  expect(plan.fields.get('id')?.isUnreadable).toBe(false);
});

test('a text of 20 MB costs only its record', async () => {
  const plan = await (await things()).take({ 'a.json': [moth, { id: 'big', art: 'x'.repeat(2e7) }] });
  expect(plan).toMatchObject({ ids: ['moth'], skipped: [{ id: 'big' }] });
});
