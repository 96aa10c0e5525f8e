import type { Command } from 'commander';
import { accessSync, constants, realpathSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../../shared/base/failure';
import { extensionOf } from '../../shared/tools/sources/source-files';
import { changeFiles } from '../../shared/node/change-files';
import { sheetBytes } from '../../shared/node/sheet-file';
import { versionOnDisk } from '../../shared/node/steps';
import { causeOf } from '../../shared/node/system-errors';
import { pluralize, quoted } from '../../shared/base/wording';
import { readProject, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';

async function writeOut(out: string, bytes: Uint8Array): Promise<void> {
  try {
    const present = statSync(out, { throwIfNoEntry: false });
    // A pipe or a device has no old content to keep, and must not be replaced by a file.
    if (present && !present.isFile()) return writeFileSync(out, bytes);
    if (present) accessSync(out, constants.W_OK);
    const target = present ? realpathSync.native(out) : resolve(out);
    await changeFiles([{ target, before: versionOnDisk(target), content: bytes }], []);
  } catch (error) {
    throw new Failure(`${out} was not written: ${causeOf(error)}.`, 'call');
  }
}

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
