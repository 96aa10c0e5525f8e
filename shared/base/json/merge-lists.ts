import { getOwn, isObject } from '../../../schemas/base/json-value';
import { countsOf } from '../maps';
import { align, identityOf, likeness, NEW } from './align';
import type { Side } from './merge';
import { meaningOf, sameMeaning, type Spelled } from './spelled';

/** A base item's position, or for a new item a name that is equal when both sides add the same thing. */
type Key = number | string;
type Items = ReadonlyMap<Key, Spelled>;

/** One item of a merged list, in each version that has it. */
export interface Versions {
  base: Spelled | undefined;
  mine: Spelled | undefined;
  theirs: Spelled | undefined;
}

const nameOf = (item: Spelled): string => identityOf(item) || meaningOf(item);

function tally(counts: Map<string, number>, name: string): number {
  const count = (counts.get(name) ?? 0) + 1;
  counts.set(name, count);
  return count;
}

function keyed(base: readonly Spelled[], list: readonly Spelled[]): Items {
  const origins = align(base, list);
  const counts = new Map<string, number>();
  return new Map(
    list.map((item, at): [Key, Spelled] => {
      const from = origins[at] ?? NEW;
      return [from === NEW ? `${tally(counts, nameOf(item))} ${nameOf(item)}` : from, item];
    }),
  );
}

/**
 * Whether what looks like a removal and an addition on one side may be a single rewritten item, which the
 * other side changed, moved or removed. Merging it as new would duplicate, misplace or restore that item.
 */
function isInDoubt(base: readonly Spelled[], side: Items, other: Items): boolean {
  const keys = [...side.keys()];
  const otherOrder = [...other.keys()].filter((key) => typeof key === 'number');
  const otherReorders = otherOrder.some((from, at) => from < (otherOrder[at - 1] ?? 0));
  return base.some((old, from) => {
    if (side.has(from) || (!otherReorders && sameMeaning(other.get(from), old))) return false;
    const before = base.findLastIndex((_, at) => at < from && side.has(at));
    const standsThere = (at: number): boolean =>
      (keys.slice(0, at).findLast((key) => typeof key === 'number') ?? -1) === before;
    return keys.some(
      (key, at) =>
        typeof key === 'string' && !other.has(key) && (standsThere(at) || likeness(side.get(key), old) > 0),
    );
  });
}

/**
 * Whether one side may have retuned numbers where they stand, as from `[5, 10]` to `[10, 20]`, and the other changed
 * one of them. Taking that 10 to have moved would put the other side's change in the wrong place.
 */
function mayBeRetuned(base: readonly Spelled[], side: Items, other: Items): boolean {
  const keys = [...side.keys()];
  return (
    keys.length === base.length &&
    base.every((item) => typeof item === 'string' && /^[-\d]/.test(item)) &&
    keys.some((key) => typeof key === 'string') &&
    keys.some((key, at) => typeof key === 'number' && key !== at) &&
    !sameMeaning([...base], [...other.values()].slice(0, base.length))
  );
}

/**
 * Inserts the keys of `side` that `order` lacks, each after its predecessor in `side`. Additions at the end stay there.
 * Where both sides add before one item, `goesFirst` says whether those of `side` come first.
 */
function weave(order: readonly Key[], side: readonly Key[], goesFirst: (next: Key) => boolean): Key[] {
  const result = [...order];
  const [placed, ours] = [new Set(order), new Set(side)];
  const lastPlaced = side.findLastIndex((key) => placed.has(key));
  side.forEach((key, at) => {
    if (placed.has(key)) return;
    let to = result.findLastIndex((each) => (at > lastPlaced ? ours.has(each) : each === side[at - 1])) + 1;
    const next = side.slice(at).find((each) => placed.has(each)) ?? NEW;
    if (!goesFirst(next)) while (to < result.length && !ours.has(result[to] ?? '')) to++;
    result.splice(to, 0, key);
  });
  return result;
}

/**
 * Lines up the items of two edits of a list, in their merged order. Merging by position instead would
 * put an edit on whichever item had moved there. `clashes` says that both sides reordered the list, or
 * that one removed an item which the other edited. Undefined means that the items cannot be told apart.
 */
export function lineUp(
  base: readonly Spelled[],
  myList: readonly Spelled[],
  theirList: readonly Spelled[],
  prefer: Side,
): { items: Versions[]; clashes: boolean } | undefined {
  const sides = { mine: keyed(base, myList), theirs: keyed(base, theirList) };
  const { mine, theirs } = sides;
  if (isInDoubt(base, mine, theirs) || isInDoubt(base, theirs, mine)) return undefined;
  if (mayBeRetuned(base, mine, theirs) || mayBeRetuned(base, theirs, mine)) return undefined;

  const inBoth = (key: Key): boolean => mine.has(key) && theirs.has(key);
  const isDisputed = (key: number): boolean =>
    mine.has(key) !== theirs.has(key) && !sameMeaning(mine.get(key) ?? theirs.get(key), base[key]);
  const stays = (key: Key): boolean =>
    typeof key === 'string' || inBoth(key) || (isDisputed(key) && sides[prefer].has(key));
  const [oldOrder, myOrder, theirOrder] = [base, mine, theirs].map((list) =>
    [...list.keys()].filter((key) => typeof key === 'number' && inBoth(key)).join(),
  );
  const ordersClash = myOrder !== oldOrder && theirOrder !== oldOrder && myOrder !== theirOrder;
  const iLead = ordersClash ? prefer === 'mine' : theirOrder === oldOrder;
  const [leader, follower] = iLead ? [mine, theirs] : [theirs, mine];
  // Removed items keep their places until the end, since the other side's additions are placed by them.
  const withRemoved = (side: Items): Key[] => weave([...side.keys()], [...base.keys()], () => false);
  // Mine come first, but what replaces an item stays in that item's place.
  const followerFirst = (next: Key): boolean =>
    leader.has(next) === follower.has(next) ? !iLead : follower.has(next);
  const order = weave(withRemoved(leader), withRemoved(follower), followerFirst).filter(stays);
  return {
    items: order.map((key) => {
      const old = typeof key === 'number' ? base[key] : undefined;
      return { base: old, mine: mine.get(key) ?? old, theirs: theirs.get(key) ?? old };
    }),
    clashes: ordersClash || [...base.keys()].some(isDisputed),
  };
}

/** What an item with no id is called, such as a declared field's key or a hint's words. */
function labelOf(item: Spelled): string {
  if (!isObject(item) || identityOf(item) !== '') return nameOf(item);
  const label = ['key', 'text', 'name']
    .map((key) => getOwn(item, key))
    .find((each) => typeof each === 'string');
  return meaningOf(label ?? item);
}

/** Whether a merged list holds something more often than either side does. */
export function hasDoubled(merged: Spelled[], mine: Spelled[], theirs: Spelled[]): boolean {
  // Labels that a side repeats do not tell its items apart.
  const areLabelled = [mine, theirs].every((list) => new Set(list.map(labelOf)).size === list.length);
  const countsIn = (list: Spelled[]): Map<string, number> =>
    countsOf(list.map(areLabelled ? labelOf : nameOf));
  const [myCounts, theirCounts] = [countsIn(mine), countsIn(theirs)];
  return [...countsIn(merged)].some(
    ([name, count]) => count > Math.max(1, myCounts.get(name) ?? 0, theirCounts.get(name) ?? 0),
  );
}
