import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sameJson } from '../../schemas/base/json-value';
import { readTypedNumber } from '../../shared/base/typed-number';
import { insertItem, moveItem, removeValue, renameKey, setValue } from '../../shared/base/json/edit';
import { decode, encode, ENCODINGS } from '../../shared/base/json/encoding';
import { mergeTexts } from '../../shared/base/json/merge';
import { parseJson } from '../../shared/base/json/parse';
import { patchText } from '../../shared/base/json/patch';
import { replacementBetween, retype } from '../../shared/base/json/retype';

const HAND_WRITTEN =
  '{\r\n\t"b": 1.10,\r\n\t"a": "\\u00e9",\r\n\t"list": [\r\n\t\t{ "id": "x", "at": 1e1 },\r\n\t\t{ "id": "y", "at": 2 }\r\n\t]\r\n}';

test.for([
  ['a value', (text) => setValue(text, ['list', 1, 'at'], 3), '"at": 2', '"at": 3'],
  ['a new key', (text) => setValue(text, ['c'], true, ['b']), '1.10,', '1.10,\r\n\t"c": true,'],
  ['a new group', (text) => setValue(text, ['g', 'n'], 1), '\t]', '\t],\r\n\t"g": {\r\n\t\t"n": 1\r\n\t}'],
  [
    'a new item',
    (text) => insertItem(text, ['list'], 2, { id: 'z', at: 3 }),
    '2 }',
    '2 },\r\n\t\t{"id": "z", "at": 3}',
  ],
  ['a removal', (text) => removeValue(text, ['a']), '"a": "\\u00e9",\r\n\t', ''],
  ['a renamed key', (text) => renameKey(text, ['a'], 'z'), '"a"', '"z"'],
  ['a key renamed onto another', (text) => renameKey(text, ['a'], 'b'), '', ''],
  [
    'a move',
    (text) => moveItem(text, ['list'], 1, 0),
    /(\{ "id": "x".*?\})(.*)(\{ "id": "y".*?\})/s,
    '$3$2$1',
  ],
] as const)('%s changes only its own part of a hand-written file', ([, edit, from, to]) => {
  expect(edit(HAND_WRITTEN)).toBe(HAND_WRITTEN.replace(from, to));
});

const json = fc
  .jsonValue({ maxDepth: 3, stringUnit: 'binary' })
  .map((value) => JSON.parse(JSON.stringify(value)));

test('patching any text towards any value gives that value, in any layout', () => {
  fc.assert(
    fc.property(json, json, fc.constantFrom('', '  ', '\t'), (from, to, indent) => {
      return sameJson(
        parseJson(patchText(JSON.stringify({ v: from }, null, indent), { v: from }, { v: to })).value,
        { v: to },
      );
    }),
    { numRuns: 400 },
  );
});

test('any text survives any number of trips through an edit and each encoding', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('0f', '007', '1e5', 'C:\\new\\"x"', '🐉', '\ud83d', '$&', '\u2028', 'a: b'),
  );
  fc.assert(
    fc.property(text, fc.constantFrom(...ENCODINGS), (typed, encoding) => {
      let file = setValue('{ "n": 0 }', ['text'], typed);
      for (const n of [1, 2, 3]) {
        const read = decode(encode(setValue(file, ['n'], n), encoding));
        expect(read).toEqual({ text: expect.any(String), encoding });
        file = read.text;
      }
      expect(parseJson(file).value).toEqual({ n: 3, text: typed });
    }),
    { numRuns: 200 },
  );
});

test('typing in a file with mixed line endings leaves the other lines as they are', () => {
  expect(retype('a\r\nb\nc\rd', 'a\nb\ncX\nY\nd')).toBe('a\r\nb\ncX\r\nY\rd');
});

const merge = (base, mine, theirs) => {
  const { text, clashes } = mergeTexts(JSON.stringify(base), JSON.stringify(mine), JSON.stringify(theirs));
  return clashes.length > 0 ? { clashes } : JSON.parse(text);
};
const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id, n: 1 }));

test('a merge takes different fields from both sides, and lists a field that both changed', () => {
  expect(merge({ x: 1, y: 1, z: 1 }, { x: 2, y: 1 }, { x: 1, y: 2, z: 1, w: 1 })).toEqual({
    x: 2,
    y: 2,
    w: 1,
  });
  expect(merge({ x: 1 }, { x: 2 }, { x: 2, y: 1 })).toEqual({ x: 2, y: 1 });
  expect(merge({ g: { x: 1 } }, { g: { x: 2 } }, { g: { x: 3 } })).toEqual({ clashes: [['g', 'x']] });
  expect(merge({ x: 1 }, { x: 2 }, {})).toEqual({ clashes: [['x']] });
});

test('an edit to a list item follows it when the other side reorders the list, and clashes when it was removed', () => {
  expect(merge([a, b], [{ ...a, n: 2 }, b], [c, b, a])).toEqual([c, b, { ...a, n: 2 }]);
  expect(merge([{ n: 1 }, { n: 2 }], [{ n: 2 }, { n: 1 }], [{ n: 1, m: 1 }, { n: 2 }])).toEqual([
    { n: 2 },
    { n: 1, m: 1 },
  ]);
  expect(merge([a, b], [{ ...a, n: 2 }, b], [b])).toEqual({ clashes: [[]] });
  expect(merge([a], [a, b], [a, c])).toEqual([a, b, c]);
});

test.for([
  ['1,15', undefined, 1.15],
  ['1.150', undefined, 1.15],
  ['0,150', undefined, 0.15],
  [' -2,5 ', undefined, -2.5],
  ['1,234,567', undefined, 1234567],
  ['1,234.5', undefined, 1234.5],
  ['1.234,5', undefined, 1234.5],
  ['5 000', undefined, 5000],
  ['0,7%', 'chance', 0.007],
  ['15%', '%', 15],
] as const)('typing %j (unit %s) gives %d', ([typed, unit, value]) => {
  expect(readTypedNumber(typed, unit)).toEqual({ state: 'number', value });
});

test('an edit never lands on the item that took its place', () => {
  expect(merge([a, b], [a, { ...b, n: 9 }], [a, c])).toEqual({ clashes: [[]] });
  const [pelt, fang] = [
    { itemId: 'pelt', weight: 1 },
    { itemId: 'fang', weight: 1 },
  ];
  expect(
    merge(
      [pelt, fang],
      [{ ...pelt, chance: 1 }, fang],
      [
        { ...fang, weight: 2 },
        { itemId: 'claw', weight: 1 },
      ],
    ),
  ).toEqual({ clashes: [[]] });
  expect(merge([pelt, fang], [pelt, { ...fang, chance: 1 }], [{ ...fang, weight: 2 }])).toEqual([
    { ...fang, weight: 2, chance: 1 },
  ]);
});

test('a replacement never splits an emoji', () => {
  expect(replacementBetween('a😀b', 'a😁b')).toEqual({ start: 1, end: 3, text: '😁' });
  expect(replacementBetween('\ud83d\ude00', '\ud83e\ude00')).toEqual({
    start: 0,
    end: 2,
    text: '\ud83e\ude00',
  });
});

test('5,000 is ambiguous, and what is no number is never taken for one', () => {
  expect(readTypedNumber('5,000')).toEqual({ state: 'ambiguous', readings: [5, 5000] });
  for (const typed of ['0x10', '1,2,3', '12abc', '-', ',', '1e999', '5%', '1 2', '99999999999999999999'])
    expect(readTypedNumber(typed)).toEqual({ state: 'invalid' });
});
