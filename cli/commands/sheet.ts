import type { Command } from 'commander';
import { Failure } from '../../shared/base/failure';
import { extensionOf } from '../../shared/tools/sources/source-files';
import { sheetBytes } from '../../shared/node/sheet-file';
import { pluralize, quoted } from '../../shared/base/wording';
import { readProject, respond, rootOf } from '../support/context';
import { writeOut } from '../support/write-out';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('sheet')
    .description('write a kind as a spreadsheet that import reads back')
    .argument('<kind>', 'the folder, such as monsters')
    .requiredOption('--out <file>', 'a file ending in .csv, .tsv or .xlsx')
    .action(async (name: string, { out }: { out: string }, command: Command) => {
      const format = (['csv', 'tsv', 'xlsx'] as const).find((each) => each === extensionOf(out));
      if (!format) throw new Failure(`${quoted(out)} must end in .csv, .tsv or .xlsx.`, 'call');
      const project = await readProject(rootOf(command));
      const kind = namedKind(project, name);
      const { table, leftOut } = (await import('../../shared/tools/sheets/kind-table')).kindTable(
        project,
        kind,
      );
      await writeOut(out, await sheetBytes(table, format));
      const unreadable = leftOut.map(({ draft }) => draft.path);
      respond(
        command,
        { kind: kind.name, out, rows: table.rows.length, columns: table.header, leftOut: unreadable },
        () => {
          printLine(
            `Wrote ${pluralize(table.rows.length, 'row')} of ${pluralize(table.header.length, 'column')} to ${out}.`,
          );
          for (const path of unreadable) printLine(`${path} cannot be read, and is left out.`);
        },
      );
      if (unreadable.length > 0) process.exitCode = 1;
    });
}
