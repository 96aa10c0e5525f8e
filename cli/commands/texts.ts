import type { Command } from 'commander';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { Failure } from '../../shared/base/failure';
import { pluralize, quoted } from '../../shared/base/wording';
import { reported } from '../../shared/core/problems/problem';
import { homeOf } from '../../shared/core/project/linked';
import type { Project } from '../../shared/core/project/project';
import { languageOfFolder } from '../../shared/core/texts/languages';
import { sheetBytes } from '../../shared/node/sheet-file';
import { unreadable } from '../../shared/node/system-errors';
import { extensionOf, refuseOversize } from '../../shared/tools/sources/source-files';
import { poText } from '../../shared/tools/texts/po-text';
import { applyTranslations, planTranslations } from '../../shared/tools/texts/take-translations';
import {
  keyOf,
  progressOf,
  targetNamed,
  translatableTexts,
  translatorFile,
  type ReturnedFile,
} from '../../shared/tools/texts/translator-file';
import { readProject, respond, rootOf } from '../support/context';
import { printLine, printProblems, printTable } from '../support/output';
import { writeOut } from '../support/write-out';

interface Options {
  language?: string;
  out?: string;
  in?: string;
  dryRun?: boolean;
}

const FORMATS = ['po', 'xlsx', 'csv', 'tsv'] as const;

function formatOf(file: string): (typeof FORMATS)[number] {
  const format = FORMATS.find((each) => each === extensionOf(file));
  if (!format) throw new Failure(`${quoted(file)} must end in .po, .xlsx, .csv or .tsv.`, 'call');
  return format;
}

/** Names the files whose texts or translations are left out, and makes the command fail if there are any. */
function warnOfUnread({ catalog }: Project): string[] {
  const unread = [
    ...[...catalog.entries()].filter(({ value }) => !value),
    ...[...catalog.translations.entries()].filter(({ findings }) => findings.length > 0),
  ].map((entry) => homeOf(entry).file);
  for (const file of unread) printLine(`${file} cannot be read, and is left out.`, process.stderr);
  if (unread.length > 0) process.exitCode = 1;
  return unread;
}

async function count(command: Command, tag: string | undefined): Promise<void> {
  const root = rootOf(command);
  const project = await readProject(root);
  const all = project.settings.languages?.targets ?? [];
  const targets = tag === undefined ? all : [targetNamed(project, tag)];
  const total = translatableTexts(project).length;
  const counts = targets.map((each) => [each, progressOf(project, each, total)] as const);
  const unattached = targets
    .flatMap((each) => project.catalog.translations.unattached(each))
    .map(({ language, entry, source, text }) => ({ language, file: entry.draft.path, source, text }));
  warnOfUnread(project);
  for (const folder of readdirSync(root)) {
    const language = languageOfFolder(folder);
    if (language !== undefined && !all.includes(language))
      printLine(`${folder} is not read, since the settings do not list its language.`, process.stderr);
  }
  const json = { languages: Object.fromEntries(counts), ...(unattached.length > 0 && { unattached }) };
  respond(command, json, () => {
    if (counts.length === 0)
      return printLine(`${pluralize(total, 'text')}. To translate them, add \`languages\` to project.json.`);
    printTable(
      ['Language', 'Current', 'Stale', 'Missing'],
      counts.map(([each, { current, stale, missing }]) => [each, current, stale, missing]),
    );
    if (unattached.length > 0) printLine('Kept, but attached to no text:');
    for (const { file, text } of unattached) printLine(`  ${file} ${quoted(text)}`);
  });
}

async function write(command: Command, tag: string, out: string): Promise<void> {
  const format = formatOf(out);
  const project = await readProject(rootOf(command));
  const file = translatorFile(project, targetNamed(project, tag));
  const bytes =
    format === 'po'
      ? Buffer.from((await import('../../shared/node/po-file')).writePo(file))
      : await sheetBytes(
          (await import('../../shared/tools/texts/translator-sheet')).translatorTable(file),
          format,
        );
  await writeOut(out, bytes);
  const leftOut = warnOfUnread(project);
  respond(command, { language: file.language, out, texts: file.rows.length, leftOut }, () =>
    printLine(`Wrote ${pluralize(file.rows.length, 'text')} to ${out}.`),
  );
}

function bytesAt(path: string): Uint8Array {
  try {
    refuseOversize(path, statSync(path).size);
    return readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
}

async function returnedFile(path: string): Promise<ReturnedFile> {
  const format = formatOf(path);
  const file = { path, name: path, bytes: bytesAt(path) };
  if (format === 'po') {
    const { text, note } = poText(file);
    const read = (await import('../../shared/node/po-file')).readPo(path, text);
    return { ...read, notes: [...(note ? [note] : []), ...read.notes] };
  }
  const { readSources } = await import('../../shared/tools/import/sources');
  const { readTranslatorSheet } = await import('../../shared/tools/texts/translator-sheet');
  const sources = await readSources([file], async () => undefined);
  return sources.map(readTranslatorSheet)[0] as ReturnedFile;
}

async function take(command: Command, tag: string, path: string, dryRun: boolean): Promise<void> {
  const { openWorkspace, saveAll } = await import('../support/workspace');
  const workspace = await openWorkspace(rootOf(command));
  const { project } = workspace;
  const language = targetNamed(project, tag);
  const plan = planTranslations(project, language, await returnedFile(path));
  const { changes, unchanged, notes } = plan;
  workspace.transact('Read translations', (transaction) => applyTranslations(transaction, project, plan));
  if (!dryRun) await saveAll(workspace);
  const touched = new Set(changes.map(({ target }) => target.entry.handle));
  const problems = project.problems.filter((each) => each.language === language && touched.has(each.handle));
  const skipped = plan.skipped.map((row) => ({ file: path, ...row }));
  const added = changes.filter(({ before }) => before === undefined).length;
  const stale = changes.filter(({ isStale }) => isStale).length;
  const counts = { added, changed: changes.length - added, stale, unchanged };
  respond(command, { language, dryRun, ...counts, skipped, problems: problems.map(reported), notes }, () => {
    for (const { target, wording, before, isStale } of dryRun ? changes : []) {
      const old = before === undefined ? '' : `${quoted(before)} → `;
      printLine(`${keyOf(target)}: ${old}${quoted(wording.text)}${isStale ? ' (stale)' : ''}`);
    }
    printProblems(problems.map(reported));
    for (const { line, text, reason } of skipped)
      printLine(`${path}:${line} ${quoted(text)} is not taken. ${reason}`);
    for (const note of notes) printLine(note);
    printLine(
      `${added} added, ${counts.changed} changed, ${unchanged} unchanged, ${skipped.length} not taken.${stale > 0 ? ` ${stale} came in as stale.` : ''}${dryRun ? ' Nothing was written.' : ''}`,
    );
  });
  if (skipped.length > 0) process.exitCode = 1;
}

export function addCommand(program: Command): void {
  program
    .command('texts')
    .description('count the translations, write a file for a translator, or read one back')
    .option('--language <tag>', "one of the project's languages, such as fr")
    .option('--out <file>', 'write every text to a .po, .xlsx or .csv file')
    .option('--in <file>', 'read such a file back')
    .option('--dry-run', 'with --in: list the changes and write nothing')
    .action(({ language, out, in: path, dryRun = false }: Options, command: Command) => {
      if (out !== undefined && path !== undefined) throw new Failure('Give --in or --out, not both.', 'call');
      if (dryRun && path === undefined) throw new Failure('--dry-run goes with --in.', 'call');
      const file = out ?? path;
      if (file === undefined) return count(command, language);
      if (language === undefined) throw new Failure('Say which language with --language <tag>.', 'call');
      return out === undefined ? take(command, language, file, dryRun) : write(command, language, file);
    });
}
