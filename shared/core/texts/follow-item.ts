/** T1: finds a list's item again after the list was edited, or declines to. */
import { MultiMap } from '../../base/multi-map';
import type { ItemMark } from './marks';

export const ALIKE = 0.5;
/** An item that both moved and changed could be a new one, so it must be more alike. */
const VERY_ALIKE = 0.7;

function trigramsOf(text: string): Set<string> {
  const padded = ` ${text.toLowerCase()} `;
  return new Set(Array.from({ length: padded.length - 2 }, (_, at) => padded.slice(at, at + 3)));
}

/** Dice's coefficient, from 0 to 1. It goes by letters, so it needs no spaces between words. */
export function similarity(a: string, b: string): number {
  const [first, second] = [trigramsOf(a), trigramsOf(b)];
  return (2 * [...first].filter((each) => second.has(each)).length) / (first.size + second.size || 1);
}

/** Pairs the items that are surely the same: wholly equal, then the only ones with a text, then with an id. */
function surePairs(old: readonly ItemMark[], now: readonly ItemMark[]): Map<number, number> {
  const pairs = new Map<number, number>();
  const pairBy = (keyOf: (item: ItemMark) => string, twins: 'pair' | 'leave'): void => {
    const taken = new Set(pairs.values());
    const [before, after] = [new MultiMap<string, number>(), new MultiMap<string, number>()];
    old.forEach((item, at) => pairs.has(at) || before.add(keyOf(item), at));
    now.forEach((item, at) => taken.has(at) || after.add(keyOf(item), at));
    for (const key of before.keys()) {
      const [was, is] = [before.get(key), after.get(key)];
      if (key === '' || (twins === 'leave' && (was.size !== 1 || is.size !== 1))) continue;
      // Where one of several equal items was edited or added, the others are those that kept their places.
      const stayed = new Set(was.size === is.size ? [] : [...was].filter((at) => is.has(at)));
      for (const at of stayed) pairs.set(at, at);
      const free = [...is].filter((at) => !stayed.has(at));
      for (const [nth, at] of [...was].filter((each) => !stayed.has(each)).entries())
        if (nth < free.length) pairs.set(at, free[nth] ?? 0);
    }
  };
  pairBy(({ text, rest }) => `${text}.${rest}`, 'pair');
  pairBy(({ text }) => text, 'leave');
  pairBy(({ rest }) => (rest.startsWith('#') ? rest : ''), 'leave');
  return pairs;
}

export interface FollowedItem {
  old: readonly ItemMark[];
  at: number;
  /** What the item said. */
  text: string;
  /** The list was changed by one edit in the editor, so an item that kept its place is the same item. */
  isOneEdit?: boolean;
}

/** The item's place in the list as it is now, or undefined if it is gone or in doubt. */
export function followItem(
  { old, at, text, isOneEdit }: FollowedItem,
  now: readonly (ItemMark & { written: string })[],
): number | undefined {
  const isSame = (item: ItemMark, index: number): boolean =>
    item.text === now[index]?.text && item.rest === now[index].rest;
  if (old.length === now.length && old.every(isSame)) return at;
  const pairs = surePairs(old, now);
  const mine = old[at];
  if (!mine || pairs.has(at)) return pairs.get(at);

  const taken = new Set(pairs.values());
  const fresh = now.flatMap((item, index) =>
    taken.has(index) ? [] : { index, rest: item.rest, share: similarity(text, item.written) },
  );
  const [best, next] = fresh.toSorted((a, b) => b.share - a.share);
  if (!best) return undefined;
  const isOnlyOneGone = old.length - pairs.size === 1;
  if (old.length !== now.length || [...pairs].some(([from, to]) => from !== to)) {
    const hasRival = old.some((item, index) => index !== at && !pairs.has(index) && item.rest === mine.rest);
    const hasOwnRest = mine.rest !== '' && old.every((item) => item === mine || item.rest !== mine.rest);
    const needed = isOnlyOneGone && (best.index === at || hasOwnRest) ? ALIKE : VERY_ALIKE;
    const isClear = best.share >= needed && (next?.share ?? 0) < ALIKE && best.rest === mine.rest;
    return isClear && !hasRival ? best.index : undefined;
  }
  const here = fresh.find(({ index }) => index === at);
  if (!here || (best.share >= ALIKE && best.share > here.share)) return undefined;
  if (isOnlyOneGone) return isOneEdit || here.share >= ALIKE || here.rest === mine.rest ? at : undefined;
  const isTelling = fresh.every((each) => each === here || each.rest !== mine.rest);
  const isClear = here.share >= ALIKE && here.share > (next?.share ?? 0);
  return here.rest === mine.rest && (isOneEdit || isTelling || isClear) ? at : undefined;
}
