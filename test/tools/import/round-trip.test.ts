import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { things } from '../../support/new-kinds';

const RUNS = { seed: 15, numRuns: 40 };

const textId = fc.oneof(
  fc.stringMatching(/^[a-z][a-z0-9_-]{0,8}$/),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 8 }),
  fc.constantFrom(
    'Mill',
    'mill',
    'Salt Mine',
    '火の剣',
    'con',
    '007',
    '12',
    'a/b',
    '..',
    '__proto__',
    '$x',
    'id',
  ),
);
const anyId = fc.oneof(textId, fc.integer({ min: -3, max: 30 }), fc.maxSafeInteger());
const plain = fc.oneof(
  fc.string(),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
  fc.constantFrom(0.25, 1e21, '1.10'),
);
const key = fc.constantFrom('hp', 'name', 'stats', 'drops', 'Max HP', '力');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    plain,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value'), { maxKeys: 3 }),
  ),
}));
const fields = fc.dictionary(key, value, { maxKeys: 4 });
const rows = <Id>(id: fc.Arbitrary<Id>) =>
  fc.uniqueArray(fc.tuple(id, fields), { minLength: 1, maxLength: 6, selector: ([each]) => String(each) });

/** Compared as text, so that types and order count. The same file again must change nothing. */
async function expectRoundTrip(table: object, isYaml: boolean, idField?: string) {
  const project = await things();
  const files = isYaml ? { 'in.yaml': stringify(table) } : { 'in.json': JSON.stringify(table) };
  expect(await project.take(files, { idField })).toMatchObject({ refused: undefined, skipped: [] });
  const exported = project.exported({ shape: Array.isArray(table) ? 'array' : 'byId' });
  expect(JSON.stringify(exported)).toBe(JSON.stringify(table));
  expect(await project.take(files)).toMatchObject({
    refused: undefined,
    added: [],
    changed: [],
    skipped: [],
  });
}

test('a list with any ids, in any field, goes out as it came', () =>
  fc.assert(
    fc.asyncProperty(rows(anyId), fc.constantFrom('id', 'ID', 'slug'), fc.boolean(), (all, field, isYaml) =>
      expectRoundTrip(
        all.map(([id, rest]) => ({ ...rest, [field]: id })),
        isYaml,
        field === 'slug' ? field : undefined,
      ),
    ),
    RUNS,
  ));

test('records that are known by their keys alone go out as they came', () =>
  fc.assert(
    fc.asyncProperty(rows(textId), fc.boolean(), (all, isYaml) =>
      expectRoundTrip(Object.fromEntries(all), isYaml),
    ),
    RUNS,
  ));

test('records that are known by position go out as they came', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fields, { minLength: 1, maxLength: 12 }), fc.boolean(), (all, isYaml) =>
      expectRoundTrip(all, isYaml),
    ),
    RUNS,
  ));

test('keys that differ from ids, and second keys, go out as they came', () =>
  fc.assert(
    fc.asyncProperty(rows(anyId), fc.boolean(), (all, isYaml) => {
      const entries = all.flatMap(([id, rest], at) => {
        const record = { id, ...rest };
        return [[`key ${at}`], [`key ${at}`, `alias ${at}`]][at % 2]!.map((name) => [name, record]);
      });
      return expectRoundTrip(Object.fromEntries(entries), isYaml);
    }),
    RUNS,
  ));
