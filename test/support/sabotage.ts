import { once } from 'node:events';
import { join } from 'node:path';
import { CLI, startProcess } from './cli';
import { checkout, copyOf, temporaryFolder, type Folder } from './projects';

/**
 * Starts a command, with a data folder of its own, whose `at`-th change to the folder is met by `how`: see
 * sabotage.cjs. `at` may also name the change, as in `rename monsters/imp.json`.
 */
export function startSabotaged(folder: Folder, at: number | string, how: string, args: string[]) {
  const running = startProcess(
    process.execPath,
    ['--require', join(checkout, 'test/support/sabotage.cjs'), CLI, ...args],
    {
      cwd: folder.root,
      env: {
        ...process.env,
        LOREWRIGHT_DATA_DIR: temporaryFolder(),
        SABOTAGE_IN: folder.root,
        SABOTAGE_AT: String(at),
        SABOTAGE_WITH: how,
      },
    },
  );
  const ended = once(running.child, 'close').then(([status]) => ({ status, output: running.output() }));
  return { ...running, ended };
}

export function sabotaged(folder: Folder, at: number | string, how: string, args: string[]) {
  return startSabotaged(folder, at, how, args).ended;
}

/** Runs a command unhindered on a copy, for the changes that it makes and the files that it leaves. */
export async function rehearse(source: Folder, args: string[]) {
  const folder = copyOf(source.root);
  const { status, output } = await sabotaged(folder, 0, 'list', args);
  if (status !== 0) throw new Error(output);
  return {
    steps: output.match(/(?<=^step ).*/gm) ?? [],
    before: source.snapshot(),
    after: folder.snapshot(),
  };
}

/** Sabotages a fresh copy at each of some steps, two at a time. */
export async function* atEach(source: Folder, steps: number[], how: string, args: string[]) {
  for (let start = 0; start < steps.length; start += 2) {
    yield* await Promise.all(
      steps.slice(start, start + 2).map(async (step) => {
        const folder = copyOf(source.root);
        return { step, folder, ...(await sabotaged(folder, step, how, args)) };
      }),
    );
  }
}
