import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { CLI } from './cli';
import { checkout, type Folder } from './projects';

/** Runs a command whose `at`-th change to the folder is met by a kill or by an error code. */
export function sabotaged(folder: Folder, at: number, how: string, ...args: string[]) {
  return spawnSync(
    process.execPath,
    ['--require', join(checkout, 'test/support/sabotage.cjs'), CLI, ...args],
    {
      cwd: folder.root,
      encoding: 'utf8',
      env: { ...process.env, SABOTAGE_IN: folder.root, SABOTAGE_AT: String(at), SABOTAGE_WITH: how },
    },
  );
}
