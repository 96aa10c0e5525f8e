import { printParseErrorCode, visit } from 'jsonc-parser';
import { Failure } from '../../base/failure';
import { Locator } from '../../base/json/locate';
import { parseJson } from '../../base/json/parse';
import { extensionOf } from './source-files';
import {
  exactNumber,
  SourceList,
  SourceObject,
  Unreadable,
  type Container,
  type SourceValue,
} from './source-value';

/** Room for a record's own levels inside groups, and far below what the stack can take. */
const MOST_LEVELS = 200;

class Broken extends Error {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

/** Comments and trailing commas are let through, since they leave no doubt about the data. */
function parse(text: string, file: string, firstLine: number): SourceValue {
  const root = new SourceList({ file, line: firstLine });
  const open: Container[] = [root];
  let key = '';
  const add = (value: SourceValue): void => {
    const parent = open.at(-1) ?? root;
    if (parent instanceof SourceList) return void parent.items.push(value);
    if (parent.fields.has(key)) parent.repeats.push([key, parent.fields.get(key)]);
    parent.fields.set(key, value);
  };
  const enter = (container: Container): void => {
    add(container);
    if (open.push(container) > MOST_LEVELS)
      throw new Broken('This is nested more than 64 levels deep.', container.at.line);
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => enter(new SourceObject({ file, line: firstLine + line })),
      onArrayBegin: (_offset, _length, line) => enter(new SourceList({ file, line: firstLine + line })),
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name) => void (key = name),
      onLiteralValue(value: SourceValue, offset, length, line) {
        if (typeof value !== 'number') return add(value);
        add(exactNumber(text.slice(offset, offset + length), value, { file, line: firstLine + line }));
      },
      onError(error, offset, _length, line) {
        // The strict reader words faults best, unless it stopped earlier, at something allowed here.
        const { fault } = parseJson(text);
        const isSame =
          fault &&
          (fault.code === 'merge-conflict' || text.slice(fault.offset, offset).trim() === '') &&
          fault.code !== 'repeated-key';
        if (!isSame) throw new Broken(`Broken JSON (${printParseErrorCode(error)}).`, firstLine + line);
        throw new Broken(fault.message, firstLine + new Locator(text).atOffset(fault.offset).line - 1);
      },
    },
    { allowTrailingComma: true },
  );
  return root.items[0];
}

function attempt(text: string, file: string, firstLine: number): SourceValue {
  try {
    return parse(text, file, firstLine);
  } catch (error) {
    if (error instanceof Broken) return new Unreadable(error.message, { file, line: error.line });
    throw error;
  }
}

/** Python writes `NaN` and `Infinity` bare. As a number that is too large, each costs only its record. */
function withoutNamedNumbers(text: string): string {
  if (!/NaN|Infinity/.test(text)) return text;
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|\b(NaN|Infinity)\b/g, (token, name?: string) =>
    name ? '1e999' : token,
  );
}

/** Reads one JSON document, or one on each line. A broken line costs only itself. */
export function readJson(content: string, file: string): SourceValue {
  const text = withoutNamedNumbers(content);
  const whole = attempt(text, file, 1);
  if (!(whole instanceof Unreadable)) return whole;
  const lines = text.split(/\r\n|\r|\n/);
  const isLines = ['jsonl', 'ndjson'].includes(extensionOf(file)) || /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(text);
  if (!isLines || text.trim() === '') throw new Failure(`${file}:${whole.at.line} ${whole.reason}`);
  const values = lines.flatMap((line, at) =>
    /^\s*(\/\/|$)/.test(line) ? [] : [attempt(line.replace(/,\s*$/, ''), file, at + 1)],
  );
  return new SourceList({ file, line: 1 }, values);
}
