import type { Command } from 'commander';
import { expectations } from '../../schemas/kinds/expectations';
import { project as settingsKind } from '../../schemas/settings/project';
import { Failure } from '../../shared/base/failure';
import { formatList, quoted } from '../../shared/base/wording';
import { parsePath, writePath } from '../../shared/core/editing/set-field';
import type { Project } from '../../shared/core/project/project';
import { scratchCopy, snapshotOf } from '../../shared/core/workspace/snapshot';
import { loadSolver } from '../../shared/node/solver';
import { expectationsIn } from '../../shared/tools/expectations/trial';
import {
  applyChanges,
  tune,
  TUNING_SECONDS,
  type Tuning,
  type Variable,
} from '../../shared/tools/tuning/tune';
import { namedEntry, respond, rootOf } from '../support/context';
import { namedKind } from '../support/named-kind';
import { printLine } from '../support/output';
import { timeLimit, withProgress } from '../support/solving';
import { openWorkspace, saveAll, soleHolder } from '../support/workspace';

interface Options {
  vary: string[];
  expect?: string[];
  apply?: boolean;
  timeLimit: number;
}

const NUMBER = String.raw`[-+]?\d*\.?\d+(?:e[-+]?\d+)?`;
const VARIABLE = new RegExp(String.raw`^([^/]+)/(.+):([^:]+)=(${NUMBER})\.\.(${NUMBER})$`, 'i');

function variableIn(project: Project, text: string): Variable {
  const [, kindName, id = '', path = '', low, high] = VARIABLE.exec(text) ?? [];
  if (kindName === undefined)
    throw new Failure(
      `${quoted(text)} is not a number with its range. Write one as \`genus-loci/valinar:baseStats.hp=1000..9000\`.`,
      'call',
    );
  const kind = kindName === settingsKind.name ? settingsKind : namedKind(project, kindName);
  const entry = soleHolder(project, namedEntry(project, kind, id));
  return { kind: kind.name, id: entry.id, path: parsePath(path), low: Number(low), high: Number(high) };
}

function printTuning({ met, changes, unmet, inTheWay }: Tuning, isApplied: boolean): void {
  if (changes.length === 0 && inTheWay.length > 0) printLine('No values were found in these ranges.');
  else if (!met)
    printLine(
      `No values were found in these ranges. ${changes.length > 0 ? 'The nearest try:' : 'No try came nearer.'}`,
    );
  for (const { kind, id, path, before, after } of changes)
    printLine(`${kind}/${id}:${writePath(path)}  ${before} → ${after}`);
  if (inTheWay.length > 0) printLine(`A try that did reach the goal broke ${formatList(inTheWay, 'and')}.`);
  if (!met) printLine(`Still failing: ${formatList(unmet, 'and')}. Nothing was written.`);
  else if (changes.length === 0) printLine('The expectations pass already.');
  else
    printLine(`With that the expectations pass. ${isApplied ? 'It is saved.' : 'Add --apply to save it.'}`);
}

async function run(options: Options, command: Command): Promise<void> {
  const workspace = await openWorkspace(rootOf(command));
  const { project } = workspace;
  const variables = options.vary.map((text) => variableIn(project, text));
  const goals = options.expect?.map((id) => namedEntry(project, expectations, id)) ?? expectationsIn(project);
  if (goals.length === 0)
    throw new Failure('There is no expectation to tune for. Pin a figure first.', 'call');
  const request = { variables, expect: goals.map(({ id }) => id), seconds: options.timeLimit };
  const [scratch, highs] = [scratchCopy(project.kinds, snapshotOf(project)), await loadSolver()];
  const tuning = withProgress((show) => tune(scratch, request, highs, (tries) => show(`Try ${tries}`)));
  const { met, changes, unmet } = tuning;
  if (met && options.apply && changes.length > 0) {
    workspace.transact('Tune', (transaction) => applyChanges(transaction, project, changes));
    await saveAll(workspace);
  }
  if (tuning.ranOutOfTime)
    printLine('The time limit ended the search, so a better answer may exist.', process.stderr);
  const written = changes.map((change) => ({ ...change, path: writePath(change.path) }));
  respond(command, { met, changes: written, unmet }, () => printTuning(tuning, options.apply === true));
  if (!met) process.exitCode = 1;
}

export function addCommand(program: Command): void {
  program
    .command('tune')
    .description('find the smallest change that makes expectations pass; exit 1 when none is found')
    .requiredOption('--vary <number...>', 'a number that may move, as <kind>/<id>:<path>=<low>..<high>')
    .option('--expect <id...>', 'the expectations to meet, in place of all')
    .option('--apply', 'save the changes, if they meet the expectations')
    .addOption(timeLimit('for the search', TUNING_SECONDS))
    .action(run);
}
