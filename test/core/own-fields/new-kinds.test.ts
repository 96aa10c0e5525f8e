import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inferDeclarations, inferTables } from '../../../shared/core/project/infer-fields';
import { emptyProject } from '../../support/projects';
import { open, setField } from '../../support/workspaces';

const ITEMS = ['sword', 'shield', 'potion', 'herb', 'rope', 'lamp', 'key', 'map'];
const otherIds = new Map<string, (string | number)[]>([
  ['goods', ITEMS],
  ['equipment', ['helm', 'boots', 'cloak']],
  ['skills', [1, 2, 3, 4, 5]],
  ['levels', [1, 2, 3]],
]);
const times = <T>(count: number, make: (at: number) => T) =>
  Array.from({ length: count }, (_, at) => make(at));

/** What is inferred for a field that holds these values, one in each record. */
function typeOf(key: string, values: any[], id = (at: number): string | number => `r${at}`) {
  const records = values.map((value, at) => ({ id: id(at), [key]: value }));
  const [{ key: _, ...typing } = { key }] = inferDeclarations(undefined, 'things', records, { otherIds });
  return typing as any;
}
const goods = { type: 'reference', kind: 'goods' };
const skills = { type: 'reference', kind: 'skills', integer: true };
const several = { type: 'reference', kinds: ['goods', 'equipment'] };
const number = { type: 'number' };

test.each<[string, string, any[], object]>([
  ['a text or null', 'a', ['b', null], { type: 'text', nullable: true }],
  ['one id misspelt in 2,000', 'drop', [...times(1999, (at) => ITEMS[at % 3]), 'swrod'], goods],
  ['two ids missing in eight', 'drop', [...ITEMS.slice(2), 'axe', 'bow'], goods],
  ['ids and blanks', 'dropId', ['herb', ''], { ...goods, none: [''] }],
  ["the record's own id", 'backdropId', ['r0', 'r1', 'r2'], { type: 'text' }],
  ['ids of its own kind', 'follows', ['r1', 'r2', 'r0'], { type: 'reference', kind: 'things' }],
  ['ids of two kinds', 'loot', ['herb', 'rope', 'helm'], several],
  ['lists of them', 'loot', [['herb', 'rope'], ['helm']], { type: 'list', item: several }],
  [
    'ids as keys',
    'cost',
    [{ herb: 1, rope: 2 }, { helm: 1 }],
    { type: 'map', keyKinds: several.kinds, item: number },
  ],
  [
    'twelve words that repeat',
    'sign',
    times(30, (at) => `w${at % 12}`),
    { type: 'choice', options: times(12, (at) => `w${at}`) },
  ],
  ['words that do not repeat', 'sign', times(30, (at) => `w${at}`), { type: 'text' }],
  ['a chance', 'dropChance', [0.1, 1], { type: 'number', unit: 'chance' }],
  ['a percentage', 'dropChance', [0.5, 40], number],
  ['colours', 'tint', ['#102030', '#FFF'], { type: 'colour' }],
  ['pictures', 'art', ['art/a.png', ''], { type: 'picture' }],
  ['numbers that the key calls ids', 'skillId', [1, 0, 4], { ...skills, none: [0] }],
  ['a list of such numbers', 'skills', [[1, 2], [5]], { type: 'list', item: skills }],
  ['small numbers', 'level', [1, 2, 3], number],
  ['a count', 'skills', [1, 2, 3], number],
  ['numbers of a kind that is not there', 'animationId', [1, 2, 3], number],
  ['lists of lists', 'grid', [[[1], [2]]], { type: 'list', item: { type: 'list', item: number } }],
])('A field of %s is given its type.', (_, key, values, expected) => {
  expect(typeOf(key, values)).toEqual(expected);
});

test('Numbered records refer to each other by a key that says so, and by no other.', () => {
  expect(typeOf('nextId', [2, 1], (at) => at + 1)).toEqual({
    type: 'reference',
    kind: 'things',
    integer: true,
  });
  expect(typeOf('power', [2, 1], (at) => at + 1)).toEqual(number);
});

test('Groups are typed however wide and deep they are.', () => {
  expect(
    typeOf(
      'steps',
      times(45, (at) => [{ [`k${at}`]: at }]),
    ).item.fields,
  ).toHaveLength(45);
  const deep = typeOf('a', [[{ b: [{ c: { d: [{ e: true }] } }] }]]);
  expect(deep.item.fields[0].item.fields[0].fields[0].item.fields).toEqual([{ key: 'e', type: 'boolean' }]);
});

test('Tables that are inferred together refer to each other.', () => {
  const [foes] = inferTables(undefined, [
    {
      kind: 'foes',
      records: [
        { slug: 'moth', home: 'fen' },
        { slug: 'toad', home: 'mill' },
      ],
      idField: 'slug',
    },
    { kind: 'places', records: [{}, {}], ids: ['fen', 'mill'] },
  ]);
  expect(foes).toEqual([{ key: 'home', type: 'reference', kind: 'places' }]);
});

test('Records get no error from what was inferred from them, but for references that lead nowhere.', async () => {
  const workspace = await open(emptyProject());
  const key = fc.constantFrom(
    'a',
    'nextId',
    'thing',
    'dropChance',
    'id',
    'name',
    '7',
    'r1',
    'r2',
    'constructor',
    '$x',
    '',
  );
  const scalars = [
    [0, 1, 2, -1],
    [0.5, 1, 7],
    ['r0', 'r1', 'r2', 'r9', ''],
    ['#123', '#12', ''],
    ['a.png', ''],
    ['up', 'down'],
    [true],
    ['r1', 0],
  ];
  // A shape is drawn first, and values from it, so that records agree as real ones do.
  const shape = (depth: number): fc.Arbitrary<fc.Arbitrary<unknown>> => {
    const leaf = fc.constantFrom(...scalars).map((values) => fc.constantFrom<unknown>(...values));
    if (depth === 0) return leaf;
    const inner = shape(depth - 1);
    return fc.oneof(
      leaf,
      inner.map((each) => fc.option(each)),
      inner.map((each) => fc.array(each, { maxLength: 3 })),
      inner.map((each) => fc.dictionary(key, each, { maxKeys: 3 })),
      fc.tuple(inner, inner).map((both) => fc.oneof(...both)),
      fc.dictionary(key, inner, { maxKeys: 3 }).map((fields) => fc.record(fields)),
    );
  };
  const tables = fc
    .dictionary(key, shape(4), { minKeys: 2 })
    .chain((fields) => fc.array(fc.record(fields), { minLength: 1, maxLength: 10 }));
  const seen = new Set<string>();
  fc.assert(
    fc.property(tables, (rows) => {
      const records = rows.map((row, at) => JSON.parse(JSON.stringify({ ...row, id: `r${at}` })));
      const fields = inferDeclarations(workspace.project, 'things', records);
      for (const word of JSON.stringify(fields).match(/(?<="type":")\w+|nullable/g) ?? []) seen.add(word);
      setField(workspace, 'project', ['ownKinds'], [{ name: 'things', fields }]);
      workspace.transact('Add', (transaction) =>
        records.forEach((record) => transaction.create(`things/${record.id}.json`, record)),
      );
      const ids = records.map(({ id }) => `\`${id}\``);
      const errors = workspace.project.problems.filter(
        ({ severity, code, message }) =>
          severity === 'error' &&
          (code !== 'dangling-reference' || ids.some((id) => message.startsWith(`No thing ${id}`))),
      );
      while (workspace.undo().outcome === 'done');
      expect(errors).toEqual([]);
    }),
    { seed: 15, numRuns: 200 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['reference', 'map', 'group', 'list', 'choice', 'colour', 'picture', 'nullable']),
  );
});
