import type { Command } from 'commander';
import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { pluralize, quoted } from '../../shared/base/wording';
import { countBySeverity } from '../../shared/core/problems/problem';
import { Workspace } from '../../shared/core/workspace/workspace';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { GameDisk } from '../../shared/node/game-disk';
import { pathFrom, slashed } from '../../shared/node/inside';
import { pictureFinder } from '../../shared/node/pictures';
import { respond, rootOf } from '../support/context';
import { printLine } from '../support/output';
import { saveAll } from '../support/workspace';

interface Options {
  kind: string;
  from?: string;
  id?: string;
}

/** A path is taken from the working folder, or else from the project. Only links above the game are resolved. */
function placeOf(given: string, root: string, boundary: string): string {
  const path = [resolve(given), resolve(root, given)].find((each) => existsSync(each)) ?? resolve(given);
  for (let top = path; top !== resolve(top, '..'); top = resolve(top, '..'))
    if (existsSync(top) && slashed(realpathSync.native(top)) === boundary)
      return resolve(boundary, relative(top, path));
  return path;
}

async function link(given: string, { kind, from, id }: Options, command: Command): Promise<void> {
  const { addLinks, countOf, proposeLink } = await import('../../shared/tools/links/new-link');
  const root = rootOf(command);
  const [port, disk] = [diskPort(root), new GameDisk(root)];
  const workspace = await Workspace.open(port, builtInKinds);
  const { project } = workspace;
  const file = pathFrom(root, placeOf(given, root, disk.boundary)) || '.';
  const proposed = await proposeLink(
    project,
    disk,
    { kind, file, from, idField: id },
    pictureFinder(root, file),
  );
  workspace.transact('Link', (transaction) => addLinks(transaction, project, [proposed]));
  await saveAll(workspace);

  const { source, declaration } = proposed;
  const records = (await port.withLinks((linked) => countOf(linked, source))) ?? 0;
  respond(command, { linked: [{ kind, file: source.file, from: source.from ?? null, records }] }, () => {
    printLine(
      `Linked ${pluralize(records, 'record')} of ${source.file} as ${declaration ? 'the new kind ' : ''}${quoted(kind)}.`,
    );
    const { error, warning } = countBySeverity(project.problems);
    if (error + warning > 0)
      printLine(
        `The project has ${pluralize(error, 'error')} and ${pluralize(warning, 'warning')}. \`lorewright validate\` lists them.`,
      );
  });
}

export function addCommand(program: Command): void {
  program
    .command('link')
    .description("edit data in the game's own JS, TS or JSON file, in place")
    .argument('<file>', 'a file, or a folder with one record a file')
    .requiredOption('--kind <kind>', 'the kind of its records; a new one is declared, with inferred fields')
    .option('--from <name>', 'the export or key that holds the records')
    .option('--id <field>', 'the field that holds the id')
    .action(link);
}
