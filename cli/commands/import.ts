import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ImportRequest } from '../support/run-import';

const gather = (value: string, earlier: string[] = []): string[] => [...earlier, value];

function gatherMapping(pair: string, earlier = new Map<string, string>()): Map<string, string> {
  const at = pair.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as "Column=field", or "Column=" to leave one out.');
  return earlier.set(pair.slice(0, at).trim(), pair.slice(at + 1).trim());
}

export function addCommand(program: Command): void {
  program
    .command('import')
    .description(
      'add or update records from JSON, JSON Lines, YAML, JS, TS, CSV, TSV or XLSX; modules are never run',
    )
    .argument('<file...>', 'the files to read, or a folder with one record a file')
    .requiredOption('--kind <kind>', 'the folder that the records go to, such as monsters')
    .option(
      '--from <export name>',
      'the export, top-level key or sheet to take, or "*" for all that fit; may be repeated',
      gather,
    )
    .option('--new-kind', 'declare the kind from the data, with inferred fields')
    .option('--id <field>', 'the field that records are known by, such as slug; it is remembered')
    .option('--dry-run', 'show what would happen, and write nothing')
    .option(
      '--map <name=field>',
      'store a column or field under another name; may be repeated, and is remembered',
      gatherMapping,
    )
    .option('--leave-out-unreadable', 'take records without their methods and other unreadable fields')
    .addOption(new Option('--decimal <mark>', 'how to read 1,250 and 1.250').choices(['point', 'comma']))
    .option('--any-shape', 'take records that do not look like the kind')
    .option('--mark-external', 'mark what the records refer to, and the project lacks, as kept elsewhere')
    .option('--delete-fields', 'delete the fields of imported records that a JSON file or module lacks')
    .option('--delete-records', 'delete the records of the kind that the files lack')
    .action(async (files: string[], request: ImportRequest, command: Command) =>
      (await import('../support/run-import')).runImport(files, request, command),
    );
}
