import { join } from 'node:path';
import type { ReportedProblem } from '../../shared/base/failure';
import { pathFrom } from '../../shared/node/inside';

const LEVELS = { error: 'error', warning: 'warning', advice: 'notice' } as const;

const escaped = (text: string, special: RegExp): string =>
  text.replace(special, (letter) => encodeURIComponent(letter));

/** A GitHub Actions workflow command, which shows the problem on its line of a pull request. */
export function annotationOf(
  { severity, code, file, line, column, path, message }: ReportedProblem,
  root: string,
): string {
  const properties = Object.entries({
    file: pathFrom(process.env.GITHUB_WORKSPACE ?? '.', join(root, file)),
    line,
    col: column,
    title: path === '' ? code : `${path} (${code})`,
  });
  return `::${LEVELS[severity]} ${properties.map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`).join(',')}::${escaped(message, /[%\r\n]/g)}`;
}
