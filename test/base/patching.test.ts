import { expect, test } from 'vitest';
import { reword } from '../../shared/base/json/edit';
import { patchText } from '../../shared/base/json/patch';
import { readTypedNumber } from '../../shared/base/typed-number';

const patch = (text: string, to: any) => patchText(text, JSON.parse(text), to);

// At these sizes, work that grows with the square would outlast the test run.
test('A list with 50,000 changed, added or removed values is patched, and what stays keeps its spelling.', () => {
  const numbers = Array.from({ length: 50_000 }, (_, at) => at);
  const textOf = (steps: number[]) => `{ "rate": 1.10, "steps": [${steps.join(', ')}] }`;
  const halves = numbers.map((number) => number + 0.5);
  for (const [from, to] of [
    [numbers, halves],
    [[0], numbers],
    [numbers, [0]],
  ] as [number[], number[]][])
    expect(patch(textOf(from), { rate: 1.1, steps: to })).toBe(textOf(to));
});

test('Keys are added, changed and removed at once, in the layout of their neighbours.', () => {
  const text = '{\r\n\t"a": 1.0,\r\n\r\n\t"b": [{ "x": 1 }],\r\n\t"c": 3\r\n}\r\n';
  expect(patch(text, { first: 0, a: 1, b: [{ x: 2 }, { x: 3 }] })).toBe(
    '{\r\n\t"first": 0,\r\n\r\n\t"a": 1.0,\r\n\r\n\t"b": [{ "x": 2 }, {"x": 3}]\r\n}\r\n',
  );
});

test('A key and the values under it are reworded together, and a key that is taken is left alone.', () => {
  const rewordings = [
    { path: ['a'], isKey: true, value: 'z' },
    { path: ['a', 0], isKey: false, value: 7 },
    { path: ['b'], isKey: true, value: 'c' },
  ];
  expect(reword('{"a":["a"],"b":1,"c":2}', rewordings)).toBe('{"z":[7],"b":1,"c":2}');
});

test('A million digits that end in a letter are no number.', () => {
  expect(readTypedNumber(`${'1'.repeat(1_000_000)}x`)).toEqual({ state: 'invalid' });
});
