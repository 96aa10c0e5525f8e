import type { Command } from 'commander';
import { formatPath } from '../../schemas/base/json-value';
import { builtInKinds } from '../../shared/game';
import { draftsAt } from '../../shared/node/git-project';
import { loadSolver } from '../../shared/node/solver';
import { describeFigure } from '../../shared/tools/review/effect';
import { reviewAsMarkdown } from '../../shared/tools/review/markdown';
import { describeDifference } from '../../shared/tools/review/records';
import { projectOf, review, runSurveys, withSurveys, type Review } from '../../shared/tools/review/review';
import { readProject, respond, rootOf } from '../support/context';
import { printLine, printTable } from '../support/output';

function printReview(ref: string, { records, effects, notes }: Review): void {
  if (records.length === 0)
    return [`No record has changed since ${ref}.`, ...notes].forEach((line) => printLine(line));
  for (const { change, kind, id, fields } of records) {
    printLine(`${change.padEnd(7)} ${kind}/${id}`);
    for (const field of fields) printLine(`          ${describeDifference(field)}`);
  }
  printLine();
  if (effects.length === 0) printLine('No effect on play was found.');
  else
    printTable(
      ['Record', 'Effect on play', 'Before', 'After'],
      effects.map((effect) => [`${effect.kind}/${effect.id}`, effect.label, ...describeFigure(effect)]),
    );
  for (const note of notes) printLine(note);
}

export function addCommand(program: Command): void {
  program
    .command('diff')
    .description('show what changed since a commit, and what it does to play')
    .argument('<ref>', 'a git commit, branch or tag')
    .option('--markdown', 'print it for a pull request')
    .action(async (ref: string, { markdown }: { markdown?: boolean }, command: Command) => {
      const root = rootOf(command);
      const drafts = await draftsAt(root, ref);
      const now = await readProject(root);
      const { surveys, ...quick } = review(projectOf(builtInKinds, drafts, now), now);
      const result = surveys
        ? withSurveys(quick, runSurveys(builtInKinds, surveys, await loadSolver()))
        : quick;
      const records = result.records.map(({ fields, ...record }) => ({
        ...record,
        fields: fields.map((field) => ({ ...field, path: formatPath(field.path) })),
      }));
      const effects = result.effects.map(({ absent: _absent, ...effect }) => effect);
      respond(command, { ...result, records, effects }, () =>
        markdown ? printLine(reviewAsMarkdown(ref, result)) : printReview(ref, result),
      );
    });
}
