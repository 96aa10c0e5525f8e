import type { Command } from 'commander';
import { resolve } from 'node:path';
import { Failure, messageOf } from '../../shared/failure';
import { builtInKinds } from '../../shared/kinds';
import { Queue } from '../../shared/queue';
import { counted, listed } from '../../shared/wording';
import { readProject, respond, rootOf, wantsJson } from '../context';
import { printFailure, printLine } from '../output';

interface Options {
  out: string;
  check?: boolean;
  watch?: boolean;
}

async function exportOnce(root: string, { out, check }: Options, command: Command): Promise<void> {
  const { exportProject } = await import('../../shared/node/export-project');
  const result = await exportProject(await readProject(root), root, resolve(out), check ? 'check' : 'write');
  const changed = result.files.filter(({ change }) => change !== 'unchanged').map(({ name }) => name);
  if (check && changed.length > 0)
    throw new Failure(`${out} is stale: an export would change ${listed(changed, 'and')}.`);
  respond(command, result, () => {
    printLine(
      changed.length === 0
        ? `${out} is up to date.`
        : `Exported to ${out}: ${counted(changed.length, 'file')} changed (${changed.join(', ')}).`,
    );
  });
}

async function exportOnChange(root: string, options: Options, command: Command): Promise<void> {
  const { watchProject } = await import('../../shared/node/watcher');
  const queue = new Queue();
  // The watcher's first report comes once it is listening, and makes the first export.
  const watcher = watchProject(
    root,
    builtInKinds.map(({ name }) => name),
    () => {
      void queue
        .run(() => exportOnce(root, options, command))
        .catch((error: unknown) => {
          const failure = error instanceof Failure ? error : new Failure(messageOf(error));
          printFailure(failure, wantsJson(command));
          if (failure.blame !== 'call') return;
          process.exitCode = 2;
          void watcher.close();
        });
    },
  );
  printLine('Watching for changes. Stop with Ctrl+C.', process.stderr);
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('validate, then write the JSON that a game loads')
    .requiredOption('--out <dir>', 'the folder to write to')
    .option('--check', 'write nothing, and exit 1 when the folder is stale')
    .option('--watch', 'export again whenever the project changes')
    .action((options: Options, command: Command) =>
      (options.watch ? exportOnChange : exportOnce)(rootOf(command), options, command),
    );
}
