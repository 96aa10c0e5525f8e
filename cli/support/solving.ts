import { InvalidArgumentError, Option } from 'commander';
import type { SolvedBuild } from '../../shared/game/dungeons/balance/solve';
import { Failure } from '../../shared/base/failure';
import { preview, type Reader } from '../../shared/core/project/reader';
import type { Project } from '../../shared/core/project/project';
import { reported } from '../../shared/core/problems/problem';

export function timeLimit(about: string, seconds: number): Option {
  return new Option('--time-limit <seconds>', about).default(seconds).argParser((text) => {
    if (Number(text) > 0) return Number(text);
    throw new InvalidArgumentError('Give a number of seconds above 0.');
  });
}

export function readOrFail<Value>(project: Project, read: (reader: Reader) => Value): Value {
  const result = preview(project, read);
  if (!result.ok) throw new Failure(result.reason, 'content', result.problems.map(reported));
  return result.value;
}

/** Keeps one line of progress up to date while some work runs, on a terminal only. */
export function withProgress<Result>(work: (show: (text: string) => void) => Result): Result {
  let shown = '';
  const show = (text: string): void => {
    if (!process.stderr.isTTY || text === shown) return;
    process.stderr.write(`\r${(shown = text).slice(0, process.stderr.columns - 1)}`);
    process.stderr.clearLine(1);
  };
  try {
    return work(show);
  } finally {
    show('');
  }
}

export function bareFigures(build: SolvedBuild | undefined): object {
  return {
    placements: build?.placements ?? null,
    raw: build?.raw.value ?? null,
    effective: build?.effective.value ?? null,
    active: build?.active ?? [],
  };
}
