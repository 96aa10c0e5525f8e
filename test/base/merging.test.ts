import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInKinds } from '../../shared/game';
import { DISCRIMINATORS, mergeTexts } from '../../shared/base/json/merge';
import { applyReplacements } from '../../shared/base/json/retype';
import { replacementsBetween } from '../../shared/base/json/text-diff';

const CLASH = 'a clash';

function merged(base, mine, theirs, prefer?) {
  const [was, ours, others] = [base, mine, theirs].map((v) => JSON.stringify({ v }));
  const { text, clashes } = mergeTexts(was!, ours!, others!, prefer);
  return clashes.length > 0 && !prefer ? CLASH : JSON.parse(text).v;
}

const letters = (text) => (text === CLASH ? text : [...text]);

test('two fields on one line both change', () => {
  expect(mergeTexts('{ "hp": 10, "atk": 3 }', '{ "hp": 12, "atk": 3 }', '{ "hp": 10, "atk": 4 }')).toEqual({
    text: '{ "hp": 12, "atk": 4 }',
    clashes: [],
  });
});

test.for([
  ['a', 'ab', 'ac', 'abc'],
  ['', 'b', 'c', 'bc'],
  ['a', 'ab', 'abc', 'abc'],
  ['a', 'ba', 'ac', 'bac'],
  ['a', 'ab', 'ba', 'ab'],
  ['abc', 'bc', 'ab', 'b'],
  ['ab', 'b', 'bc', 'bc'],
  ['ab', 'abc', 'ba', 'bac'],
  ['aba', 'ba', 'ab', 'b'],
  ['abc', 'xabC', 'yaBc', 'xyaBC'],
  ['ab', 'xaB', 'ayb', 'xayB'],
  ['ab', 'cb', 'abc', CLASH],
  ['ab', 'cb', 'db', CLASH],
  ['ab', 'cbe', 'db', CLASH],
  ['abc', 'bac', 'acb', CLASH],
])('the list [%s], changed to [%s] and to [%s], gives %s', ([base, mine, theirs, result]) => {
  expect(merged(letters(base), letters(mine), letters(theirs))).toEqual(letters(result));
});

test('a list that both sides start has the items of both', () => {
  expect(merged({}, { tags: ['a'] }, { tags: ['b'] })).toEqual({ tags: ['a', 'b'] });
});

test('an item that both sides rewrote is a clash, and never two items', () => {
  const hint = (text) => ({ channel: 'ui', text });
  expect(merged([hint('a')], [hint('b'), hint('new')], [hint('new'), hint('c')])).toBe(CLASH);
  expect(merged([{ itemId: 'pelt' }], [{ itemId: 'fang' }], [{ itemId: 'claw' }])).toBe(CLASH);
  expect(merged(['a', 'b', 'c'].map(hint), ['b', 'A', 'c'].map(hint), ['a', 'c', 'b'].map(hint))).toBe(CLASH);
  expect(merged([], [{ id: 'x', n: 1 }], [{ id: 'x', n: 2 }])).toBe(CLASH);
});

test.for(DISCRIMINATORS)(
  'a changed `%s` clashes with any other change to its group, which is kept whole',
  (key) => {
    const [base, mine, theirs] = [
      { [key]: 'power', value: 10 },
      { [key]: 'power', value: 25 },
      { [key]: 'amplify', value: 10 },
    ];
    expect([merged(base, mine, theirs), merged([base], [theirs], [mine])]).toEqual([CLASH, CLASH]);
    expect([merged(base, mine, theirs, 'mine'), merged(base, mine, theirs, 'theirs')]).toEqual([
      mine,
      theirs,
    ]);
    expect(merged(base, { ...theirs, value: 2 }, { ...theirs, note: 'x' })).toEqual({
      ...theirs,
      value: 2,
      note: 'x',
    });
  },
);

test("a record's own type merges like any field", () => {
  expect(mergeTexts('{"type":"a","hp":1}', '{"type":"b","hp":1}', '{"type":"a","hp":2}')).toEqual({
    text: '{"type":"b","hp":2}',
    clashes: [],
  });
});

test('the merge knows the key of every choice between sorts of group', () => {
  // A set, since a declaration's descriptor holds itself.
  const parts = new Set<any>(builtInKinds.map(({ field }) => field));
  for (const part of parts)
    for (const child of Object.values(part)) if (child && typeof child === 'object') parts.add(child);
  const keys = new Set([...parts].filter(({ type }) => type === 'variants').map(({ tag }) => tag));
  expect(keys).toEqual(new Set(DISCRIMINATORS));
});

test.for([
  ['1.15', '1.10'],
  ['1.1', '1.10'],
  ['"e"', '"\\u00e9"'],
  ['9007199254740992', '9007199254740993'],
  ['[1.0, 2.0]', '[2.0, 3e0, 1.0]'],
])('%s retyped as %s stays as typed, on either side', ([was, typed]) => {
  const file = (value, other) => `{ "value": ${value}, "other": ${other} }`;
  const result = { text: file(typed, 2), clashes: [] };
  expect(mergeTexts(file(was, 1), file(typed, 1), file(was, 2))).toEqual(result);
  expect(mergeTexts(file(was, 1), file(was, 2), file(typed, 1))).toEqual(result);
});

test.for([
  ['an unfinished key', '"hp": 1,', '"hp": 1,\n  "no', {}],
  ['an unfinished value', '"hp": 1,', '"hp": ,', {}],
  ['an open list', '"hp": 1,', '"hp": 1, "tags": ["a", ', {}],
  ['a key after the last field', '"New"', '"New",\n  "no', {}],
  ['a new field and half of the next', '"New"', '"New",\n  "xp": 5,\n  "no', { xp: 5 }],
  ['a missing brace', '}', '', {}],
] as const)('beside %s, either choice keeps the finished changes of both sides', ([, from, to, finished]) => {
  for (const indent of [2, 0]) {
    const base = JSON.stringify({ hp: 1, atk: 3, name: 'Old' }, null, 2);
    const mine = base.replace('Old', 'New').replace(from, to);
    const theirs = JSON.stringify({ hp: 1, atk: 4, name: 'Old' }, null, indent);
    const kept = { text: mine.replace('"atk": 3', '"atk": 4'), clashes: [[]] };
    expect([mergeTexts(base, mine, theirs, 'mine'), mergeTexts(base, theirs, mine, 'theirs')]).toEqual([
      kept,
      kept,
    ]);
    expect(JSON.parse(mergeTexts(base, mine, theirs, 'theirs').text)).toEqual({
      hp: 1,
      atk: 4,
      name: 'New',
      ...finished,
    });
  }
});

test('the replacements between any two texts turn one into the other', () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[],:" \n\r\t\\a1\u00a0\u2028'.split(''), '"a": ') });
  fc.assert(
    fc.property(text, text, (from, to) => applyReplacements(from, replacementsBetween(from, to)) === to),
    { seed: 1, numRuns: 2000 },
  );
});

/** Every item and every written value is unique, so a result can be read back as facts, whatever the merge took them for. */
const BASE = {
  hp: 'hp',
  group: { x: 'x', y: 'y' },
  tags: ['t1', 't2', 't3'],
  slots: ['s1', 's2', 's3'].map((id) => ({ id, x: 'x', y: 'y' })),
  hints: ['h1', 'h2', 'h3'].map((text) => ({ text, x: 'x', y: 'y' })),
};
const LISTS = { tags: (name) => name, slots: (id) => ({ id, x: 'x' }), hints: (text) => ({ text, x: 'x' }) };
const nameOf = (item) => item.id ?? item.text ?? item;

function factsOf(record) {
  const facts = new Map<string, unknown>([['hp', record.hp]]);
  const note = (name, group) => ['x', 'y', 'z'].forEach((key) => facts.set(`${name}.${key}`, group[key]));
  note('group', record.group);
  for (const item of Object.keys(LISTS).flatMap((list) => record[list])) {
    facts.set(nameOf(item), Number(facts.get(nameOf(item)) ?? 0) + 1);
    note(nameOf(item), item);
  }
  return facts;
}

const edits = fc.array(
  fc.record({
    action: fc.constantFrom('set', 'set', 'unset', 'add', 'remove', 'move'),
    list: fc.constantFrom(...Object.keys(LISTS)),
    key: fc.constantFrom('x', 'y', 'z'),
    at: fc.nat(4),
    to: fc.nat(4),
  }),
  { minLength: 1, maxLength: 4 },
);

function edited(side, steps) {
  const record: any = structuredClone(BASE);
  steps.forEach(({ action, list, key, at, to }, step) => {
    const [items, fresh] = [record[list], `${side}${step}`];
    const group = typeof items[at] === 'object' ? items[at] : record.group;
    if (action === 'set' && at === 4) record.hp = fresh;
    else if (action === 'set') group[key] = fresh;
    else if (action === 'unset') delete group[key];
    else if (action === 'add') items.splice(at, 0, LISTS[list](fresh));
    else if (action === 'remove') items.splice(at, 1);
    else items.splice(to, 0, ...items.splice(at, 1));
  });
  return record;
}

/** An item with no id that is swapped for a similar one leaves the same text as rewording it. */
function replacesHint(steps) {
  const actions = steps.filter(({ list }) => list === 'hints').map(({ action }) => action);
  return actions.includes('add') && actions.includes('remove');
}

test('random edits on two sides merge with none lost and none invented, or else clash', () => {
  let clean = 0;
  fc.assert(
    fc.property(edits, edits, (mySteps, theirSteps) => {
      const [mine, theirs] = [edited('mine', mySteps), edited('theirs', theirSteps)];
      fc.pre(!replacesHint(mySteps) && !replacesHint(theirSteps));
      const result = merged(BASE, mine, theirs);
      if (result === CLASH) return;
      clean++;
      const [base, my, their, got] = [BASE, mine, theirs, result].map(factsOf);
      for (const name of new Set([base!, my!, their!, got!].flatMap((facts) => [...facts.keys()]))) {
        const changes = [my!.get(name), their!.get(name)].filter((fact) => fact !== base!.get(name));
        for (const wanted of changes.length > 0 ? changes : [base!.get(name)])
          if (got!.get(name) !== wanted)
            throw new Error(`${name} is ${String(got!.get(name))}, and should be ${String(wanted)}`);
      }
      // Two items that stand in one order on both sides, and in the base, stay in it.
      for (const list of Object.keys(LISTS)) {
        const [was, ours, others, now] = [BASE, mine, theirs, result].map((each) => each[list].map(nameOf));
        const isBefore = (order, a, b) => order.includes(a) && order.indexOf(a) < order.indexOf(b);
        for (const [at, a] of now.entries())
          for (const b of now.slice(at + 1))
            if (isBefore(ours, b, a) && isBefore(others, b, a) && isBefore(was, b, a))
              throw new Error(`${a} and ${b} changed places`);
      }
    }),
    { seed: 13, numRuns: 3000 },
  );
  expect(clean).toBeGreaterThan(2000);
});
