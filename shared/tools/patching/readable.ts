/** The JSON view of a value: all of it that can be read. Positions in a list count only the items that can. */
import {
  isObject,
  getOwn,
  sameJson,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';
import { readSpelled } from '../../base/json/spelled';
import { Failure } from '../../base/failure';
import { align, likeness, NEW } from '../../base/json/align';
import type { Key } from '../modules/trace';
import {
  isContainer,
  SourceList,
  SourceObject,
  Unreadable,
  type Container,
  type Origin,
  type SourceValue,
} from '../sources/source-value';

export const isReadable = (value: SourceValue): boolean =>
  value !== undefined &&
  !(value instanceof Unreadable) &&
  (typeof value !== 'number' || Number.isFinite(value));

export const entriesOf = (container: Container): [Key, SourceValue][] =>
  container instanceof SourceList ? [...container.items.entries()] : [...container.fields];

export const childAt = (container: Container, key: Key): SourceValue =>
  container instanceof SourceList ? container.items[Number(key)] : container.fields.get(String(key));

/** The real positions of a list's readable items. */
export const positionsIn = ({ items }: SourceList): number[] =>
  [...items.keys()].filter((at) => isReadable(items[at]));

/** The real key that one step of a path stands for. */
export const keyAt = (container: Container, step: Key): Key =>
  container instanceof SourceList ? (positionsIn(container)[Number(step)] ?? -1) : String(step);

/** Constants that share constants can stand for gigabytes, so it gives up at the size of a record. */
export function readableJson(root: SourceValue): Json | undefined {
  let size = 0;
  const convert = (value: SourceValue, level: number): Json => {
    size += typeof value === 'string' ? value.length + 2 : 4;
    if (!isContainer(value)) return value === 0 ? 0 : (value as Json);
    if (level > limits.nesting || size > limits.fileBytes)
      throw new Failure(
        `${value.at.file}:${value.at.line} This holds itself, or is larger or deeper than a record can be.`,
      );
    if (value instanceof SourceList)
      return value.items.filter(isReadable).map((item) => convert(item, level + 1));
    const fields = [...value.fields].filter(([, child]) => isReadable(child));
    return Object.fromEntries(fields.map(([key, child]) => [key, convert(child, level + 1)]));
  };
  return isReadable(root) ? convert(root, 1) : undefined;
}

export const holds = (value: SourceValue, json: Json | undefined): boolean =>
  sameJson(readableJson(value), json);

/** One item of a changed list: where it was, and what it is now. One that cannot be read has no `json`. */
export interface Paired {
  from?: number;
  json?: Json;
}

/** For each item of a changed list, its earlier position or `NEW`. An item that took another's place is an edit of it. */
function originsOf(earlier: readonly Json[], later: readonly Json[]): number[] {
  const [before, after] = [earlier, later].map((list) => readSpelled(JSON.stringify(list))) as [
    Json[],
    Json[],
  ];
  const origins = align(before, after);
  const taken = new Set(origins);
  for (const [at, item] of after.entries()) {
    if (origins[at] !== NEW) continue;
    const free = [...before.keys()].filter((from) => !taken.has(from));
    const next = (origins.slice(0, at).findLast((from) => from !== NEW) ?? -1) + 1;
    const score = (from: number): number => {
      const old = before[from];
      const fits =
        isObject(item) && isObject(old)
          ? Object.keys(item).join() === Object.keys(old).join()
          : !isObject(item) && !isObject(old);
      return likeness(item, old) + (from === next && fits ? 0.5 : 0);
    };
    const [best] = free.filter((from) => score(from) > 0).toSorted((a, b) => score(b) - score(a));
    if (best !== undefined) taken.add((origins[at] = best));
  }
  return origins;
}

/** Lines a list up with its new JSON. Items that cannot be read keep their positions. */
export function pairItems(list: SourceList, target: readonly Json[]): Paired[] {
  const positions = positionsIn(list);
  const origins = originsOf(readableJson(list) as Json[], target);
  const paired: Paired[] = target.map((json, at) => ({ json, from: positions[origins[at] ?? NEW] }));
  for (const [from, item] of list.items.entries()) if (!isReadable(item)) paired.splice(from, 0, { from });
  return paired;
}

/** A value made from JSON, which keeps the unreadable parts of the one that it replaces. */
export function fromJson(json: Json | undefined, at: Origin, old?: SourceValue): SourceValue {
  if (json === undefined) return isReadable(old) ? undefined : old;
  if (Array.isArray(json)) {
    const before = old instanceof SourceList ? old : new SourceList(at);
    const items = pairItems(before, json).map((item) =>
      fromJson(item.json, at, before.items[item.from ?? NEW]),
    );
    const list = new SourceList(at, items);
    for (const gap of before.gaps) list.gaps.add(gap);
    return list;
  }
  if (!isObject(json)) return json;
  const [object, before] = [new SourceObject(at), old instanceof SourceObject ? old : new SourceObject(at)];
  for (const key of keysOfBoth(before, json))
    object.fields.set(key, fromJson(getOwn(json, key), at, before.fields.get(key)));
  for (const gap of before.gaps) object.gaps.add(gap);
  return object;
}

export const keysOfBoth = (object: SourceObject, json: JsonObject): string[] => [
  ...new Set([...object.fields.keys(), ...Object.keys(json)]),
];

/** The deepest paths at which two values differ. A list whose items came, went or moved is one change. */
export function changedPaths(before: Json | undefined, after: Json | undefined, path: Path = []): Path[] {
  if (sameJson(before, after)) return [];
  if (isObject(before) && isObject(after))
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      changedPaths(getOwn(before, key), getOwn(after, key), [...path, key]),
    );
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return [path];
  if (originsOf(before, after).some((from, at) => from !== at)) return [path];
  return after.flatMap((item, at) => changedPaths(before[at], item, [...path, at]));
}
