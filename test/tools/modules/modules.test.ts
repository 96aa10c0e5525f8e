import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readModule } from '../../../shared/tools/modules/read-module';
import { JsonMaker, type Container } from '../../../shared/tools/sources/source-value';
import { Folder } from '../../support/projects';
import { imported, type Files } from '../../support/importing';

/** The value that a module gives `v`, read from memory. */
async function read(code: string) {
  const file = {
    path: '/m.ts',
    name: 'm.ts',
    bytes: new TextEncoder().encode(`${code}\nexport default { v };`),
  };
  const { offered } = await readModule(file, async () => undefined);
  const json: any = new JsonMaker().make(offered.get('default') as Container);
  return 'reason' in json ? { skipped: json.reason } : json.v;
}

const withItem = (setup: string, value: string, others: Files = {}) =>
  imported(
    'items',
    {
      'src/data/items.ts': `${setup}\nexport const ITEMS = [{ id: 'a', name: 'A', v: ${value} },\n{ id: 'b', name: 'B' }];`,
      ...others,
    },
    { from: ['ITEMS'] },
  );

describe('what a module means', () => {
  test.each([
    ['enum E { A, B = 5, C, D = B * 2, F = E.C | 1 } const v = [E.A, E.C, E.D, E["F"]]', [0, 6, 10, 7]],
    ['const enum E { A = "a" } const v = `${E.A}-${1 + 2}\\u0021`', 'a-3!'],
    [
      'const o = { a: { b: [1, 2] } } as const; const { a: { b: [, x] }, c = 9 } = o; const v = [x, c, o.a!.b.length, o.z ?? 4]',
      [2, 9, 2, 4],
    ],
    [
      'const a = { x: 1, y: 2 }; const v = { y: 0, ...a, x: 3, gone: undefined, ...(false && a) } satisfies T',
      { y: 2, x: 3 },
    ],
    [
      'function def<T>(x: T): T { return x } const of = <T,>() => (x: T) => Object.freeze(x); const v = def(of<number>()(<number>1_000))',
      1000,
    ],
    [
      'const v = [...Object.values({ b: 1, 2: 2 }), ...[3].concat([4], 5), Math.floor(7 / 2), ["a", "b"].join(" ")]',
      [2, 1, 3, 4, 5, 3, 'a b'],
    ],
    [
      'let n = 1; const early = n; n = 2; const v: any = { early, n }; v.late = true; Object.assign(v, { more: [] }); v.more.push(n)',
      { early: 1, n: 2, late: true, more: [2] },
    ],
    [
      'const v = [{ n: 1 }]; const by = v.reduce((all, x) => { all[x.n] = x; return all }, {}); const top = v.filter(({ n }) => n).sort()',
      [{ n: 1 }],
    ],
    ['var n = 1; var early = n; var n = 2; var n; var v = v || [early, n]', [1, 2]],
    ['const v = new URL("./a.png", import.meta.url).href', './a.png'],
    [
      'const v = [{ n: 1 }]; const index = {}; for (const x of v) index[x.n] = x; function later() { v.pop() }',
      [{ n: 1 }],
    ],
  ])('%s', async (code, value) => expect(await read(code)).toEqual(value));

  test.each([
    ['const double = (x) => x * 2; const v = double(2)', 'double(2)'],
    ['const tweak = (x) => { x.n++; return x }; const v = tweak({ n: 1 })', 'tweak('],
    ['const E = { A: 1 }; const v = E.B', '`E.B` does not exist'],
    ['const v = ({}).constructor', 'does not exist'],
    ['const v = { get n() { return 1 } }', 'without running'],
    ['const v = { onUse() {} }', 'is a function'],
    ['const v = 1 / 0', 'Infinity'],
    ['const v = 12345678901234567890', 'too long'],
    ['const Math = other(); const v = Math.floor(1.5)', 'without running'],
    ['import { base } from "a-package"; const v = { ...base, n: 1 }', '`a-package` cannot be opened'],
    ['const v = [{ hp: 1 }]; v.forEach((m) => { m.hp *= 2 })', 'changes the data'],
    ['const v = []; function add(x) { v.push(x) } add(1)', 'changes the data'],
    ['let v = 1; if (process.env.HARD) v = 2', 'changes the data'],
    ['const v = { n: 1 }; delete v.n', 'changes the data'],
    ['const v = [{ s: {} }]; for (const { s } of v) s.hp = 1', 'changes the data'],
    ['const v = [{}]; v.find(Boolean).hp = 1', 'changes the data'],
    ['const v = [2, 1]; v.sort()', 'changes the data'],
  ])('%s is not guessed', async (code, reason) => expect((await read(code)).skipped).toContain(reason));

  test('imports, re-exports, index files, JSON, CommonJS and tsconfig aliases are followed', async () => {
    const { record } = await withItem(
      `import { A, renamed, ns } from '@/shared'; import d, * as all from '../shared/b.js'; import j from '~data'; import { C } from './c.cjs'; import art from '@/art/x.png?url';`,
      '[A, renamed, ns.B, d, all.B, j.n, C, art]',
      {
        'tsconfig.json': '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
        'tsconfig.app.json': '{ /* app */ "extends": "./config/base", }',
        'config/base.json': {
          compilerOptions: {
            baseUrl: '..',
            paths: { '@/*': ['missing/*', 'src/*'], '~data': ['data/j.json'] },
          },
        },
        'src/shared/index.ts': `export * from './a'; export { B as renamed } from './b'; export * as ns from './b';`,
        'src/shared/a.ts': `export * from '.'; export const A = 'a';`,
        'src/shared/b.ts': `export const B = 'b'; export default 'd';`,
        'src/data/c.cjs': `const { n } = require('../../data/j.json'); module.exports = { C: n + 1 };`,
        'data/j.json': { n: 1 },
      },
    );
    expect(record('a').v).toEqual(['a', 'b', 'b', 'd', 'b', 1, 2, '@/art/x.png']);
  });

  test.each([
    'module.exports = [{ id: "a", name: "A" }]',
    'module.exports = { a: { name: "A" } }',
    'exports.items = [{ id: "a", name: "A" }]; exports.count = 1',
    'const ITEMS = [{ id: "a", name: "A" }]',
    'window.ITEMS = [{ id: "a", name: "A" }]',
    'export const ITEMS = [{ id: "a", name: "A" }]; export default ITEMS; export const byId = index(ITEMS)',
  ])('%s offers its one item', async (code) => {
    expect((await imported('items', { 'a.js': code })).records()).toEqual([{ id: 'a', name: 'A' }]);
  });

  test('a fault in an imported file is named there, and a part of a list that cannot be read is reported', async () => {
    const broken = await withItem(`import { X } from './x'`, 'X', {
      'src/data/x.ts': '\n\nexport const X = {',
    });
    expect([broken.ids, broken.plan.skipped]).toMatchObject([
      ['b'],
      [{ id: 'a', file: 'src/data/x.ts', line: 3 }],
    ]);
    const partial = await imported('items', {
      'a.js': `export default [{ id: 'a', name: 'A' },\n...more(),\nmake('c')]`,
    });
    expect([partial.ids, partial.plan.skipped]).toMatchObject([['a'], [{ line: 2 }, { line: 3 }]]);
  });

  test('a function from another file that changes what it is handed is noticed', async () => {
    const files = {
      'src/data/tools.ts':
        'export function buff(stats) {\n stats.hp *= 2 }\nexport const check = (stats) => stats.hp > 0',
    };
    const calling = (name: string) =>
      withItem(`import { ${name} } from './tools'; const S = { hp: 1 }; ${name}(S);`, 'S', files);
    expect((await calling('buff')).plan.skipped).toMatchObject([
      { id: 'a', file: 'src/data/tools.ts', line: 2 },
    ]);
    expect((await calling('check')).record('a').v).toEqual({ hp: 1 });
  });

  test('a file that is imported only for what it adds is followed, before the rest', async () => {
    const files = (swords: string) => ({
      'index.js': `import { ITEMS } from './list'; export const ALL = [...ITEMS]; import './swords'; import './a.css';`,
      'list.js': `export const ITEMS = [{ id: 'a', name: 'A' }]; export function add(item) { ITEMS.push(item) }`,
      'swords.js': `import { ITEMS, add } from './list';\n${swords}({ id: 'b', name: 'B' });`,
    });
    expect(await imported('items', files('ITEMS.push'))).toMatchObject({
      ids: ['a', 'b'],
      plan: { skipped: [] },
    });
    expect((await imported('items', files('add'))).plan.skipped).toMatchObject([{ file: 'list.js' }]);
  });

  test('nothing in a module is ever executed', async () => {
    const scratch = new Folder();
    const write = `require('node:fs').writeFileSync(${JSON.stringify(scratch.path('ran'))}, '')`;
    const { ids } = await withItem(
      `import './side'; ${write}; const f = (x) => { ${write}; return x };`,
      'f(1)',
      { 'src/data/side.js': write },
    );
    expect([ids, scratch.has('ran')]).toEqual([['b'], false]);
  });
});

describe('cyclic and explosive input', () => {
  const chain = (first: string, next: (last: string) => string, count = 80) =>
    `const c0 = ${first};\n${Array.from({ length: count }, (_, at) => `const c${at + 1} = ${next(`c${at}`)};`).join('\n')}`;

  test.each([
    ['constants that need each other', 'const x = { y }; const y = { x };', 'x', 'in terms of itself'],
    ['an object that holds itself', 'const x: any = {}; x.x = x;', 'x', 'holds itself'],
    ['a list that doubles by sharing', chain('[1]', (c) => `[${c}, ${c}]`, 40), 'c40', '5 MB'],
    ['a text that doubles', chain('"ab"', (c) => `${c} + ${c}`), 'c80', '5 MB'],
    ['a template that doubles', chain('"ab"', (c) => `\`\${${c}}\${${c}}\``), 'c80', '5 MB'],
    ['deep nesting', chain('1', (c) => `[${c}]`, 5000), 'c5000', '64 levels'],
  ])('%s costs one record', async (_, setup, value, reason) => {
    const { ids, plan } = await withItem(setup, value);
    expect([ids, plan.skipped]).toMatchObject([
      ['b'],
      [{ id: 'a', reason: expect.stringContaining(reason) }],
    ]);
  });

  test('modules that import each other are read, unless their values need each other', async () => {
    const other = {
      'src/data/other.ts': `import { N, LOOP } from './items'; export const M = N + 1; export const BACK = LOOP;`,
    };
    const setup = `import { M, BACK } from './other'; export const N = 1; export const LOOP = BACK;`;
    expect((await withItem(setup, 'M', other)).record('a').v).toBe(2);
    expect((await withItem(setup, 'LOOP', other)).ids).toEqual(['b']);
  });

  test('a list that doubles by spreading, and brackets without end, are refused', async () => {
    expect(
      (
        await withItem(
          chain('[1]', (c) => `[...${c}, ...${c}]`),
          'c80',
        )
      ).refusal,
    ).toContain('100 MB');
    expect((await withItem('', '['.repeat(50_000))).refusal).toContain('nested too deeply');
  });
});

describe('properties', () => {
  test('any JSON value reads back, however it is split into constants and wrapped in types', async () => {
    const disguise = (value: unknown, choices: Iterator<number>, constants: string[]): string => {
      const inner = (each: unknown) => disguise(each, choices, constants);
      let code = JSON.stringify(value);
      if (Array.isArray(value))
        code = `[${value.map((each, at) => (at % 2 ? inner(each) : `...[${inner(each)}]`)).join()}]`;
      else if (value && typeof value === 'object')
        code = `{${Object.entries(value)
          .map(([key, each]) => `[${JSON.stringify(key)}]: ${inner(each)}`)
          .join()}}`;
      const forms = [
        () => code,
        () => `(${code} as const)`,
        () => `same(${code} satisfies unknown)!`,
        () => `c${constants.push(`const c${constants.length + 1} = { at: ${code} };`)}.at`,
      ];
      return forms[choices.next().value]!();
    };
    await fc.assert(
      fc.asyncProperty(
        fc.jsonValue({ maxDepth: 4 }),
        fc.infiniteStream(fc.nat(3)),
        async (value, choices) => {
          fc.pre(!/\d{16}/.test(JSON.stringify(value).replace(/\.\d+/g, '')));
          const constants: string[] = [];
          const code = disguise(value, choices, constants);
          expect(
            JSON.stringify(await read(`const same = (x) => x; ${constants.join('')} const v = ${code};`)),
          ).toBe(JSON.stringify(value));
        },
      ),
      { numRuns: 200 },
    );
  });

  test('arithmetic gives what JavaScript gives', async () => {
    const { sum } = fc.letrec<{ sum: string }>((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: -99, max: 99 }).map((n) => `(${n / 4})`),
        fc
          .tuple(tie('sum'), fc.constantFrom('+', '-', '*', '/', '%', '|', '<<', '&&', '||'), tie('sum'))
          .chain((parts) => fc.constantFrom(parts.join(' '), `(${parts.join(' ')})`)),
      ),
    }));
    const { runInNewContext } = await import('node:vm');
    await fc.assert(
      fc.asyncProperty(sum, async (code) => {
        const expected = runInNewContext(code) + 0;
        expect(await read(`const v = ${code};`)).toEqual(
          Number.isFinite(expected) ? expected : { skipped: expect.stringContaining('JSON cannot hold') },
        );
      }),
    );
  });

  test('constants that refer to each other at random are read exactly when no cycle can be reached', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8 }),
        async (graph) => {
          const expand = (at: number, above: number[]): unknown[] | undefined => {
            const items = above.includes(at)
              ? [undefined]
              : graph[at]!.map((next) => expand(next, [...above, at]));
            return items.includes(undefined) ? undefined : items;
          };
          const code = graph
            .map((targets, at) => `const c${at} = [${targets.map((next) => `c${next}`).join()}];`)
            .join('');
          expect(await read(`${code} const v = c0;`)).toEqual(
            expand(0, []) ?? { skipped: expect.stringContaining('itself') },
          );
        },
      ),
    );
  });
});
