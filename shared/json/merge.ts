import { isObject, own, sameJson, type Json, type Path } from '../../schemas/json-value';
import { parseJson } from './parse';
import { patchText } from './patch';

export type Side = 'mine' | 'theirs';
type Value = Json | undefined;

interface Merging {
  prefer: Side;
  clashes: Path[];
}

/** What an item is about: its `id`, `itemId` and the like. */
function identityOf(item: Json): string {
  return isObject(item) ? JSON.stringify(Object.entries(item).filter(([key]) => /^id$|Id$/.test(key))) : '[]';
}

/** An item that names something else, or has nothing in common with the old one, replaced it and is no edit of it. */
function couldBeEditOf(item: Json, old: Json): boolean {
  if (!isObject(item) || !isObject(old)) return true;
  return (
    identityOf(item) === identityOf(old) &&
    Object.entries(item).some(([key, value]) => sameJson(value, own(old, key)))
  );
}

/** For each item of a changed list, its position in the base list, or -1 for a new one. */
function align(base: Json[], changed: Json[]): number[] {
  const origins = changed.map((item, at): number => (sameJson(item, base[at]) ? at : -1));
  const taken = new Set(origins);
  const pair = (same: (item: Json, at: number, candidate: Json, from: number) => boolean): void => {
    changed.forEach((item, at) => {
      if (origins[at] !== -1) return;
      const from = base.findIndex(
        (candidate, index) => !taken.has(index) && same(item, at, candidate, index),
      );
      origins[at] = from;
      taken.add(from);
    });
  };
  pair((item, _at, candidate) => sameJson(item, candidate));
  pair((item, _at, candidate) => identityOf(item) !== '[]' && identityOf(item) === identityOf(candidate));
  // What is left was edited where it stands, provided that nothing else came, went or moved.
  if (changed.length === base.length && origins.every((from, at) => from === -1 || from === at)) {
    pair((item, at, candidate, from) => at === from && couldBeEditOf(item, candidate));
  }
  return origins;
}

/**
 * One side may add, remove and reorder items while the other edits them in place. Merging by position
 * instead would put an edit on whichever item had moved there.
 */
function mergeLists(
  base: Json[],
  mine: Json[],
  theirs: Json[],
  path: Path,
  merging: Merging,
): Json[] | undefined {
  const [myOrigins, theirOrigins] = [align(base, mine), align(base, theirs)];
  const inPlace = (origins: number[]): boolean =>
    origins.length === base.length && origins.every((from, at) => from === at);
  const mineInPlace = inPlace(myOrigins);
  if (!mineInPlace && !inPlace(theirOrigins)) return undefined;
  const [shaped, origins, edited] = mineInPlace ? [theirs, theirOrigins, mine] : [mine, myOrigins, theirs];
  if (base.some((item, from) => !origins.includes(from) && !sameJson(item, edited[from]))) return undefined;
  return shaped.map((item, at) => {
    const from = origins[at] ?? -1;
    if (from === -1) return item;
    const [myItem, theirItem] = mineInPlace ? [edited[from], item] : [item, edited[from]];
    return mergeValues(base[from], myItem, theirItem, [...path, at], merging) ?? null;
  });
}

function mergeValues(base: Value, mine: Value, theirs: Value, path: Path, merging: Merging): Value {
  if (sameJson(mine, base) || sameJson(mine, theirs)) return theirs;
  if (sameJson(theirs, base)) return mine;
  if (isObject(mine) && isObject(theirs) && (isObject(base) || base === undefined)) {
    return Object.fromEntries(
      Object.keys({ ...mine, ...theirs }).flatMap((key) => {
        const value = mergeValues(own(base, key), own(mine, key), own(theirs, key), [...path, key], merging);
        return value === undefined ? [] : [[key, value]];
      }),
    );
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    const merged = mergeLists(base, mine, theirs, path, merging);
    if (merged) return merged;
  }
  merging.clashes.push(path);
  return merging.prefer === 'mine' ? mine : theirs;
}

function exactValue(text: string): Value {
  const { value, numberFaults } = parseJson(text);
  return numberFaults?.length === 0 ? value : undefined;
}

/**
 * Merges two edits of one text field by field, in their layout. Where both changed a field, `prefer`
 * wins and the field is listed. A text that cannot be read clashes as a whole.
 */
export function mergeTexts(
  base: string,
  mine: string,
  theirs: string,
  prefer: Side = 'mine',
): { text: string; clashes: Path[] } {
  if (mine === base || mine === theirs) return { text: theirs, clashes: [] };
  if (theirs === base) return { text: mine, clashes: [] };
  const [baseValue, myValue, theirValue] = [base, mine, theirs].map(exactValue);
  if (baseValue === undefined || myValue === undefined || theirValue === undefined) {
    return { text: prefer === 'mine' ? mine : theirs, clashes: [[]] };
  }
  const merging: Merging = { prefer, clashes: [] };
  const merged = mergeValues(baseValue, myValue, theirValue, [], merging);
  return { text: patchText(theirs, theirValue, merged), clashes: merging.clashes };
}
