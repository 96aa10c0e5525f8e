import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { EXAMPLE, Folder } from '../support/projects';

test('a command says the same with its compiled code, with code that Node refuses, and with none', () => {
  const installed = new Folder().write('package.json', { type: 'module' });
  cpSync(dirname(CLI), installed.path('out/cli'), { recursive: true });
  const caches = readdirSync(dirname(CLI)).filter((name) => name.endsWith('.cache'));
  expect(caches).toContainEqual(expect.stringMatching(/^main\.js/));
  const validate = () => {
    const args = [installed.path('out/cli/lorewright.js'), 'validate', '--project', EXAMPLE];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return { status, stdout, stderr };
  };
  const compiled = validate();
  expect(compiled).toMatchObject({ status: 0, stdout: expect.stringContaining('0 errors'), stderr: '' });
  for (const name of caches) installed.write(`out/cli/${name}`, 'Not compiled code.');
  expect(validate()).toEqual(compiled);
  for (const name of caches) installed.remove(`out/cli/${name}`);
  expect(validate()).toEqual(compiled);
});
