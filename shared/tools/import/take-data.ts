import {
  formatPath,
  isObject,
  getOwn,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { folded, pathOfHeader } from '../table/headers';
import { columnAt, withCells } from '../table';
import { quoted } from '../../base/wording';
import type { FoundRecord, Gathered } from './find-records';
import type { ImportCollector } from './collector';
import { fieldNamed } from './likeness';
import { refuseOversize } from '../sources/source-files';
import { isScalar, Unreadable } from '../sources/source-value';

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

function remapped(
  collector: ImportCollector,
  record: JsonObject,
  say: (path: Path, message: string) => void,
): JsonObject | string {
  const { kind, options, plan } = collector;
  const moves: { from: Path; path: Path; value: Json }[] = [];
  for (const [from, value] of sourceFields(collector, record)) {
    const name = from.join('.');
    const isId = folded(name) === 'id' && name !== 'id' && getOwn(record, 'id') === undefined;
    const target = options.mapping?.get(name) ?? (isId ? 'id' : undefined);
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
  return result;
}

function takeRecord(collector: ImportCollector, { object, key }: FoundRecord): void {
  const written = object.fields.get('id');
  const skip = (reason: string, at = object.at): void =>
    collector.skip({ ...at, id: isScalar(written) && written !== undefined ? String(written) : key, reason });
  const json = collector.maker.make(object);
  refuseOversize(`${object.at.file}, with its constants written out,`, collector.maker.size);
  if (json instanceof Unreadable) return skip(json.reason, json.at);
  const said: [Path, string][] = [];
  const record = remapped(collector, json as JsonObject, (path, message) => said.push([path, message]));
  if (typeof record === 'string') return skip(record);
  const given = getOwn(record, 'id') ?? key;
  if (typeof given !== 'string' && typeof given !== 'number') return skip('This record has no `id`.');
  const id = String(given);
  if (getOwn(record, 'id') === undefined)
    said.push([['id'], 'The key that it stands under becomes its `id`.']);
  else if (given !== id) said.push([['id'], `The number ${given} becomes the text ${quoted(id)}.`]);
  const value = getOwn(record, 'id') === undefined ? { id, ...record } : { ...record, id };
  collector.take({ kind: collector.kind, id, value, at: object.at }, said);
}

export function takeData(
  collector: ImportCollector,
  file: string,
  { records, faults, passedOver }: Gathered,
): void {
  const taken = new Set<unknown>();
  for (const found of records) {
    // One constant listed twice is one record, unless it takes its id from where it is listed.
    if (found.object.fields.has('id') && taken.has(found.object)) continue;
    taken.add(found.object);
    takeRecord(collector, found);
  }
  for (const { cause, key } of faults) collector.skip({ ...cause.at, id: key, reason: cause.reason });
  if (passedOver.length > 0)
    collector.plan.notes.push(
      `Passed over in ${file}, as holding something else: ${passedOver
        .slice(0, 20)
        .map(({ name }) => quoted(name))
        .join(', ')}.`,
    );
}
