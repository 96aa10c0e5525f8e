import { Ajv } from 'ajv';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, cpSync } from 'node:fs';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, lorewright } from '../support/cli';
import { linkedGame } from '../support/linking';
import { checkout, copyOf, EXAMPLE, Folder } from '../support/projects';

test('validate prints GitHub annotations, with paths from the repository and nothing that could end one', () => {
  const repository = new Folder();
  cpSync(EXAMPLE, repository.path('content'), { recursive: true });
  repository.change('content/monsters/fire_imp.json', (imp) => (imp.biome = '100%\n::error::x'));
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'validate', '--github'], {
    cwd: repository.root,
    encoding: 'utf8',
    env: { ...process.env, GITHUB_WORKSPACE: repository.root },
  });
  expect(status).toBe(1);
  expect(stdout.split('\n').filter((line) => line.startsWith('::error'))).toEqual([
    expect.stringContaining(
      '::error file=content/monsters/fire_imp.json,line=7,col=12,title=biome (not-in-vocabulary)::No biome `100%25 ::error::x`',
    ),
  ]);
});

test("init points VS Code at schemas that fit the project's files, and a refresh keeps the user's settings", () => {
  const folder = new Folder();
  lorewright(folder, 'init', '.');
  const { url } = folder
    .json('.vscode/settings.json')
    ['json.schemas'].find(({ fileMatch }) => fileMatch[0] === '/monsters/**/*.json');
  const isValid = new Ajv().compile(folder.json(url));
  expect([isValid(folder.json('monsters/fire_imp.json')), isValid(folder.json('djinn/flint.json'))]).toEqual([
    true,
    false,
  ]);

  folder.write('.vscode/settings.json', '{\n  // Mine\n  "json.schemas": [{ "url": "mine.json" }]\n}');
  lorewright(folder, 'schemas');
  const once = folder.text('.vscode/settings.json');
  lorewright(folder, 'schemas');
  expect(folder.text('.vscode/settings.json')).toBe(once);
  expect(once).toMatch(/\/\/ Mine.*mine\.json.*monsters\.schema\.json/s);
});

test.skipIf(process.platform === 'win32')("the guide's pre-commit hook checks what is staged", () => {
  const hook = /```sh\n(#!\/bin\/sh[^`]*)```/.exec(new Folder(checkout).text('docs/pipeline.md'))![1]!;
  const repository = new Folder();
  const tools = new Folder().write('npx', `#!/bin/sh\nshift 2\nexec "${process.execPath}" "${CLI}" "$@"\n`);
  const env = { ...process.env, PATH: tools.root + delimiter + process.env.PATH };
  const git = (...args) =>
    spawnSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', '-c', 'commit.gpgsign=false', ...args],
      { cwd: repository.root, env },
    ).status;
  execFileSync('git', ['init', '-q'], { cwd: repository.root });
  chmodSync(tools.path('npx'), 0o755);
  chmodSync(repository.write('.git/hooks/pre-commit', hook).path('.git/hooks/pre-commit'), 0o755);
  cpSync(copyOf().remove('items/wolf_pelt.json').root, repository.path('content'), { recursive: true });
  git('add', '.');
  repository.write('content/items/wolf_pelt.json', { id: 'wolf_pelt', name: 'Pelt' });
  expect(git('commit', '-m', 'Without the item')).toBe(1);
  git('add', '.');
  expect(git('commit', '-m', 'With it')).toBe(0);
  cpSync(linkedGame().root, repository.remove('content').root, { recursive: true });
  git('add', '.');
  expect(git('commit', '-m', 'With linked sources')).toBe(0);
  repository.write('src/data/effects.js', 'export const');
  expect(git('commit', '-am', 'With a broken import')).toBe(1);
});
