import type { Command } from 'commander';
import { formatPath } from '../../schemas/base/json-value';
import type { FieldLocation } from '../../shared/core/editing/mentions';
import { recordRename } from '../../shared/core/editing/rename';
import { Failure } from '../../shared/base/failure';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { pluralize, quoted } from '../../shared/base/wording';
import { Workspace } from '../../shared/core/workspace/workspace';
import { namedEntry, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';

const shown = ({ entry, path }: FieldLocation): { file: string; path: string } => ({
  file: entry.draft.path,
  path: formatPath(path),
});

export function addCommand(program: Command): void {
  program
    .command('rename')
    .description('rename a record, its file and every reference to it')
    .argument('<kind>', 'the folder, such as monsters')
    .argument('<old>', 'the id that it has')
    .argument('<new>', 'the id to give it')
    .action(async (kindName: string, from: string, to: string, _options: unknown, command: Command) => {
      const workspace = await Workspace.open(diskPort(rootOf(command)), builtInKinds);
      const { project } = workspace;
      const kind = namedKind(project, kindName);
      const entry = namedEntry(project, kind, from);
      if (entry.hasId && entry.id !== from)
        throw new Failure(
          `${quoted(from)} is an alias of ${quoted(entry.id)}. Rename that, or change $editor.keys in ${entry.draft.path}.`,
          'call',
        );
      const twin = project.catalog
        .recordsWithId(kind.name, from)
        .find((other) => other !== entry && other.id === from);
      if (twin)
        throw new Failure(
          `Both ${entry.draft.path} and ${twin.draft.path} have the id ${quoted(from)}. Change one of them first.`,
        );

      const rename = recordRename(project, entry);
      workspace.transact('Rename', (transaction) => rename.apply(transaction, to));
      const [failure] = await workspace.save();
      if (failure) throw new Failure(failure.message);

      const [rewritten, leftAlone] = [rename.uses.map(shown), rename.leftAlone.map(shown)];
      respond(
        command,
        { kind: kind.name, from, to, file: workspace.documents.pathOf(entry.handle), rewritten, leftAlone },
        () => {
          printLine(`Renamed ${from} to ${to}, with ${pluralize(rewritten.length, 'reference')}.`);
          for (const { file, path } of rewritten) printLine(`  ${file} ${path}`);
          if (leftAlone.length > 0)
            printLine('Left alone, since these fields are not known to be references:');
          for (const { file, path } of leftAlone) printLine(`  ${file} ${path}`);
        },
      );
    });
}
