/** Finds where a record's prose still states a number that has since been changed. */
import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { fieldAt, labelAt } from '../../../schemas/fields/walk';
import { differences } from '../../base/json/patch';
import type { Entry } from '../../core/project/entry';
import { textsOf, type PlayerText } from '../../core/project/player-texts';

export interface StaleNumber {
  text: PlayerText;
  /** The label of the number that changed. */
  field: string;
  /** As the text has it, and as it would: `180%` and `200%`. */
  stated: string;
  wanted: string;
  /** The whole text with the new number. */
  updated: string;
}

/** A number that stands alone, and so is no part of a word, a range, a time, a version or a placeholder. */
const STATED =
  /(?<![\p{L}\d.,:/–_#{]|\d-|\d\p{Zs}(?=\d{3}))(\d{1,3}(?:,\d{3})+|\d+)(\.\d+)?( ?%)?(?![\d_]|[.,:/–-]\d|\p{Zs}\d{3}|\$[a-z]|(?![x×]\b)\p{L})/gu;

const tidy = (value: number): number => Number(value.toPrecision(12));
const valueOf = ([, whole = '', fraction = '']: RegExpExecArray): number =>
  Number(whole.replaceAll(',', '') + fraction);

function countOf(wanted: number, value: Json | undefined): number {
  const parts = Array.isArray(value) ? value : isObject(value) ? Object.values(value) : undefined;
  return parts
    ? parts.reduce<number>((count, part) => count + countOf(wanted, part), 0)
    : Number(value === wanted);
}

/** By what a statement has to be multiplied to be the field's number: a chance of 0.3 reads as 30%. */
function scaleOf(match: RegExpExecArray, old: number, unit: string | undefined): number | undefined {
  const isPercent = match[3] !== undefined;
  if (
    isPercent &&
    unit !== '%' &&
    tidy(old * 100) === valueOf(match) &&
    (unit !== undefined || !Number.isInteger(old))
  )
    return 100;
  const fitsUnit = unit === undefined || isPercent === (unit === '%');
  // A bare 0 or 1 is as likely to be about something else.
  return fitsUnit && valueOf(match) === old && (isPercent || old > 1 || !Number.isInteger(old))
    ? 1
    : undefined;
}

/** An own kind's description may be declared as a short text. A number in a name is part of the name. */
const isProse = ({ long, path, entry }: PlayerText): boolean =>
  long || !(path[0] === entry.kind.titleField || /(name|title|speaker)$/i.test(String(path.at(-1))));

function staleIn(
  before: JsonObject | undefined,
  entry: Entry,
  path: Path,
  old: number,
  now: number,
): StaleNumber[] {
  const field = fieldAt(entry.kind.field, entry.value, path);
  if (field?.type === 'reference' || field?.type === 'id') return [];
  const unit = field?.type === 'number' ? field.unit : undefined;
  const stating = (text: Json | undefined, number: number): RegExpExecArray[] =>
    typeof text === 'string' ? [...text.matchAll(STATED)].filter((each) => scaleOf(each, number, unit)) : [];
  return textsOf(entry).flatMap((text) => {
    const matches = isProse(text) ? stating(text.text, old) : [];
    const [match] = matches;
    if (!match || matches.length > 1) return [];
    // A text that has gained the new number was updated, and means something else by the old one.
    if (stating(text.text, now).length > stating(valueAt(before, text.path), now).length) return [];
    const number = tidy(now * (scaleOf(match, old, unit) ?? 1));
    const wanted =
      (match[0].includes(',') ? number.toLocaleString('en-US') : String(number)) + (match[3] ?? '');
    const updated = text.text.slice(0, match.index) + wanted + text.text.slice(match.index + match[0].length);
    return { text, field: labelAt(entry.kind.field, entry.value, path), stated: match[0], wanted, updated };
  });
}

/** It says nothing where another of the record's numbers had or has the old value, or a text states it twice. */
export function staleNumbers(before: JsonObject | undefined, entry: Entry): StaleNumber[] {
  return differences(before, entry.value).flatMap(({ path, before: old, after: now }) => {
    if (typeof old !== 'number' || typeof now !== 'number' || old * now < 0 || path[0] === '$editor')
      return [];
    return countOf(old, before) > 1 || countOf(old, entry.value) > 0
      ? []
      : staleIn(before, entry, path, Math.abs(old), Math.abs(now));
  });
}

export function describeStale({ text, field, stated, wanted }: StaleNumber): string {
  return `${text.label} still says ${stated}, though ${field} is now ${wanted}.`;
}
