import { formatPath, type Json, type Path } from '../../../schemas/base/json-value';
import type { ReportedProblem } from '../../base/failure';
import type { Span } from '../../base/json/locate';
import type { Handle } from '../store/draft';
import type { GameLine } from '../store/link';
import type { Code, Severity } from './codes';

/** An obvious repair, as data. `shared/core/editing/quick-fix` carries it out. */
export type QuickFix =
  | { type: 'set'; value: Json }
  | { type: 'rename-key'; key: string }
  | { type: 'remove' }
  | { type: 'create'; kind: string; id: string }
  | { type: 'widen'; kind: string; plural: string }
  | { type: 'allow'; vocabulary: string; value: string }
  | { type: 'follow-id' }
  | { type: 'renumber'; kind: string }
  | { type: 'convert' }
  | { type: 'waive' };

/** What a check says. */
export interface Finding {
  code: Code;
  /** For one of the project's own checks: what its problem has in place of `code` and that code's severity. */
  declared?: { code: string; severity: Severity };
  path: Path;
  message: string;
  /** The message as the window shows it, where that has names and labels for ids and stored values. */
  inWords?: string;
  /** Points at the field's name, and not at its value. */
  atKey?: boolean;
  /** Locates a fault in a text that has no fields to point at. */
  offset?: number;
  quickFixes?: QuickFix[];
  /** Set when it is about the field's translation into this language. */
  language?: string;
  /** For a linked record: where the game's files have it. */
  inGame?: GameLine;
}

export interface Problem extends Omit<Finding, 'code'>, Span {
  code: Code | (string & {});
  severity: Severity;
  handle: Handle;
  file: string;
}

/** What the window says of a problem. Commands print its `message`, whose ids a script can act on. */
export const wordsOf = ({ message, inWords }: Pick<Finding, 'message' | 'inWords'>): string =>
  inWords ?? message;

export function reported(problem: Problem): ReportedProblem {
  const { severity, code, path, message, inGame } = problem;
  const { file, line, column } = inGame ? { ...inGame, column: 1 } : problem;
  return { severity, code, file, line, column, path: formatPath(path), message };
}

export function countBySeverity(problems: Iterable<{ severity: Severity }>): Record<Severity, number> {
  const counts = { error: 0, warning: 0, advice: 0 };
  for (const { severity } of problems) counts[severity]++;
  return counts;
}
