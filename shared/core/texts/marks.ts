/** The hashes by which a translation recognises its record and its list item, since a text has no id of its own. */
import { isObject, type Json } from '../../../schemas/base/json-value';

/** One item of a list, as seen from one of its texts. */
export interface ItemMark {
  text: string;
  /** The item's own id after a `#`, or else all its other fields. Empty where that is not known. */
  rest: string;
}

export interface Marks {
  /** One for each of the record's texts, starting with `t`, and one for each of its other fields. */
  record: readonly string[];
  /** The best score that another record had. Only a higher one can mean a rename. */
  rival: number;
  /** For a text in a list: the same text of every item, and which of them is meant. */
  items: readonly ItemMark[];
  at: number;
}

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A text without what gettext and spreadsheets do not carry faithfully: outer spaces, line endings and control characters. */
export function loosely(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffd]/gu, '')
    .trim();
}

/** Spells a value the same whatever the order of its keys and items. */
export function unordered(value: Json | undefined): string {
  if (Array.isArray(value)) return `[${value.map(unordered).toSorted().join()}]`;
  if (!isObject(value)) return String(value);
  const fields = Object.entries(value).map(([key, each]) => `${key}:${unordered(each)}`);
  return `{${fields.toSorted().join()}}`;
}

/** `hints[2].text` gives `hints[].text`, which all items of the list share. */
export const patternOf = (field: string): string =>
  field.includes('[') ? field.replace(/\[\d+\]/g, '[]') : field;

export const textMark = (field: string, text: string): string =>
  `t${hashOf(`${patternOf(field)} ${loosely(text)}`)}`;

export const isTextMark = (mark: string): boolean => mark.startsWith('t');

/** What a shared text adds to a score. It outweighs all other fields, since numbers get retuned. */
export const TEXT_SCORE = 100;

export interface Likeness {
  /** How many texts, and how many other fields, are the same. */
  texts: number;
  others: number;
  score: number;
}

export function likeness(marks: readonly string[], record: ReadonlySet<string>): Likeness {
  let [texts, others] = [0, 0];
  for (const mark of marks) {
    if (!record.has(mark)) continue;
    if (isTextMark(mark)) texts++;
    else others++;
  }
  return { texts, others, score: texts * TEXT_SCORE + others };
}

/** On one line, so that no merge can mix two versions. */
export function printMarks({ record, rival, items, at }: Marks): string {
  const list = items.map(({ text, rest }) => `${text}.${rest}`).join(' ');
  return [record.join(' '), rival, ...(items.length > 0 ? [list, at] : [])].join(';');
}

export function parseMarks(line: string): Marks {
  const [record = '', rival = '', list = '', at = ''] = line.split(';');
  const items = (list.match(/\S+/g) ?? []).map((item) => {
    const [text = '', rest = ''] = item.split('.');
    return { text, rest };
  });
  return { record: record.match(/\S+/g) ?? [], rival: Number(rival) || 0, items, at: Number(at) || 0 };
}
