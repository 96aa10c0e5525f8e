import { isObject, getOwn, sameJson, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { finishedPart, retypeOnto } from './half-typed';
import { hasDoubled, lineUp, type Versions } from './merge-lists';
import { reconcileTranslation } from './merge-translation';
import { parseJson } from './parse';
import { readSpelled, sameMeaning, writeSpelled, type Spelled } from './spelled';

export type Side = 'mine' | 'theirs';

export interface MergedText {
  text: string;
  /** The fields that both sides changed. An empty path stands for the whole text. */
  clashes: Path[];
}

interface Merged {
  value: Spelled | undefined;
  clashes: { path: Path; base: Spelled | undefined }[];
}

/** The keys that say what sort of group holds them, and so what its other fields mean. */
export const DISCRIMINATORS: readonly string[] = ['type', 'test', 'of'];

function areDifferentSorts(mine: JsonObject, theirs: JsonObject): boolean {
  return DISCRIMINATORS.some((key) => {
    const sorts = [getOwn(mine, key), getOwn(theirs, key)];
    return sorts.some((sort) => typeof sort === 'string') && !sameMeaning(sorts[0], sorts[1]);
  });
}

function mergeGroups(
  base: JsonObject | undefined,
  mine: JsonObject,
  theirs: JsonObject,
  path: Path,
  prefer: Side,
): Merged | undefined {
  // Nested groups of different types clash, since a bonus of 25 is no multiplier of 25. A record's own `type` is exempt.
  if (path.length > 0 && areDifferentSorts(mine, theirs)) return undefined;
  const fields = Object.keys({ ...mine, ...theirs }).map((key) => {
    const versions = { base: getOwn(base, key), mine: getOwn(mine, key), theirs: getOwn(theirs, key) };
    return { key, ...mergeValues(versions, [...path, key], prefer) };
  });
  return {
    value: Object.fromEntries(
      fields.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]])),
    ),
    clashes: fields.flatMap(({ clashes }) => clashes),
  };
}

function mergeLists(
  base: Spelled[],
  mine: Spelled[],
  theirs: Spelled[],
  path: Path,
  prefer: Side,
): Merged | undefined {
  const lined = lineUp(base, mine, theirs, prefer);
  if (!lined) return undefined;
  const items = lined.items.map((versions, at) => mergeValues(versions, [...path, at], prefer));
  const value = items.map((item) => item.value).filter((item) => item !== undefined);
  if (hasDoubled(value, mine, theirs)) return undefined;
  return {
    value,
    clashes: [...(lined.clashes ? [{ path, base }] : []), ...items.flatMap(({ clashes }) => clashes)],
  };
}

/** Undefined where the value has no parts that can be merged one by one. */
function mergeParts({ base, mine, theirs }: Versions, path: Path, prefer: Side): Merged | undefined {
  if (isObject(mine) && isObject(theirs) && (base === undefined || isObject(base))) {
    const sides = base && path.length === 0 ? reconcileTranslation(base, { mine, theirs }) : { mine, theirs };
    return mergeGroups(base, sides.mine, sides.theirs, path, prefer);
  }
  if (Array.isArray(mine) && Array.isArray(theirs) && (base === undefined || Array.isArray(base)))
    return mergeLists(base ?? [], mine, theirs, path, prefer);
  return undefined;
}

export function mergeValues(versions: Versions, path: Path, prefer: Side): Merged {
  const { base, mine, theirs } = versions;
  if (sameJson(mine, base) || sameJson(mine, theirs)) return { value: theirs, clashes: [] };
  if (sameJson(theirs, base)) return { value: mine, clashes: [] };
  const merged = mergeParts(versions, path, prefer);
  if (merged?.clashes.length === 0) return merged;
  // A change of spelling alone gives way to a change of value.
  if (sameMeaning(mine, base) || sameMeaning(mine, theirs)) return { value: theirs, clashes: [] };
  if (sameMeaning(theirs, base)) return { value: mine, clashes: [] };
  return merged ?? { value: versions[prefer], clashes: [{ path, base }] };
}

function mergeValid(base: string, texts: Record<Side, string>, prefer: Side, layout: Side): MergedText {
  const { value, clashes } = mergeValues(
    { base: readSpelled(base), mine: readSpelled(texts.mine), theirs: readSpelled(texts.theirs) },
    [],
    prefer,
  );
  return { text: writeSpelled(value ?? 'null', texts[layout]), clashes: clashes.map(({ path }) => path) };
}

/**
 * Merges two edits of one text field by field, in their layout. Where both changed a field, `prefer`
 * wins and the field is listed. A side that is not valid JSON always clashes as a whole: the result
 * then has the finished changes of both sides, and the unfinished ones of `prefer`.
 */
export function mergeTexts(base: string, mine: string, theirs: string, prefer: Side = 'mine'): MergedText {
  if (mine === base || mine === theirs) return { text: theirs, clashes: [] };
  if (theirs === base) return { text: mine, clashes: [] };
  const typed = { mine, theirs };
  if (parseJson(base).fault) return { text: typed[prefer], clashes: [[]] };
  const finished = { mine: finishedPart(base, mine), theirs: finishedPart(base, theirs) };
  if (finished.mine === mine && finished.theirs === theirs) return mergeValid(base, typed, prefer, 'theirs');
  const { text, clashes } = mergeValid(base, finished, prefer, prefer);
  return { text: retypeOnto(finished[prefer], typed[prefer], text), clashes: [[], ...clashes] };
}
