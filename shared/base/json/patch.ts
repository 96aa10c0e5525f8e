import { isObject, getOwn, sameJson, type Json, type Path } from '../../../schemas/base/json-value';
import { insertItem, removeValue, setValue } from './edit';

function patchList(text: string, from: Json[], to: Json[], path: Path): string {
  const shorter = Math.min(from.length, to.length);
  let tail = 0;
  while (tail < shorter && sameJson(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  let result = text;
  const paired = shorter - tail;
  for (let at = 0; at < paired; at++) result = patchText(result, from[at], to[at], [...path, at]);
  for (let extra = from.length - to.length; extra > 0; extra--)
    result = removeValue(result, [...path, paired]);
  to.slice(paired, to.length - tail).forEach((item, at) => {
    result = insertItem(result, path, paired + at, item);
  });
  return result;
}

/** Edits a text that holds `from` until it holds `to`, leaving all that is the same as it is written. */
export function patchText(
  text: string,
  from: Json | undefined,
  to: Json | undefined,
  path: Path = [],
): string {
  if (sameJson(from, to)) return text;
  if (to === undefined) return removeValue(text, path);
  if (Array.isArray(from) && Array.isArray(to)) return patchList(text, from, to, path);
  if (!isObject(from) || !isObject(to)) return setValue(text, path, to);
  const keys = Object.keys(to);
  let result = text;
  for (const [at, key] of keys.entries()) {
    const [was, now] = [getOwn(from, key), to[key] ?? null];
    result =
      was === undefined
        ? setValue(result, [...path, key], now, keys.slice(0, at))
        : patchText(result, was, now, [...path, key]);
  }
  for (const key of Object.keys(from))
    if (!Object.hasOwn(to, key)) result = removeValue(result, [...path, key]);
  return result;
}

export interface Difference {
  path: Path;
  before: Json | undefined;
  after: Json | undefined;
}

/** The deepest fields in which two values differ. Lists of unequal length differ as a whole. */
export function differences(
  before: Json | undefined,
  after: Json | undefined,
  path: Path = [],
): Difference[] {
  if (sameJson(before, after)) return [];
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, at) => differences(item, after[at], [...path, at]));
  }
  if (!isObject(before) || !isObject(after)) return [{ path, before, after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    differences(getOwn(before, key), getOwn(after, key), [...path, key]),
  );
}
