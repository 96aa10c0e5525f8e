import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { referenceValue } from '../../../schemas/fields/references';
import { fits } from '../../../schemas/fields/walk';
import { getOwn, sameJson, type Json } from '../../../schemas/base/json-value';
import { termKey } from '../../../schemas/base/vocabularies';
import { readTypedNumber } from '../../base/typed-number';
import { parseJson } from '../../base/json/parse';
import type { Settings } from '../../core/project/settings';
import { splitCondition } from '../../rules';
import { folded, formatList, quoted } from '../../base/wording';
import { emptyValue } from './columns';
import { alternatives, isScalarField } from './nesting';

export type CellReading =
  | { state: 'value'; value: Json }
  | { state: 'empty' }
  /** `message` is a sentence that says what to write instead. */
  | { state: 'ambiguous' | 'invalid'; message: string };

export type CellReader = (field: Field, text: string) => CellReading;

export type Vocabularies = Settings['vocabulary'];

/** Marks a value that has no plainer spelling in its column, such as a text with a space at its end. */
export const EXACT = 'json:';
const OPEN: Vocabularies = new Map();
const TRUTHS = new Map([
  ...['true', 'yes', 'y', '1', 'x', 'vrai', 'wahr', 'verdadero'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'faux', 'falsch', 'falso'].map((word) => [word, false] as const),
]);
/**
 * Where a cell could also be a text, only this is a number: `007` and `+5` are not.
 * Spreadsheets set thousands off with a no-break space.
 */
const PLAIN_NUMBER = /^-?(0|[1-9]\d*|[1-9]\d{0,2}([\u00a0\u202f]\d{3})+)([.,]\d+)?(e[+-]\d+)?$/i;

const read = (value: Json): CellReading => ({ state: 'value', value });
const invalid = (message: string): CellReading => ({ state: 'invalid', message });

function jsonIn(text: string): Json | undefined {
  const parsed = parseJson(text);
  return parsed.fault || parsed.numberFaults.length > 0 ? undefined : parsed.value;
}

function readNumber(text: string, unit?: string): CellReading {
  const typed = readTypedNumber(text, unit);
  if (typed.state === 'number') return read(typed.value);
  if (typed.state !== 'ambiguous') return invalid(`${quoted(text)} is not a number.`);
  const message = `${quoted(text)} could be ${typed.readings.join(' or ')}. Write the one that you mean.`;
  return { state: 'ambiguous', message };
}

/** A value that is none of the options stays as it is written, for the checks to report. */
function spelt(text: string, options: readonly (string | number)[], prefix = ''): CellReading {
  const exact = options.filter((option) => String(option) === text);
  const matches =
    exact.length > 0 ? exact : options.filter((option) => folded(String(option)) === folded(text));
  const [match = text] = matches;
  if (matches.length < 2) return read(prefix === '' ? match : prefix + match);
  return { state: 'ambiguous', message: `${quoted(text)} could be ${formatList(matches.map(quoted))}.` };
}

function readTerm(text: string, vocabulary: string, vocabularies: Vocabularies, prefix = ''): CellReading {
  const closed = vocabularies.get(vocabulary);
  // Regions are never respelt, because any of their spellings is right.
  if (!closed || closed.has(termKey(vocabulary, text))) return read(prefix + text);
  return spelt(text, [...closed.values()], prefix);
}

function readList({ item }: FieldOf<'list'>, text: string, vocabularies: Vocabularies): CellReading {
  const values: Json[] = [];
  for (const part of text.split(item.type === 'number' ? /[;\n]|,\s/ : /[,;\n]/)) {
    const reading = readCell(item, part, vocabularies);
    if (reading.state === 'value') values.push(reading.value);
    else if (reading.state !== 'empty') return reading;
  }
  return read(values);
}

function readUnknown(text: string): CellReading {
  if (/^(true|false)$/i.test(text)) return read(text.toLowerCase() === 'true');
  const number = PLAIN_NUMBER.test(text) ? readNumber(text) : undefined;
  if (number && number.state !== 'invalid') return number;
  const json = /^([[{]|null$)/.test(text) ? jsonIn(text) : undefined;
  return read(json === undefined ? text : json);
}

function readEither(field: Field, text: string, vocabularies: Vocabularies): CellReading {
  const options = alternatives(field);
  const takesText = fits(field, '');
  const unknown = readUnknown(text);
  if (unknown.state === 'ambiguous' && fits(field, 0)) return unknown;
  if (unknown.state === 'value' && typeof unknown.value !== 'string' && fits(field, unknown.value))
    return unknown;
  const readings = options
    .filter((option) => !takesText || fits(option, ''))
    .map((option) => readCell(option, text, vocabularies));
  return readings.find(({ state }) => state === 'value') ?? readings.at(-1) ?? unknown;
}

function readContainer(field: Field, text: string, vocabularies: Vocabularies): CellReading {
  const json = /^[[{]/.test(text) ? jsonIn(text) : undefined;
  if (json !== undefined && fits(field, json)) return read(json);
  if (field.type === 'list' && isScalarField(field.item) && !/^(\[\s*"|\{)/.test(text))
    return readList(field, text, vocabularies);
  return invalid(
    `${quoted(text)} is not ${field.type === 'list' ? 'a list in `[ ]`' : 'a group in `{ }`'}, written as JSON.`,
  );
}

/** Reads a cell as people type it. Spaces around it do not count, and nothing is guessed. */
export function readCell(field: Field, cell: string, vocabularies: Vocabularies = OPEN): CellReading {
  const text = cell.trim().replace(/\r\n?/g, '\n');
  if (text === '') return { state: 'empty' };
  const exact = text.startsWith(EXACT) ? jsonIn(text.slice(EXACT.length)) : undefined;
  if (exact !== undefined) return read(exact);
  if (field.nullable && text === 'null') return read(null);
  switch (field.type) {
    case 'reference':
      return read(referenceValue(field, text));
    case 'number':
      return readNumber(text, field.unit);
    case 'boolean': {
      const truth = TRUTHS.get(text.toLowerCase());
      return truth === undefined ? invalid(`${quoted(text)} is neither true nor false.`) : read(truth);
    }
    case 'choice':
      return spelt(text, field.options);
    case 'term':
      return readTerm(text, field.vocabulary, vocabularies);
    case 'condition': {
      const [prefix, name] = splitCondition(text);
      const vocabulary = getOwn(field.prefixes, prefix);
      return vocabulary && name !== '' ? readTerm(name, vocabulary, vocabularies, `${prefix}:`) : read(text);
    }
    case 'any':
      return readUnknown(text);
    case 'either':
      return readEither(field, text, vocabularies);
    default:
      return isScalarField(field) ? read(text) : readContainer(field, text, vocabularies);
  }
}

/** The id that a cell spells. One with spaces at its ends is written in the exact form. */
export function idInCell(cell: string): string {
  const reading = readCell({ type: 'id', label: '' }, cell);
  return reading.state === 'value' && typeof reading.value !== 'object' ? String(reading.value) : cell.trim();
}

function spellings(value: Json): string[] {
  // Spreadsheets drop control characters, and a lone surrogate has no UTF-8.
  if (typeof value === 'string') return /[^\P{Cc}\n\t]|\p{Cs}/u.test(value) ? [] : [value];
  const json = JSON.stringify(value);
  if (!Array.isArray(value) || value.some((item) => typeof item === 'object')) return [json];
  return [...spellings(value.map(String).join(typeof value[0] === 'number' ? '; ' : ', ')), json];
}

/** The plainest text that `readCell` turns back into the same value. */
export function cellText(field: Field, value: Json | undefined): string {
  if (value === undefined || sameJson(value, emptyValue(field))) return '';
  // A kind never has both 7 and "7", so the record that a row is for settles which one its id is.
  if (field.type === 'id' && field.wide && typeof value === 'number') return String(value);
  const readsBack = (text: string): boolean => {
    const reading = readCell(field, text);
    return reading.state === 'value' && sameJson(reading.value, value);
  };
  return spellings(value).find(readsBack) ?? EXACT + JSON.stringify(value);
}
