import { printParseErrorCode, visit } from 'jsonc-parser';
import { isObject, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { limits } from '../../../schemas/base/limits';

export interface TextFault {
  code: 'empty-file' | 'broken-json' | 'merge-conflict' | 'repeated-key' | 'over-limit';
  message: string;
  offset: number;
  path?: Path;
}

export interface NumberFault {
  path: Path;
  message: string;
}

export type Parsed =
  | { value: Json; numberFaults: NumberFault[]; fault?: undefined }
  | { value?: undefined; numberFaults?: undefined; fault: TextFault };

const SYNTAX: Readonly<Record<string, string>> = {
  InvalidSymbol: 'Texts and field names need straight double quotes.',
  InvalidNumberFormat: 'This is not a JSON number.',
  PropertyNameExpected: 'A field name in double quotes belongs here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing `}` is missing here.',
  CloseBracketExpected: 'A closing `]` is missing here.',
  EndOfFileExpected: 'The record has ended, but the file goes on.',
  InvalidCommentToken: 'JSON has no comments. Use `$editor.notes`.',
  UnexpectedEndOfString: 'This text has no closing quote on its line.',
  UnexpectedEndOfNumber: 'This number is unfinished.',
  InvalidUnicode: 'A `\\u` in this text needs four hex digits after it.',
  InvalidEscapeCharacter: 'A backslash in this text must be doubled: `\\\\`.',
  InvalidCharacter: 'This text holds a tab or control character. Write a tab as `\\t`.',
};

function syntaxFault(text: string, error: string, offset: number, length: number): TextFault {
  const fault = (message: string, at = offset): TextFault => ({
    code: 'broken-json',
    message: `Broken JSON. ${message}`,
    offset: at,
  });
  const before = text.slice(0, offset).trimEnd();
  const token = text.slice(offset, offset + length);
  if (token.trim() === '' && text.slice(offset).trim() === '') {
    return fault('The file ends before the record does; it may have been cut short.', before.length);
  }
  if (before.endsWith(',') && /^[\]}]/.test(token))
    return fault('Remove this comma after the last item.', before.length - 1);
  if (/\d,$/.test(before) && /^\d/.test(token))
    return fault('Write a decimal with a point, and no separator for thousands.');
  if (error === 'CommaExpected' && /\d$/.test(text.slice(0, offset)))
    return fault('A number cannot start with 0. Quote it if it is a text.');
  return fault(SYNTAX[error] ?? 'This cannot be read.');
}

function numberFault(literal: string, value: number): string | undefined {
  if (!Number.isFinite(value)) return 'This number is so large that a game would read it as infinite.';
  if (/^-?\d+$/.test(literal) && !Number.isSafeInteger(value)) {
    return 'This whole number is too long to be held exactly. Quote it if it is an identifier.';
  }
  return undefined;
}

class Stop extends Error {
  constructor(readonly fault: TextFault) {
    super(fault.message);
  }
}

/** The slow, careful reading, which finds what is wrong and where. */
function inspect(text: string): NumberFault[] {
  const numberFaults: NumberFault[] = [];
  const open: Set<string>[] = [];
  const enter = (offset: number): void => {
    if (open.push(new Set()) <= limits.nesting) return;
    throw new Stop({
      code: 'over-limit',
      offset,
      message: `This is nested more than ${limits.nesting} levels deep.`,
    });
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, offset, _length, _line, _column, path) {
        if (open.at(-1)?.has(key)) {
          const message = `The key \`${key}\` is repeated. Keep one of the two.`;
          throw new Stop({ code: 'repeated-key', offset, message, path: [...path(), key] });
        }
        open.at(-1)?.add(key);
      },
      onLiteralValue(value: unknown, offset, length, _line, _column, path) {
        const message = typeof value === 'number' && numberFault(text.slice(offset, offset + length), value);
        if (message) numberFaults.push({ path: path(), message });
      },
      onError(error, offset, length) {
        throw new Stop(syntaxFault(text, printParseErrorCode(error), offset, length));
      },
    },
    { disallowComments: true },
  );
  return numberFaults;
}

/** Counts a value's keys, or gives NaN when it is too deep or holds a number worth a second look. */
function countKeys(value: Json, depth: number): number {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER ? NaN : 0;
  if (typeof value !== 'object' || value === null) return 0;
  if (depth > limits.nesting) return NaN;
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, depth + 1);
  else for (const key in value) count += 1 + countKeys(value[key] ?? null, depth + 1);
  return count;
}

/** Far quicker than `countColons`, and the same unless a text holds a colon. */
function countEveryColon(text: string): number {
  let count = 0;
  for (let at = text.indexOf(':'); at >= 0; at = text.indexOf(':', at + 1)) count++;
  return count;
}

/** In valid JSON, each colon outside a text follows one key. */
function countColons(text: string): number {
  let count = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 0x22) quoted = !quoted;
    else if (code === 0x5c) at++;
    else if (code === 0x3a && !quoted) count++;
  }
  return count;
}

function parseNatively(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

export function parseJson(text: string): Parsed {
  const value = parseNatively(text);
  // JSON.parse keeps the last of a repeated key in silence, which shows as a key too few.
  if (value !== undefined) {
    const keys = countKeys(value, 1);
    if (keys === countEveryColon(text) || keys === countColons(text)) return { value, numberFaults: [] };
  }
  if (text.trim() === '') return { fault: { code: 'empty-file', offset: 0, message: 'This file is empty.' } };
  const marker = /^(<{7}|={7}|>{7})( |$)/m.exec(text);
  if (value === undefined && marker) {
    const message =
      'This file has merge-conflict markers. Settle it in the editor, or keep one side and remove the marker lines.';
    return { fault: { code: 'merge-conflict', offset: marker.index, message } };
  }
  try {
    const numberFaults = inspect(text);
    return value === undefined ? { fault: syntaxFault(text, '', 0, 1) } : { value, numberFaults };
  } catch (error) {
    if (error instanceof Stop) return { fault: error.fault };
    throw error;
  }
}

/** The object that a text holds, if it is sound JSON and holds one. */
export function parseObject(text = ''): JsonObject | undefined {
  const { value } = parseJson(text);
  return isObject(value) ? value : undefined;
}
