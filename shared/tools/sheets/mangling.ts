/** What spreadsheets do to text that looks like something else, how to prevent it, and how to notice it. */
import { quoted } from '../../base/wording';
import type { SheetCell } from './sheet';

const MONTH =
  '(Jan|Feb|M[aä]rs?|Mrz|Apr|Ma[iy]|Ju[nl]|Aug|Sept?|O[ck]t|Nov|De[cz]|janv|févr|avr|juil|ene|abr|ago|dic|déc)\\.?';
const DATE = new RegExp(
  `^(\\d{1,2}(-|\\.? )${MONTH}([- ]\\d{2,4})?|${MONTH}[- ]\\d{2}|\\d{4}-\\d\\d-\\d\\d([ T][\\d:]+)?|\\d{1,4}(?<mark>[/.])\\d{1,2}\\k<mark>\\d{2,4}( [\\d:]+)?)$`,
  'i',
);
const ERROR =
  /^(#(NAME|NOM)\s?\?|#(REF|VALUE|DIV\/0|NUM|NULL|SPILL|ERROR|WERT|BEZUG|VALEUR)!|#N\/A|#{4,}|Err:\d{3})$/;
const SCIENTIFIC = /^\d([.,]\d+)?E\+\d+$/;
/** Texts that would come back as numbers, spelt another way: `007`, `1e5`, `1.50`, `3/4`, `50%`. */
const NUMERIC = /^(0\d+|\d+e\d+|\d+\.\d*0|\d{12,}|[\d.]+%|\d{1,2}([-/:]\d{1,4}){1,2})$/i;
const FORMULA = /^[=+\-@\t]/;

const looksMangled = (text: string): boolean => DATE.test(text) || ERROR.test(text) || SCIENTIFIC.test(text);
const wouldMislead = (text: string): boolean =>
  FORMULA.test(text) || NUMERIC.test(text) || looksMangled(text);

/** An apostrophe in front is how spreadsheets are told that a cell is text. */
function isGuarded(text: string): boolean {
  return text.startsWith("'") && wouldMislead(text.replace(/^'+/, ''));
}

/** In a workbook a cell has a type, so there a text is never taken for a formula. */
export function guarded(text: string, format: 'plain' | 'workbook'): string {
  const needs = format === 'plain' ? wouldMislead(text) : looksMangled(text);
  return needs || isGuarded(text) ? `'${text}` : text;
}

/** Also undoes the two ways in which people keep the zeros of `007`, where `isName` says that they may have. */
export function unguarded(text: string, isName: boolean): string {
  if (isGuarded(text) || (isName && /^'\d[\w-]*$/.test(text))) return text.slice(1);
  return isName ? text.replace(/^="([\w-]*)"$/, '$1') : text;
}

/** What a spreadsheet, which keeps 15 digits, may make of a longer run of digits: cut, rounded or as a float. */
export function roundings(digits: string): string[] {
  if (!/^[1-9]\d{15,99}$/.test(digits)) return [];
  const [whole, unit] = [BigInt(digits), 10n ** BigInt(digits.length - 15)];
  const all = [(whole / unit) * unit, ((whole + unit / 2n) / unit) * unit, Number(digits)].map(String);
  return all.filter((each) => each !== digits);
}

const clockOf = (text: string): string => text.split(':').map(Number).join(':').replace(/:0$/, '');

/** Whether a spreadsheet, taking `before` for a number, a time or a truth value, would save it as `after`. */
export function isRespelling(before: string, after: string): boolean {
  if (before === after || before.trim() === '') return false;
  if (/^(true|false)$/i.test(before)) return after === before.toUpperCase();
  if (/^\d+(:\d+){1,2}$/.test(before)) return clockOf(before) === clockOf(after);
  if (/^\d{16,}$/.test(before)) return roundings(before).includes(after);
  const [was, now] = [before, after].map((text) => text.replace(/%$/, ''));
  const isAlike = before.endsWith('%') === after.endsWith('%') && now !== '';
  return isAlike && /^[+-]?[\d.]+(e[+-]?\d+)?%?$/i.test(before) && Number(was) === Number(now);
}

const ADVICE = 'Format the column as text and type it again.';

/**
 * Says how a cell was spoilt, if it was. `before` is what the project has there. A name is an id or a
 * reference, which is never a date; other text may be one, unless it has only just become one.
 */
export function manglingOf(
  { text: raw, type, showsWholeDate }: SheetCell,
  holds: 'name' | 'text' | 'other' | 'unknown',
  before: string,
): string | undefined {
  const text = raw.trim();
  if (type === 'uncomputed')
    return 'This formula has no saved result. Open the file in a spreadsheet and save it again.';
  if (text === before) return undefined;
  if (type === 'error' || ERROR.test(text))
    return `${quoted(text)} is a spreadsheet's error, and the value is lost.`;
  const wasOther = before !== '' && !looksMangled(before);
  const isSuspect = holds === 'name' || (wasOther && /\d/.test(before) && before.length < 25);
  const takesDate = holds === 'unknown' || (holds === 'text' && showsWholeDate);
  if (type === 'date' ? !takesDate || wasOther : DATE.test(text) && (isSuspect || holds === 'other'))
    return `${quoted(text)} is a date, which the spreadsheet has probably made out of something else. ${ADVICE}`;
  if (holds === 'other') return undefined;
  if (roundings(before).includes(text))
    return `${quoted(text)} is ${quoted(before)} with its last digits lost, since a spreadsheet keeps only 15. ${ADVICE}`;
  const isTooLong =
    type === 'number' && (holds === 'unknown' ? /^\d{17,}$/.test(text) : Number(text) >= 1e15);
  if (isTooLong || (SCIENTIFIC.test(text) && isSuspect))
    return `${quoted(text)} is a long number that has lost digits. ${ADVICE}`;
  return holds !== 'unknown' && isRespelling(before, text)
    ? `${quoted(text)} is what a spreadsheet makes of ${quoted(before)}. ${ADVICE}`
    : undefined;
}
