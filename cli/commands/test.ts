import type { Command } from 'commander';
import { describeOutcome, expectationsIn, passes, trialOf } from '../../shared/tools/expectations/trial';
import { answer } from '../../shared/core/figures/measure';
import { DEFAULT_SECONDS } from '../../shared/game/dungeons/balance/solve';
import { Locator } from '../../shared/base/json/locate';
import { loadSolver } from '../../shared/node/solver';
import type { Entry } from '../../shared/core/project/entry';
import type { Project } from '../../shared/core/project/project';
import { pluralize } from '../../shared/base/wording';
import { readProject, respond, rootOf } from '../support/context';
import { printLine } from '../support/output';
import { timeLimit } from '../support/solving';

interface Result extends Record<'id' | 'name' | 'file' | 'figure' | 'message', string> {
  passed: boolean;
  line: number;
  column: number;
  value: number | null;
  min: number | null;
  max: number | null;
}

async function resultOf(project: Project, entry: Entry, seconds: number): Promise<Result> {
  const trial = trialOf(project, entry);
  const { reading, min = null, max = null } = trial;
  const measure =
    reading.type === 'question' ? answer(project.kinds, reading, await loadSolver(), seconds) : reading;
  const value = measure.type === 'value' ? measure.value : null;
  const isLow = min !== null && (max === null || (value !== null && value < min));
  const limit = measure.type === 'unknown' ? 'subject' : isLow ? 'min' : 'max';
  const { line, column } = new Locator(entry.draft.text).atPath([limit]);
  return {
    id: entry.id,
    name: entry.title,
    passed: passes(trial, measure),
    file: entry.draft.path,
    line,
    column,
    figure: trial.label,
    value,
    min,
    max,
    message: describeOutcome(trial, measure),
  };
}

export function addCommand(program: Command): void {
  program
    .command('test')
    .description("run the project's expectations; exit 1 when one fails")
    .addOption(timeLimit('for each one that takes the solver', DEFAULT_SECONDS))
    .action(async (options: { timeLimit: number }, command: Command) => {
      const project = await readProject(rootOf(command));
      const results: Result[] = [];
      for (const entry of expectationsIn(project))
        results.push(await resultOf(project, entry, options.timeLimit));
      const failures = results.filter(({ passed }) => !passed);
      const [passed, failed] = [results.length - failures.length, failures.length];
      respond(command, { passed, failed, results }, () => {
        if (results.length === 0)
          return printLine('No expectations yet. Pin a figure in the editor to make one.');
        for (const result of results) if (result.passed) printLine(`pass  ${result.name}`);
        for (const { name, file, line, column, message } of failures)
          printLine(`FAIL  ${name}\n      ${file}:${line}:${column} ${message}`);
        printLine(`${pluralize(results.length, 'expectation')}: ${passed} passed, ${failed} failed.`);
      });
      if (failed > 0) process.exitCode = 1;
    });
}
