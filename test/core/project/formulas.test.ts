import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseFormula } from '../../../shared/base/parse-formula';
import { figuresOf } from '../../../shared/core/figures/evaluate';
import { evaluateFormula, formulaResult, readsOf } from '../../../shared/core/project/formula-results';
import { Project } from '../../../shared/core/project/project';
import { builtInKinds } from '../../../shared/game';
import { datasetsOf } from '../../../shared/tools/export/datasets';
import { review } from '../../../shared/tools/review/review';

const HEROES = [
  {
    id: 'ash',
    rarity: 3,
    stats: { hp: 100, atk: 20 },
    gear: 'sword',
    loot: [{ weight: 2 }, {}, { weight: 5 }],
    tags: ['a', 'b'],
  },
  { id: 'birch', rarity: 3, stats: { hp: 60, atk: 30 }, loot: [], tags: ['b'] },
  { id: 'cedar', rarity: 5, stats: { hp: 200 }, gear: 'lost' },
];

function projectWith(
  formulas: Record<string, string>,
  more: object = {},
  heroes: object[] = HEROES,
  exported = false,
) {
  const fields = Object.entries(formulas).map(([key, formula]) => ({
    key,
    type: 'formula',
    formula,
    exported,
  }));
  const files = {
    project: {
      formatVersion: 1,
      external: ['items/lost'],
      ownKinds: [
        { name: 'heroes', singular: 'Hero', fields: [{ key: 'gear', type: 'reference', kind: 'items' }] },
      ],
      ownFields: { heroes: fields },
      ...more,
    },
    'items/sword': { id: 'sword', name: 'Sword', rarity: 4 },
    ...Object.fromEntries(heroes.map((hero: any) => [`heroes/${hero.id}`, hero])),
  };
  return new Project(
    builtInKinds,
    new Map(
      Object.entries(files).map(([name, value]) => [
        name,
        { path: `${name}.json`, text: JSON.stringify(value, null, 2) },
      ]),
    ),
  );
}

const column = ({ catalog }: Project, key: string) =>
  catalog.all('heroes').map((entry) => formulaResult(catalog, entry, key).value);
const problemsIn = (project: Project) =>
  project.problems.map(({ severity, code, file, message }) => `${severity} ${code} ${file}: ${message}`);
const change = (project: Project, id: string, fields: object) => {
  const { handle, draft, value } = project.catalog.find('heroes', id)!;
  project.update(new Map([[handle, { ...draft, text: JSON.stringify({ ...value, ...fields }) }]]));
};

test.for([
  ['stats.hp + stats.atk', [120, 90, null]],
  ['stats.hp - previous.stats.hp', [null, -40, 140]],
  ['gear.rarity', [4, null, null]],
  ["gear == 'sword'", [true, false, false]],
  ['sum(loot.weight)', [7, 0, 0]],
  ['count(loot.weight)', [2, 0, 0]],
  ['avg(loot.weight)', [3.5, null, null]],
  ['loot[2].weight', [5, null, null]],
  ["stats.hp / avg(where(all('heroes'), 'rarity', rarity).stats.hp)", [1.25, 0.75, 1]],
  ["count(where(all('heroes'), 'tags', 'b'))", [2, 2, 2]],
  ["count(where(all('heroes'), 'gear.rarity', 4))", [1, 1, 1]],
  ["median(all('heroes').stats.hp, 80)", [90, 90, 90]],
  ['min(stats.hp, stats.atk)', [20, 30, 200]],
  ['stats.atk ?? -1', [20, 30, -1]],
  ['stats.atk > 25', [false, true, null]],
  ['!stats.atk ? 1 : stats.atk == null', [false, false, 1]],
  ['1 / (rarity - 3)', [null, null, 0.5]],
  ['sqrt(4 - rarity)', [1, 1, null]],
  ['floor(8000 * pow(1.45, rarity))', [24389, 24389, 51277]],
  ['clamp(stats.hp, 70, 150) + round(-0.5) + ceil(0.2) + abs(-1)', [102, 72, 152]],
  ['(previous.it ?? 0) + stats.hp', [100, 160, 360]],
  [
    "constructor ?? __proto__ ?? stats.constructor ?? stats['__proto__'] ?? id.length ?? tags.length",
    [null, null, null],
  ],
] as const)('X1 to X4: %s', ([formula, values]) => {
  expect(column(projectWith({ it: formula }), 'it')).toEqual(values);
});

test("random formulas agree with JavaScript's own arithmetic", () => {
  const { expression } = fc.letrec<{ expression: string }>((tie) => ({
    expression: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('stats.hp', 'rarity', '0.1', '7', '1e3', '2.5', 'true'),
      fc
        .tuple(
          tie('expression'),
          fc.constantFrom(...'+ - * / % < <= > >= == != && ||'.split(' ')),
          tie('expression'),
        )
        .map((parts) => parts.join(' ')),
      fc.tuple(fc.constantFrom('-', '!', ''), tie('expression')).map(([sign, inner]) => `${sign}(${inner})`),
      fc
        .tuple(tie('expression'), tie('expression'), tie('expression'))
        .map(([test, yes, no]) => `${test} ? ${yes} : ${no}`),
    ),
  }));
  const { catalog } = projectWith({});
  const ash = catalog.find('heroes', 'ash')!;
  let compared = 0;
  const agrees = (text: string) => {
    // Dividing by a part that comes to 0 is where the two differ on purpose.
    if (/[/%] [-!]?\(/.test(text)) return;
    // oxlint-disable-next-line typescript/no-implied-eval -- JavaScript itself is the reference
    const expected = new Function('stats', 'rarity', `return ${text}`)(HEROES[0]!.stats, 3);
    expect(evaluateFormula(catalog, ash, parseFormula(text).tree!).value, text).toBe(
      expected === 0 ? 0 : expected,
    );
    compared++;
  };
  fc.assert(fc.property(expression, agrees), { numRuns: 2000 });
  expect(compared).toBeGreaterThan(1000);
});

describe('a faulty formula', () => {
  test.for([
    ['1 +', 'At character 3: Expected expression after +.'],
    ['summ(rarity)', 'At character 1: There is no function `summ`. Did you mean `sum`?'],
    ['2 ** 3', 'At character 3: There is no operator `**`. Use `pow(x, n)`.'],
    ['rarity rarity', 'At character 8: An operator is missing'],
    ['sum(rarity 2)', 'At character 12: An operator is missing'],
    ['rarity;', 'At character 7: Unexpected ";"'],
    ['2 * (rarity,)', 'At character 12: Unexpected ","'],
    ["count(where(all('heroes'), 'gear.rarity', bad))", 'depends on itself'],
    ["id.constructor('x')()", 'Only a function'],
    ['all(id)', 'needs a name in quotes'],
    ['('.repeat(3000), 'at most 2,000 characters'],
    [`${'-'.repeat(500)}1`, 'nested at most'],
    ['bad + 1', 'depends on itself: bad → bad.'],
    ["avg(all('heroes').bad)", 'depends on itself'],
  ] as const)('is an error in the settings, and the others still work: %#', ([formula, message]) => {
    const project = projectWith({ bad: formula, good: 'rarity * 2' });
    expect(project.problems).toMatchObject([
      {
        code: 'bad-formula',
        severity: 'error',
        path: ['ownFields', 'heroes', 0, 'formula'],
        message: expect.stringContaining(message),
      },
    ]);
    expect([column(project, 'bad'), column(project, 'good')]).toEqual([
      [null, null, null],
      [6, 6, 10],
    ]);
  });

  test('names the others of its cycle', () => {
    expect(problemsIn(projectWith({ a: 'b', b: 'previous.a', c: 'a ?? 1' }))).toEqual([
      expect.stringContaining('a → b → a'),
      expect.stringContaining('b → a → b'),
    ]);
  });

  test('that names what no record has is a warning, until one has it', () => {
    const project = projectWith({ it: 'stats.spd', other: "count(all('heros'))" });
    expect(problemsIn(project)).toEqual([
      'warning unknown-name project.json: No hero has `stats.spd`.',
      'warning unknown-name project.json: There is no kind `heros`. Did you mean `heroes`?',
    ]);
    change(project, 'cedar', { stats: { spd: 1 } });
    expect(project.problems).toHaveLength(1);
  });

  test('that would go through a large kind for each of its records is refused, and one that shares its work is not', () => {
    const many = Array.from({ length: 5000 }, (_, at) => ({ id: `h${at}`, rarity: at % 2, hp: at }));
    const formulas = {
      slow: "max(all('heroes').hp, hp)",
      quick: "max(max(where(all('heroes'), 'rarity', rarity).hp), hp)",
      twins: "count(where(all('heroes'), 'hp', hp))",
    };
    const project = projectWith(formulas, {}, many);
    expect(formulaResult(project.catalog, project.catalog.find('heroes', 'h1')!, 'slow')).toEqual({
      value: null,
      refusal: expect.stringContaining('too much work'),
    });
    expect([new Set(column(project, 'quick')), new Set(column(project, 'twins'))]).toEqual([
      new Set([4998, 4999]),
      new Set([1]),
    ]);
  });
});

test('after random edits, every result equals one worked out afresh', () => {
  const formulas = {
    total: 'stats.hp + (gear.rarity ?? 0)',
    share: "total / avg(where(all('heroes'), 'rarity', rarity).total)",
    peers: "count(where(all('heroes'), 'total', total))",
    running: '(previous.running ?? 0) + share',
  };
  const checks = { ownChecks: { heroes: [{ code: 'falls', holds: 'total >= previous.total' }] } };
  const heroes = Array.from({ length: 60 }, (_, at) => ({
    id: `h${at}`,
    rarity: at % 3,
    stats: { hp: at % 7 },
    gear: at % 2 ? 'sword' : 'lost',
  }));
  const everything = (project: Project) => [
    problemsIn(project),
    ...Object.keys(formulas).map((key) => column(project, key)),
  ];
  const edits = fc.array(fc.tuple(fc.nat(59), fc.nat(3), fc.nat(6)), { minLength: 6 });
  const holds = (steps: [number, number, number][]) => {
    const project = projectWith(formulas, checks, heroes);
    for (const [at, way, value] of steps) {
      everything(project);
      if (way === 3)
        project.update(
          new Map([
            [
              'items/sword',
              { path: 'items/sword.json', text: `{"id":"sword","name":"S","rarity":${value}}` },
            ],
          ]),
        );
      else
        change(
          project,
          `h${at}`,
          [{ rarity: value }, { stats: { hp: value } }, { $editor: { order: value } }][way]!,
        );
      const drafts = new Map(Array.from(project.catalog.entries(), ({ handle, draft }) => [handle, draft]));
      expect(everything(project)).toEqual(everything(new Project(builtInKinds, drafts, 'read')));
    }
  };
  fc.assert(fc.property(edits, holds), { numRuns: 10 });
});

test("an own check's problem has its code, severity and the values that broke it, and can be waived", () => {
  const check = {
    code: 'hp-falls',
    holds: 'stats.hp >= previous.stats.hp',
    message: 'Weaker than the one before.',
  };
  const project = projectWith({}, { ownChecks: { heroes: [check] } });
  expect(problemsIn(project)).toEqual([
    'warning hp-falls heroes/birch.json: Weaker than the one before. Here `stats.hp` is 60 and `stats.hp` of `ash` is 100.',
  ]);
  expect(project.problems[0]!.path).toEqual(['stats', 'hp']);
  change(project, 'birch', { $editor: { ignore: ['hp-falls'] } });
  expect(project.problems).toEqual([]);
  expect(problemsIn(projectWith({}, { ownChecks: { heroes: [{ ...check, severity: 'error' }] } }))).toEqual([
    expect.stringMatching(/^error hp-falls/),
  ]);
});

test('a formula is a figure that explains itself and is reviewed', () => {
  const [before, after] = [0, 1].map(() => projectWith({ total: 'stats.hp + gear.rarity' })) as [
    Project,
    Project,
  ];
  const ash = before.catalog.find('heroes', 'ash')!;
  expect(figuresOf(before, ash).get('total')).toMatchObject({ label: 'Total', value: 104 });
  expect(readsOf(before.catalog, ash, ash.kind.formulas!.get('total')!.tree!)).toEqual([
    { value: 100, source: { kind: 'heroes', id: 'ash', path: ['stats', 'hp'] } },
    { value: 'sword', source: { kind: 'heroes', id: 'ash', path: ['gear'] } },
    { value: 4, source: { kind: 'items', id: 'sword', path: ['rarity'] } },
  ]);
  change(after, 'ash', { stats: { hp: 1 } });
  expect(review(before, after).effects).toMatchObject([
    { kind: 'heroes', id: 'ash', figure: 'total', before: 104, after: 5 },
  ]);
});

test('X5 a formula is exported only where it says so', () => {
  const exported = (isExported: boolean) =>
    (
      datasetsOf(projectWith({ total: 'stats.hp + stats.atk' }, {}, HEROES, isExported)).find(
        ({ name }) => name === 'heroes',
      )!.value as any[]
    ).map(({ total }) => total);
  expect([exported(true), exported(false)]).toEqual([
    [120, 90, null],
    [undefined, undefined, undefined],
  ]);
});
