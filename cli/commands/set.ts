import type { Command } from 'commander';
import { samePath, startsWith, type Json } from '../../schemas/base/json-value';
import { Failure } from '../../shared/base/failure';
import { parseJson } from '../../shared/base/json/parse';
import { formatList, quoted } from '../../shared/base/wording';
import { parsePath, setFieldAt } from '../../shared/core/editing/set-field';
import { reported } from '../../shared/core/problems/problem';
import { idPathOf } from '../../shared/core/project/identity';
import { namedEntry, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine, printProblems } from '../support/output';
import { openWorkspace, saveAll, soleHolder } from '../support/workspace';

function valueIn(json: string): Json {
  const parsed = parseJson(json);
  if (parsed.fault)
    throw new Failure(
      `${quoted(json)} is not JSON. A text needs its double quotes, as in '"dazed"'.`,
      'call',
    );
  const [unsafe] = parsed.numberFaults;
  if (unsafe) throw new Failure(unsafe.message, 'call');
  return parsed.value;
}

async function set(command: Command): Promise<void> {
  const [kindName = '', id = '', pathText = '', json = ''] = command.args;
  const [path, value] = [parsePath(pathText), valueIn(json)];
  const workspace = await openWorkspace(rootOf(command));
  const { project } = workspace;
  const kind = namedKind(project, kindName);
  const entry = soleHolder(project, namedEntry(project, kind, id));
  if (samePath(path, idPathOf(kind)) && value !== entry.writtenId)
    throw new Failure('Change an id with `lorewright rename`, which brings its references along.', 'call');
  workspace.transact('Set', (transaction) => {
    if (command.opts().everywhere) transaction.everywhere = 'all';
    setFieldAt(transaction, entry, path, value);
  });
  const files = await saveAll(workspace);
  const replaced = files.length > 0 ? (entry.link?.expressions ?? []) : [];
  for (const { file, line, text } of replaced.filter((each) => samePath(each.path, path)))
    printLine(`${file}:${line} ${quoted(text)} was an expression, and is now a plain value.`, process.stderr);
  const problems = project.problemsOf(entry.handle).filter((problem) => startsWith(problem.path, path));
  printProblems(problems.map(reported), process.stderr);
  respond(command, { files }, () =>
    printLine(files.length === 0 ? 'It has that value already.' : `Wrote ${formatList(files, 'and')}.`),
  );
}

export function addCommand(program: Command): void {
  program
    .command('set')
    .description('set one field of a record, and save')
    .argument('<kind>', 'the folder, such as monsters')
    .argument('<id>', "the record's id")
    .argument('<path>', 'the field, such as slots[0].id')
    .argument('<json>', `the value, such as 15 or '"dazed"'`)
    .option('--everywhere', 'edit the shared definition that the value comes from')
    .action((...args: unknown[]) => set(args.at(-1) as Command));
}
