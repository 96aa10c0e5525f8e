/** Inputs that once cost more than their size, each at N and 10 N. Linear growth gives a ratio of at most 10. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { printFile } from '../shared/base/json/edit';
import { CLI, timeProcess } from './commands';
import { rounded } from './statistics';

interface Case {
  n: number;
  /** By path in the project. What is not a text is written as JSON. */
  files(n: number): [string, unknown][];
  args: string[];
  status?: number;
}

const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

const records = (count: number, fields: (at: number) => object): [string, unknown][] =>
  times(count, (at) => [`things/thing_${at}.json`, { id: `thing_${at}`, ...fields(at) }]);

const FIELDS = [
  { key: 'name', type: 'text' },
  { key: 'steps', type: 'list', item: { type: 'number' } },
  { key: 'nextId', type: 'reference', kind: 'things' },
];

const SETTINGS = { formatVersion: 1, ownKinds: [{ name: 'things', fields: FIELDS }] };

const CASES: Record<string, Case> = {
  'import: changed values in a list': {
    n: 1600,
    files: (n) => [
      ...records(1, () => ({ steps: times(n, (at) => at) })),
      ['again.json', [{ id: 'thing_0', steps: times(n, (at) => at + 0.5) }]],
    ],
    args: ['import', 'again.json', '--kind', 'things'],
  },
  'import: spaces in a CSV cell': {
    n: 80_000,
    files: (n) => [['spaces.csv', `id,name\nmoth,a${' '.repeat(n)}b\n`]],
    args: ['import', 'spaces.csv', '--kind', 'things'],
  },
  'import: blank lines in broken JSON (refused)': {
    n: 80_000,
    files: (n) => [['blank.json', `{"id":"moth"}${'\n'.repeat(n)}x`]],
    args: ['import', 'blank.json', '--kind', 'things'],
    status: 1,
  },
  'import: digits in a template string': {
    n: 80_000,
    files: (n) => [['digits.js', `export default [{ id: 'moth', name: \`${'1'.repeat(n)}x\` }];`]],
    args: ['import', 'digits.js', '--kind', 'things'],
  },
  'export: spaces in a module': {
    n: 80_000,
    files: (n) => [
      ['project.json', { ...SETTINGS, exportTargets: [{ name: 'game', out: 'export', format: 'js' }] }],
      ...records(1, () => ({ name: `a${' '.repeat(n)}b` })),
    ],
    args: ['export'],
  },
  'validate: dangling references': {
    n: 2000,
    files: (n) => records(n, (at) => ({ nextId: `thong_${at}x` })),
    args: ['validate'],
    status: 1,
  },
  'sheet: a key for each record (refused)': {
    n: 2000,
    files: (n) => records(n, (at) => ({ [`key${at}`]: at })),
    args: ['sheet', 'things', '--out', 'things.csv'],
    status: 1,
  },
};

function measure(each: Case, n: number): { ms: number; megabytes: number } {
  const root = mkdtempSync(join(tmpdir(), 'lorewright-scaling-'));
  try {
    for (const [path, content] of [['project.json', SETTINGS] as const, ...each.files(n)]) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), typeof content === 'string' ? content : printFile(content));
    }
    return timeProcess(root, [CLI, ...each.args], each.status);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

console.table(
  Object.fromEntries(
    Object.entries(CASES).map(([name, each]) => {
      const [small, large] = [measure(each, each.n), measure(each, 10 * each.n)];
      const row = {
        N: each.n,
        'ms at N': rounded(small.ms),
        'ms at 10 N': rounded(large.ms),
        ratio: rounded(large.ms / small.ms, 1),
        'MB at 10 N': rounded(large.megabytes),
      };
      return [name, row];
    }),
  ),
);
