import { formatPath, isObject, valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { insertItem } from '../../base/json/edit';
import { parseJson } from '../../base/json/parse';
import { patchText } from '../../base/json/patch';
import { pluralize, quoted } from '../../base/wording';
import type { Entry } from '../project/entry';
import { codeAt } from '../store/link';
import type { Transaction } from '../store/transaction';

const STEP = /\[(\d+)\]|\[("(?:[^"\\]|\\.)*")\]|(?:^|\.)([^.[\]]+)/gy;

/** Reads `slots[0].id`. A key that holds a dot or a bracket is written `["a.b"]`. */
export function parsePath(text: string): Path {
  const matches = [...text.matchAll(STEP)];
  if (text === '' || matches.map(([whole]) => whole).join('') !== text)
    throw new Failure(`${quoted(text)} is not a path. Write one as \`slots[0].id\`.`, 'call');
  return matches.map(([, index, literal, key = '']) =>
    index === undefined ? (literal ? (parseJson(literal).value as string) : key) : Number(index),
  );
}

/** The reverse of `parsePath`. A key that starts with `=` is bracketed too, since that marks a figure in a view. */
export function writePath(path: Path): string {
  const written = (step: Path[number], at: number): string =>
    typeof step === 'number' || /^=|^$|[.[\]]/.test(step)
      ? `[${JSON.stringify(step)}]`
      : `${at === 0 ? '' : '.'}${step}`;
  return path.map(written).join('');
}

/** A path may add groups, a field, or one item at the end of a list. It never writes over what it runs through. */
function assertReachable(record: Json, path: Path): void {
  for (const [depth, step] of path.entries()) {
    const holder = valueAt(record, path.slice(0, depth));
    const name = depth === 0 ? 'The record' : quoted(formatPath(path.slice(0, depth)));
    if (typeof step === 'string') {
      if (holder !== undefined && !isObject(holder)) throw new Failure(`${name} has no fields.`, 'call');
    } else if (!Array.isArray(holder)) {
      throw new Failure(`${name} is not a list.`, 'call');
    } else if (step >= holder.length + (depth === path.length - 1 ? 1 : 0)) {
      throw new Failure(`${name} has ${pluralize(holder.length, 'item')}, counted from 0.`, 'call');
    }
  }
}

export function setFieldAt(transaction: Transaction, entry: Entry, path: Path, value: Json): void {
  const { link, draft, handle } = entry;
  const code = codeAt(link, path);
  if (code)
    throw new Failure(
      `${code.file}:${code.line} ${quoted(formatPath(code.path))} is code, which is left alone. Change it in that file.`,
    );
  const [fault] = link?.faults ?? [];
  if (fault) throw new Failure(`${fault.file}:${fault.line} ${fault.message}`);
  if (!entry.value) throw new Failure(`Repair ${draft.path} first.`);
  assertReachable(entry.value, path);
  const [before, last] = [valueAt(entry.value, path), path.at(-1)];
  transaction.edit(handle, (text) =>
    before === undefined && typeof last === 'number'
      ? insertItem(text, path.slice(0, -1), last, value)
      : patchText(text, before, value, path),
  );
}
