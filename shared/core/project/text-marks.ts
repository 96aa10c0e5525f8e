/** Works out the marks of a record and of its lists' items. */
import { isObject, valueAt } from '../../../schemas/base/json-value';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { followItem, type FollowedItem } from '../texts/follow-item';
import { hashOf, loosely, patternOf, textMark, unordered, type ItemMark } from '../texts/marks';
import type { Entry } from './entry';
import { isMissing, textsOf, type PlayerText } from './player-texts';

/** Of each sort. More would only lengthen every translation's file. */
const MOST_MARKS = 12;

/** The same texts are chosen however a list is ordered. */
export function fewMarks(marks: readonly string[]): string[] {
  return [...new Set(marks)].toSorted().slice(0, MOST_MARKS);
}

export const marksOfRecord = memoizeWeak((entry: Entry): ReadonlySet<string> => {
  const texts = textsOf(entry);
  const passed = new Set([
    ...texts.map(({ path }) => path[0]),
    entry.kind.idField ?? 'id',
    '$editor',
    '$schema',
  ]);
  const others = Object.entries(entry.value ?? {}).filter(([key]) => !passed.has(key));
  return new Set([
    ...texts.flatMap((each) => (isMissing(each) ? [] : textMark(each.field, each.text))),
    ...fewMarks(others.map(([key, value]) => `f${hashOf(`${key} ${unordered(value)}`)}`)),
  ]);
});

export interface ListedText extends ItemMark {
  written: string;
  source: PlayerText;
}

function restOf({ entry, path }: PlayerText): string {
  const depth = path.findLastIndex((step) => typeof step === 'number') + 1;
  const item = valueAt(entry.value, path.slice(0, depth));
  if (!isObject(item)) return '';
  if (typeof item.id === 'string' || typeof item.id === 'number') return `#${hashOf(String(item.id))}`;
  return hashOf(unordered({ ...item, [String(path[depth])]: null }));
}

const listsOf = memoizeWeak((entry: Entry): Map<string, ListedText[]> => {
  const lists = new Map<string, ListedText[]>();
  for (const source of textsOf(entry)) {
    if (source.path.every((step) => typeof step === 'string')) continue;
    const list = getOrCreate(lists, patternOf(source.field), () => []);
    list.push({ text: hashOf(loosely(source.text)), rest: restOf(source), written: source.text, source });
  }
  return lists;
});

/** The texts that a field stands among, one for each item of its list. A field outside any list has none. */
export function listAround(entry: Entry, field: string): readonly ListedText[] {
  return field.includes('[') ? (listsOf(entry).get(patternOf(field)) ?? []) : [];
}

/** The text of a record that a field of its earlier version has become. */
export function followText(entry: Entry, field: string, item: FollowedItem): PlayerText | undefined {
  const list = listAround(entry, field);
  if (list.length === 0) return textsOf(entry).find((each) => each.field === field);
  // A file that was written by hand has no marks, and only its source to go by.
  if (item.old.length === 0) {
    const same = list.filter(({ written }) => written === item.text);
    return (same.length === 1 ? same[0] : same.find(({ source }) => source.field === field))?.source;
  }
  // A translator's file has the texts of a list, but not the items' other fields.
  const knowsRest = item.old.some(({ rest }) => rest !== '');
  return list[followItem(item, knowsRest ? list : list.map((each) => ({ ...each, rest: '' }))) ?? -1]?.source;
}
