import {
  formatPath,
  isObject,
  getOwn,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { pathOfHeader } from '../table/headers';
import { columnAt, withCells } from '../table';
import { folded, quoted } from '../../base/wording';
import type { ImportCollector } from './collector';
import { fieldNamed } from './likeness';

/** The fields to offer for remapping: those at the top, and those one level inside a group that the kind lacks. */
function offeredFields({ kind }: ImportCollector, record: JsonObject): [Path, Json][] {
  return Object.entries(record).flatMap(([key, value]): [Path, Json][] => {
    const opens = isObject(value) && !key.startsWith('$') && fieldNamed(kind, key) === undefined;
    const inner = opens ? Object.entries(value).slice(0, 20) : [];
    return [[[key], value], ...inner.map(([name, child]): [Path, Json] => [[key, name], child])];
  });
}

/** The offered fields, and any other that a mapping names. */
function sourceFields(collector: ImportCollector, record: JsonObject): [Path, Json][] {
  const fields = offeredFields(collector, record);
  for (const name of collector.options.mapping?.keys() ?? []) {
    const path = name.split('.');
    const value = valueAt(record, path);
    if (value !== undefined && !fields.some(([each]) => each.join('.') === name)) fields.push([path, value]);
  }
  return fields;
}

function without(value: JsonObject, [key, ...rest]: Path): JsonObject {
  return Object.fromEntries(
    Object.entries(value).flatMap(([name, child]): [string, Json][] => {
      if (name !== key) return [[name, child]];
      const left = rest.length > 0 && isObject(child) ? without(child, rest) : {};
      return Object.keys(left).length > 0 ? [[name, left]] : [];
    }),
  );
}

/** A record with its fields where the mapping sends them, or else why that cannot be. */
export function remapped(
  collector: ImportCollector,
  record: JsonObject,
  say: (path: Path, message: string) => void,
): JsonObject | string {
  const { kind, options, plan } = collector;
  const { idField = 'id' } = kind;
  const moves: { from: Path; path: Path; value: Json }[] = [];
  for (const [from, value] of sourceFields(collector, record)) {
    const name = from.join('.');
    const isId = !kind.knownBy && folded(name) === folded(idField) && getOwn(record, idField) === undefined;
    const target = options.mapping?.get(name) ?? (isId ? idField : undefined);
    const path = target === undefined ? from : pathOfHeader(kind.field, target);
    if (target !== undefined && formatPath(path) !== name) moves.push({ from, path, value });
    if (plan.fields.has(name) || name.startsWith('$')) continue;
    const known =
      target === undefined
        ? fieldNamed(kind, name) !== undefined && !collector.isMisspelt(name)
        : columnAt(kind.field, path).known;
    plan.fields.set(name, {
      name,
      target: formatPath(path),
      known,
      sample: JSON.stringify(value).slice(0, 80),
    });
  }
  let result = moves.reduce((rest, { from }) => without(rest, from), record);
  for (const { from, path, value } of moves) {
    const name = quoted(from.join('.'));
    if (path.length > 0 && valueAt(result, path) !== undefined)
      return `${name} is mapped to ${quoted(formatPath(path))}, which this record has already.`;
    if (path.length > 0) result = withCells(kind.field, result, [{ path, value }]);
    say(path, path.length > 0 ? `${name} is stored as ${quoted(formatPath(path))}.` : `${name} is left out.`);
  }
  // A field that is only renamed keeps its place.
  const renamed = new Map(moves.map(({ from, path }) => [from.join('.'), String(path[0])]));
  const order = Object.keys(record)
    .map((key) => renamed.get(key) ?? key)
    .filter((key) => Object.hasOwn(result, key));
  return moves.length === 0 ? result : { ...Object.fromEntries(order.map((key) => [key, null])), ...result };
}
