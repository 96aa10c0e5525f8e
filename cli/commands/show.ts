import type { Command } from 'commander';
import { formatPath, type JsonObject } from '../../schemas/base/json-value';
import { figuresOf } from '../../shared/core/figures/evaluate';
import { reported } from '../../shared/core/problems/problem';
import type { Entry } from '../../shared/core/project/entry';
import { homeOf, isSourceStandIn } from '../../shared/core/project/linked';
import type { Project } from '../../shared/core/project/project';
import type { WrittenCode } from '../../shared/core/store/link';
import { namedEntry, readProject, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine, printProblems } from '../support/output';

interface ShownRecord {
  id: string | number;
  /** Null for a record that cannot be read. */
  value: JsonObject | null;
  file: string;
  line: number;
  figures: Record<string, number | null>;
  /** The parts of a linked record that are code. */
  code?: (Omit<WrittenCode, 'path'> & { path: string })[];
}

function shown(project: Project, entry: Entry): ShownRecord {
  const figures = Array.from(figuresOf(project, entry), ([name, { value }]) => [
    name,
    value !== null && Number.isFinite(Number(value)) ? Number(value) : null,
  ]);
  const code = entry.link?.code.map((each) => ({ ...each, path: formatPath(each.path) }));
  return {
    id: entry.hasId ? entry.writtenId : entry.id,
    value: entry.value ?? null,
    ...homeOf(entry),
    figures: Object.fromEntries(figures),
    ...(code?.length && { code }),
  };
}

function printRecord({ id, value, file, line, figures, code = [] }: ShownRecord): void {
  printLine(`${id}  ${file}:${line}`);
  printLine(value ? JSON.stringify(value, null, 2) : 'This record cannot be read.');
  for (const { path, text } of code) printLine(`  code${path && ` at ${path}`}: ${text.split(/\r?\n/)[0]}`);
  for (const [name, figure] of Object.entries(figures)) printLine(`  ${name} = ${figure ?? 'none'}`);
  printLine();
}

export function addCommand(program: Command): void {
  program
    .command('show')
    .description('print records with their figures, whatever problems they have')
    .argument('<kind>', 'the folder, such as monsters')
    .argument('[id]', 'only this record')
    .action(async (kindName: string, id: string | undefined, _options: unknown, command: Command) => {
      const project = await readProject(rootOf(command));
      const kind = namedKind(project, kindName);
      const all = project.catalog.all(kind.name);
      const unread = all.filter(isSourceStandIn).flatMap(({ handle }) => project.problemsOf(handle));
      printProblems(unread.map(reported), process.stderr);
      const entries =
        id === undefined ? all.filter((entry) => !isSourceStandIn(entry)) : [namedEntry(project, kind, id)];
      const records = entries.map((entry) => shown(project, entry));
      respond(command, { records }, () => records.forEach(printRecord));
    });
}
