import type { Command } from 'commander';
import { countBySeverity, reported, type Problem } from '../../shared/core/problems/problem';
import type { Project } from '../../shared/core/project/project';
import { pluralize } from '../../shared/base/wording';
import { lookForPictures } from '../../shared/node/pictures';
import { annotationOf } from '../support/annotations';
import { readProject, respond, rootOf } from '../support/context';
import { printLine, printProblems } from '../support/output';

interface Options {
  strict?: boolean;
  github?: boolean;
  since?: string;
}

async function problemsSince(project: Project, root: string, ref: string): Promise<Problem[]> {
  const { draftsAt } = await import('../../shared/node/git-project');
  const { projectOf } = await import('../../shared/tools/review/review');
  const { newProblems } = await import('../../shared/tools/review/new-problems');
  const before = projectOf(project.kinds, await draftsAt(root, ref), project);
  lookForPictures(root, before);
  return newProblems(before, project);
}

export function addCommand(program: Command): void {
  program
    .command('validate')
    .description('list the problems; exit 1 on errors')
    .option('--strict', 'exit 1 on warnings too')
    .option('--github', 'print the problems as GitHub annotations')
    .option('--since <ref>', 'only the problems that this git commit did not have')
    .action(async ({ strict, github, since }: Options, command: Command) => {
      const root = rootOf(command);
      const project = await readProject(root);
      lookForPictures(root, project);
      const found = since === undefined ? project.problems : await problemsSince(project, root, since);
      const problems = found.map(reported);
      const older = since === undefined ? undefined : project.problems.length - found.length;
      const { error: errors, warning: warnings, advice } = countBySeverity(problems);
      respond(command, { errors, warnings, problems, older }, () => {
        if (github) for (const problem of problems) printLine(annotationOf(problem, root));
        else printProblems(problems);
        const tips = advice > 0 ? `, ${pluralize(advice, 'piece of advice', 'pieces of advice')}` : '';
        printLine(
          `${pluralize(project.catalog.size - 1, 'record')}: ${pluralize(errors, 'error')}, ${pluralize(warnings, 'warning')}${tips}.`,
        );
        if (older) printLine(`Not listed: ${pluralize(older, 'problem')} that ${since} had too.`);
      });
      if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
    });
}
