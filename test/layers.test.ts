import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInKinds } from '../shared/game';
import { checkout, Folder } from './support/projects';

function lint(files: Record<string, string>) {
  const folder = new Folder();
  for (const [name, text] of Object.entries(files)) folder.write(name, text);
  const script = join(checkout, 'scripts/check-imports.js');
  const { status, stderr } = spawnSync(process.execPath, [script], { cwd: folder.root, encoding: 'utf8' });
  return { status, stderr };
}

test('imports that run downwards pass the lint', () => {
  expect(
    lint({ 'shared/tools/a/x.ts': "import { y } from '../../core/b/y';", 'shared/core/b/y.ts': '' }),
  ).toEqual({ status: 0, stderr: '' });
});

test.for([
  [
    'a higher layer',
    { 'shared/core/a/x.ts': "import type { Y } from '../../tools/b/y';", 'shared/tools/b/y.ts': '' },
    'not in a lower layer',
  ],
  [
    'another host',
    { 'cli/x.ts': "await import('../electron/y');", 'electron/y.ts': '' },
    'not in a lower layer',
  ],
  [
    'a built-in kind in a tool',
    {
      'shared/tools/a/x.ts': "import { m } from '../../../schemas/kinds/monsters';",
      'schemas/kinds/monsters.ts': '',
    },
    'a built-in kind',
  ],
  [
    'a ring of three folders',
    {
      'renderer/a/x.ts': "import '../b/x';",
      'renderer/b/x.ts': "import '../c';",
      'renderer/c/index.ts': "export * from '../a/y';",
      'renderer/a/y.ts': '',
    },
    'import each other',
  ],
  [
    'a parent that imports its child',
    { 'renderer/a/x.ts': "import './b/x';", 'renderer/a/b/x.ts': "import '../y';", 'renderer/a/y.ts': '' },
    'import each other',
  ],
  [
    'a ring through sub-folders',
    {
      'renderer/a/one/x.ts': "import '../../b/x';",
      'renderer/b/x.ts': "import '../a/two/x';",
      'renderer/a/two/x.ts': '',
    },
    'import each other',
  ],
] as const)('the lint fails on %s', ([, files, message]) => {
  expect(lint(files)).toEqual({ status: 1, stderr: expect.stringContaining(message) });
});

test('no tool names a built-in kind in a string', () => {
  const names = builtInKinds
    .map(({ name }) => name)
    .filter((name) => !['project', 'expectations'].includes(name));
  const quoted = new RegExp(`['"](${names.join('|')})['"/]`);
  const tools = join(checkout, 'shared/tools');
  const naming = readdirSync(tools, { recursive: true, encoding: 'utf8' }).filter(
    // In a table, `items` is a list's items.
    (file) =>
      file.endsWith('.ts') &&
      !file.startsWith('table') &&
      quoted.test(readFileSync(join(tools, file), 'utf8')),
  );
  expect(naming).toEqual([]);
});
