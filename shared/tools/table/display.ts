import {
  isObject,
  startsWith,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { groupsByKey } from '../../base/maps';
import type { Problem } from '../../core/problems/problem';
import type { Column } from './columns';

/** A value at a glance. Unlike `cellText`, it cannot be read back. */
export function glanceAt(value: Json | undefined): string {
  if (value === undefined) return '';
  if (typeof value !== 'object' || value === null) return String(value);
  return joinedParts(value, glanceAt);
}

/** The texts of a list's items or a group's values, as one. It makes no arrays, since a filter runs it for every row. */
export function joinedParts(
  value: Json[] | JsonObject,
  textOf: (part: Json | undefined, step: string | number) => string,
): string {
  let text = '';
  if (isObject(value)) {
    for (const key in value) {
      const part = textOf(value[key], key);
      if (part !== '') text += text === '' ? part : ` ${part}`;
    }
  } else {
    const separator = typeof value[0] === 'object' ? '; ' : ', ';
    for (let at = 0; at < value.length; at++) text += (at === 0 ? '' : separator) + textOf(value[at], at);
  }
  return text;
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
  return groupsByKey(problems, ({ path }) => columnOf(columns, path));
}
