import pLimit from 'p-limit';
import type { Command } from 'commander';
import { relative, resolve } from 'node:path';
import { savedTargets } from '../../shared/tools/export/datasets';
import type { ExportResult } from '../../shared/tools/export/request';
import { Failure, messageOf } from '../../shared/base/failure';
import type { Watcher } from '../../shared/node/watcher';
import { loadProject } from '../../shared/core/workspace/load';
import { diskPort } from '../../shared/node/disk-port';
import { foldersOf } from '../../shared/core/project/settings';
import type { Project } from '../../shared/core/project/project';
import { pluralize, formatList } from '../../shared/base/wording';
import { readProject, respond, rootOf, wantsJson } from '../support/context';
import { printFailure, printLine } from '../support/output';

interface Options {
  out?: string;
  target?: string[];
  allowOutside?: true;
  check?: boolean;
  watch?: boolean;
}

const changedIn = ({ files }: ExportResult): string[] =>
  files.filter(({ change }) => change !== 'unchanged').map(({ name }) => name);
const folderOf = ({ out }: ExportResult): string =>
  relative('.', out).startsWith('..') ? out : relative('.', out) || '.';

async function exportOnce(
  project: Project,
  root: string,
  { out, target, allowOutside, check }: Options,
  command: Command,
): Promise<void> {
  const { assertAllowed, exportProject } = await import('../../shared/node/export-project');
  const request = {
    targets: target,
    out: out && resolve(out),
    allowOutside,
    mode: check ? 'check' : 'write',
  } as const;
  const results = await exportProject(project, root, request);
  assertAllowed(results);
  const stale = results.filter((result) => check && changedIn(result).length > 0);
  if (stale.length > 0) {
    throw new Failure(
      stale
        .map(
          (result) =>
            `${folderOf(result)} is stale: an export would change ${formatList(changedIn(result), 'and')}.`,
        )
        .join(' '),
    );
  }
  respond(
    command,
    { exports: results.map(({ foreign: _foreign, outside: _outside, ...result }) => result) },
    () => {
      for (const result of results) {
        const changed = changedIn(result);
        printLine(
          changed.length === 0
            ? `${folderOf(result)} is up to date.`
            : `Exported to ${folderOf(result)}: ${pluralize(changed.length, 'file')} changed.`,
        );
      }
    },
  );
}

/** The kinds' folders, and wherever the game's own schemas are. */
function inputsOf(project: Project): string[] {
  const isSound = project.settingsEntry?.findings.length === 0;
  const schemas = (isSound ? savedTargets(project) : []).flatMap(({ gameSchemas = {} }) =>
    Object.values(gameSchemas),
  );
  return [
    ...foldersOf(project.settings),
    ...schemas.map((path) => path.replace(/^\.\//, '').split('/')[0] ?? ''),
  ];
}

async function exportOnChange(
  first: Project,
  root: string,
  options: Options,
  command: Command,
): Promise<void> {
  const { watchProject } = await import('../../shared/node/watcher');
  const [queue, port] = [pLimit(1), diskPort(root, { hashed: false })];
  let watching: { inputs: string; watcher: Watcher } | undefined;

  const report = (error: unknown): void => {
    const failure = error instanceof Failure ? error : new Failure(messageOf(error));
    printFailure(failure, wantsJson(command));
    if (failure.blame !== 'call') return;
    process.exitCode = 2;
    void watching?.watcher.close();
  };
  // A watcher's first report comes once it is listening, and makes the first export.
  const follow = async (project: Project): Promise<void> => {
    const game = await port.withLinks((_linked, files) => files.inputs);
    const inputs = JSON.stringify([inputsOf(project), game]);
    if (watching?.inputs === inputs) return;
    void watching?.watcher.close();
    watching = {
      inputs,
      watcher: watchProject(root, inputsOf(project), () => void queue(again).catch(report), game),
    };
  };
  const again = async (): Promise<void> => {
    const { project } = await loadProject(port, first.kinds, 'read');
    await follow(project);
    await exportOnce(project, root, options, command);
  };
  await follow(first);
  printLine('Watching for changes. Stop with Ctrl+C.', process.stderr);
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description(
      "validate, then write what a game loads: the project's export targets, or the plain export to --out",
    )
    .option('--out <dir>', "the folder to write to; with --target, in place of that target's own")
    .option('--target <name...>', 'only these of the saved targets')
    .option('--allow-outside', 'let a saved target use a folder outside the project')
    .option('--check', 'write nothing, and exit 1 when a folder is stale')
    .option('--watch', 'export again whenever the project changes')
    .action(async (options: Options, command: Command) => {
      const root = rootOf(command);
      await (options.watch ? exportOnChange : exportOnce)(await readProject(root), root, options, command);
    });
}
