import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { copyOf } from '../support/projects';

const onLinux = test.runIf(process.platform === 'linux');

/** `"$@"` in the script is the command line. */
function shell(script: string) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], {
    cwd: copyOf().root,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

onLinux.for([
  'validate --json',
  'validate',
  'export --out out --json',
  'open --no-launch --port 0',
  '--help',
])('`%s` fails when its output cannot be written', (args) => {
  expect(shell(`exec "$@" ${args} > /dev/full`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('lorewright: The output could not be written: the disk is full.\n'),
  });
});

onLinux('output that only partly fits in a file is a failure too', () => {
  expect(shell('trap "" XFSZ; ulimit -f 1; exec "$@" --help > help.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('The output could not be written'),
  });
});

onLinux('a reader that has closed the pipe is no failure, and hides none', () => {
  const piped = (args: string) => shell(`{ "$@" ${args}; echo "exit $?" >&2; } | true`).stderr;
  expect(piped('validate --json')).toBe('exit 0\n');
  expect(piped('export --out out --check --json')).toBe('exit 1\n');
});
