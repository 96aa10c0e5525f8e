import type { Command } from 'commander';
import { countBySeverity, reported } from '../../shared/core/problems/problem';
import { pluralize } from '../../shared/base/wording';
import { annotationOf } from '../support/annotations';
import { readProject, respond, rootOf } from '../support/context';
import { printLine, printProblems } from '../support/output';

export function addCommand(program: Command): void {
  program
    .command('validate')
    .description('list the problems; exit 1 on errors')
    .option('--strict', 'exit 1 on warnings too')
    .option('--github', 'print the problems as GitHub annotations')
    .action(async ({ strict, github }: { strict?: boolean; github?: boolean }, command: Command) => {
      const root = rootOf(command);
      const project = await readProject(root);
      const problems = project.problems.map(reported);
      const { error: errors, warning: warnings, advice } = countBySeverity(problems);
      respond(command, { errors, warnings, problems }, () => {
        if (github) for (const problem of problems) printLine(annotationOf(problem, root));
        else printProblems(problems);
        const tips = advice > 0 ? `, ${pluralize(advice, 'piece of advice', 'pieces of advice')}` : '';
        printLine(
          `${pluralize(project.catalog.size - 1, 'record')}: ${pluralize(errors, 'error')}, ${pluralize(warnings, 'warning')}${tips}.`,
        );
      });
      if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
    });
}
