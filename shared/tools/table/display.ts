import { startsWith, type Json, type Path } from '../../../schemas/base/json-value';
import type { Problem } from '../../core/problems/problem';
import type { Column } from './columns';

/** A value at a glance. Unlike `cellText`, it cannot be read back. */
export function glanceAt(value: Json | undefined): string {
  if (value === undefined) return '';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value)) return Object.values(value).map(glanceAt).filter(Boolean).join(' ');
  return value.map(glanceAt).join(typeof value[0] === 'object' ? '; ' : ', ');
}

/** How a yes or no may be spelt. */
export const wordsFor = (value: boolean): string[] => (value ? ['yes', 'true', '1'] : ['no', 'false', '0']);

/** The column that holds a field, or the first of those that it holds, or else the very first. */
export function columnOf(columns: readonly Column[], field: Path): number {
  const around = columns.findLastIndex(({ path }) => startsWith(field, path));
  return around >= 0
    ? around
    : Math.max(
        0,
        columns.findIndex(({ path }) => startsWith(path, field)),
      );
}

export function problemsByColumn(
  columns: readonly Column[],
  problems: readonly Problem[],
): Map<number, Problem[]> {
  const placed = new Map<number, Problem[]>();
  for (const problem of problems) {
    const at = columnOf(columns, problem.path);
    placed.set(at, [...(placed.get(at) ?? []), problem]);
  }
  return placed;
}
