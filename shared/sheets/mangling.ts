/** What spreadsheets do to text that looks like something else, how to prevent it, and how to notice it. */
import { quoted } from '../wording';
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

/** Whether a spreadsheet, taking `before` for a number or a truth value, would save it as `after`. */
export function isRespelling(before: string, after: string): boolean {
  if (before === after || before.trim() === '') return false;
  if (/^(true|false)$/i.test(before)) return after === before.toUpperCase();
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
  { text: raw, type }: SheetCell,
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
  if (type === 'date' ? holds !== 'unknown' || wasOther : DATE.test(text) && (isSuspect || holds === 'other'))
    return `${quoted(text)} is a date, which the spreadsheet has probably made out of something else. ${ADVICE}`;
  if (holds === 'other') return undefined;
  if (SCIENTIFIC.test(text) && isSuspect)
    return `${quoted(text)} is a long number that has lost digits. ${ADVICE}`;
  return holds !== 'unknown' && isRespelling(before, text)
    ? `${quoted(text)} is what a spreadsheet makes of ${quoted(before)}. ${ADVICE}`
    : undefined;
}
