import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { mergeByField, settledFor } from '../../shared/base/json/clashes';
import { readMarkers } from '../../shared/base/json/markers';
import { mergeTexts } from '../../shared/base/json/merge';
import { lorewright } from '../support/cli';
import { copyOf, Folder } from '../support/projects';
import { git } from '../support/repository';

const effect = (type, value) => `{ "effects": [{ "type": "${type}", "value": ${value} }] }\n`;
const list = (...items) => `{ "tags": ${JSON.stringify(items)} }\n`;
const CLASH = undefined;
const TABLE = {
  fields: [
    '{ "hp": 10, "atk": 3 }\n',
    '{ "hp": 12, "atk": 3 }\n',
    '{ "hp": 10, "atk": 4 }\n',
    /^{ "hp": 12, "atk": 4 }\n$/,
  ],
  additions: [list('a'), list('a', 'b'), list('a', 'c'), /\["a",\s*"b",\s*"c"\]|\["a",\s*"c",\s*"b"\]/],
  doubled: [list('a', 'b'), list('c', 'b'), list('a', 'b', 'c'), CLASH],
  retyped: [effect('power', 10), effect('power', 25), effect('amplify', 10), CLASH],
  spelling: [
    '{ "a": 1.15, "b": 1 }\n',
    '{ "a": 1.10, "b": 1 }\n',
    '{ "a": 1.15, "b": 2 }\n',
    /^{ "a": 1.10, "b": 2 }\n$/,
  ],
} as Record<string, [string, string, string, RegExp | undefined]>;

/** A repository with a project in `my content`, on a branch `ours` that has parted from `theirs`. */
function parted(
  files: Record<string, [string, string, string, ...unknown[]]>,
  prepare = (_folder: Folder) => {},
) {
  const folder = new Folder().write('my content/project.json', { formatVersion: 1 });
  const commit = (version: number) => {
    for (const [path, versions] of Object.entries(files)) folder.write(path, versions[version]);
    git(folder, 'add', '-A');
    git(folder, 'commit', '-qm', `Version ${version}`);
  };
  git(folder, 'init', '-qb', 'theirs');
  for (const [path, [base]] of Object.entries(files)) folder.write(path, base);
  expect(lorewright(folder, 'setup-git', '--project', 'my content').status).toBe(0);
  prepare(folder);
  commit(0);
  git(folder, 'branch', 'ours');
  commit(2);
  git(folder, 'checkout', '-q', 'ours');
  commit(1);
  return folder;
}

const attempt = (folder: Folder, command: string) =>
  spawnSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', command, 'theirs'], {
    cwd: folder.root,
    encoding: 'utf8',
  });
const inProject = Object.fromEntries(
  Object.entries(TABLE).map(([name, row]) => [`my content/items/${name}.json`, row]),
);

describe('the table of merges', () => {
  test.each(['merge', 'rebase'])('holds through git %s', (command) => {
    const folder = parted(inProject);
    expect(attempt(folder, command).status).toBe(1);
    const unmerged = git(folder, 'diff', '--name-only', '--diff-filter=U').trim().split('\n');
    expect(unmerged).toEqual(['my content/items/doubled.json', 'my content/items/retyped.json']);
    for (const [path, [, ours, theirs, wanted]] of Object.entries(inProject)) {
      const sides = readMarkers(folder.text(path));
      if (wanted) expect(folder.text(path)).toMatch(wanted);
      else
        expect([sides.mine, sides.theirs].map((text) => JSON.parse(text))).toEqual(
          expect.arrayContaining([JSON.parse(ours), JSON.parse(theirs)]),
        );
    }
  });

  test.each(Object.entries(TABLE))('holds in the editor: %s', (_name, [base, mine, theirs, wanted]) => {
    const { text, clashes } = mergeTexts(base, mine, theirs);
    expect(clashes.length).toBe(wanted ? 0 : 1);
    expect(text).toMatch(wanted ?? /./);
  });
});

test("where Lorewright is missing, git's own merge marks the clash", () => {
  const path = 'my content/items/fields.json';
  const folder = parted({ [path]: TABLE.fields }, (each) => {
    const command = git(each, 'config', 'merge.lorewright.driver').trim();
    git(each, 'config', 'merge.lorewright.driver', command.replaceAll('lorewright', 'no-such-program'));
  });
  expect(attempt(folder, 'merge').status).toBe(1);
  expect(folder.text(path)).toMatch(/^<{7} ours\n.*12.*\n={7}\n.*4.*\n>{7} theirs/);
});

test("where Lorewright crashes, git's own merge marks the clash", () => {
  const path = 'my content/items/fields.json';
  const folder = parted({ [path]: TABLE.fields }, (each) => {
    const command = git(each, 'config', 'merge.lorewright.driver').trim();
    git(each, 'config', 'merge.lorewright.driver', command.replaceAll(' merge-driver ', ' --broken '));
  });
  expect(attempt(folder, 'merge').status).toBe(1);
  expect(folder.text(path)).toMatch(/^<{7} ours\n.*12.*\n={7}\n.*4.*\n>{7} theirs\n$/);
});

const merged = (...versions: unknown[]) => {
  const [base = '', mine = '', theirs = ''] = versions.map((each) => JSON.stringify(each));
  const { text, clashes } = mergeTexts(base, mine, theirs);
  return clashes.length > 0 ? CLASH : JSON.parse(text);
};

test.each([
  ['[5, 10]', '[10, 20]', '[5, 12]', CLASH],
  ['[5, 10]', '[10, 15]', '[3, 5]', CLASH],
  ['[10, 20, 30]', '[20, 30, 40]', '[10, 20, 35]', CLASH],
  ['[10, 20, 30]', '[20, 30, 40]', '[10, 20, 35, 50]', CLASH],
  ['[5, 10]', '[6, 10]', '[5, 12]', [6, 12]],
  ['[1, 2]', '[2, 1]', '[1, 2, 3]', [2, 1, 3]],
  ['[1]', '[1, 2]', '[1, 3]', [1, 2, 3]],
])(
  'a number that is retuned to its neighbour’s value has not moved: %s, %s, %s',
  (base, mine, theirs, wanted) => {
    expect(merged(...[base, mine, theirs].map((each) => ({ n: JSON.parse(each) })))?.n).toEqual(wanted);
  },
);

test.each(['key', 'name', 'text'])('two additions with one `%s` clash, and are not doubled', (key) => {
  const adding = (label, n) => ({ list: [{ [key]: label, n }] });
  expect(merged({ list: [] }, adding('a', 1), adding('a', 2))).toBe(CLASH);
  expect(merged({ list: [] }, adding('a', 1), adding('b', 1)).list).toHaveLength(2);
});

describe('two edits of a translation', () => {
  const base = { record: 'a', kind: 'items', field: 'lines[0]', marks: 'm', source: 'Old', text: 'Vieux' };
  const either = (one, other) => [merged(base, one, other), merged(base, other, one)];

  test('a wording is not confirmed by someone who never saw it', () => {
    const reworded = { ...base, text: 'Ancien' };
    expect(either({ ...base, source: 'New' }, reworded)).toEqual([reworded, reworded]);
  });

  test('a designer who moves its text and a translator who mends it do not clash', () => {
    const moved = { ...base, field: 'lines[2]', marks: 'designer' };
    const wanted = { ...moved, source: 'New', text: 'Neuf' };
    expect(either(moved, { ...base, marks: 'translator', source: 'New', text: 'Neuf' })).toEqual([
      wanted,
      wanted,
    ]);
  });

  test('two wordings clash', () => {
    expect(either({ ...base, text: 'Ancien' }, { ...base, text: 'Âgé' })).toEqual([CLASH, CLASH]);
  });
});

test("a manifest's clashing hash stays ours, with word to export again", () => {
  const manifest = (...digits) =>
    JSON.stringify({
      formatVersion: 1,
      files: { 'a.json': digits[0].repeat(64), 'b.json': digits[1].repeat(64) },
    });
  const folder = parted({
    'game/data/manifest.json': [manifest('0', '0'), manifest('1', '0'), manifest('2', '2')],
  });
  const { status, stderr } = attempt(folder, 'merge');
  expect([status, stderr, folder.text('game/data/manifest.json')]).toEqual([
    0,
    expect.stringContaining('export again'),
    manifest('1', '2'),
  ]);
});

function drive(base, ours, theirs) {
  const folder = new Folder().write('base', base).write('ours', ours).write('theirs', theirs);
  return {
    status: lorewright(folder, 'merge-driver', 'base', 'ours', 'theirs').status,
    text: folder.text('ours'),
  };
}

test('a file that is not JSON is merged by lines, and never resolved to one side', () => {
  expect(drive('a\nb\nc\n', 'A\nb\nc\n', 'a\nb\nC\n')).toEqual({ status: 0, text: 'A\nb\nC\n' });
  expect(drive('{"a": 1}\n', '{"a": 2}\n', '{"a": \n')).toEqual({
    status: 1,
    text: expect.stringMatching(/^<{7}/),
  });
});

test('a file as Windows saves it keeps its mark and its line endings', () => {
  const saved = (a, b) => `\uFEFF{\r\n  "a": ${a},\r\n  "b": ${b}\r\n}\r\n`;
  expect(drive(saved(1, 1), saved(2, 1), '{"a":1,"b":2}')).toEqual({ status: 0, text: saved(2, 2) });
  expect(drive(saved(1, 1), saved(2, 1), saved(3, 1)).text).not.toMatch(/[^\r]\n/);
});

test('setup-git adds its lines once, and at the top of a repository names only the project', () => {
  const folder = copyOf().write('.gitattributes', '*.png binary');
  expect(lorewright(folder, 'setup-git').status).toBe(2);
  git(folder, 'init', '-q');
  expect([1, 2].map(() => lorewright(folder, 'setup-git', '--json').json.added.length > 0)).toEqual([
    true,
    false,
  ]);
  const attributes = git(
    folder,
    'check-attr',
    'merge',
    'monsters/a/b.json',
    'translations.fr/items/x.json',
    'package.json',
    'a.png',
  );
  expect(attributes.match(/\w+$/gm)).toEqual(['lorewright', 'lorewright', 'unspecified', 'unset']);
});

describe('settling field by field', () => {
  const [base, mine, theirs] = [
    '{"a": 1, "b": [{"id": "x", "n": 1}], "c": 1}',
    '{"a": 2, "b": [{"id": "y"}, {"id": "x", "n": 2}]}',
    '{"a": 3, "b": [{"id": "x", "n": 3}], "c": 1.50}',
  ];

  test('each clash says what it was, and takes its own value', () => {
    const merge = mergeByField(base, mine, theirs)!;
    expect(merge.clashes).toEqual([
      { path: ['a'], base: '1', mine: '2', theirs: '3' },
      { path: ['c'], base: '1', mine: undefined, theirs: '1.50' },
      { path: ['b', 1, 'n'], base: '1', mine: '2', theirs: '3' },
    ]);
    expect(merge.settle(['2', '1.50', '3']).replace(/\s/g, '')).toBe(
      '{"a":2,"b":[{"id":"y"},{"id":"x","n":3}],"c":1.50}',
    );
    expect(JSON.parse(settledFor(merge, 'mine'))).toEqual(JSON.parse(mine));
  });

  test('without a base, every difference is a clash', () => {
    expect(mergeByField(undefined, mine, theirs)!.clashes.map(({ path }) => path)).toEqual([
      ['a'],
      ['b'],
      ['c'],
    ]);
  });
});
