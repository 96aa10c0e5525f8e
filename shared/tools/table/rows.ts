import type { Field } from '../../../schemas/fields/descriptor';
import { resolve } from '../../../schemas/fields/walk';
import {
  isObject,
  getOwn,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { cellText, readCell, type CellReading, type Vocabularies, type CellReader } from './cells';
import { cellField, cellValue, emptyValue, type Column } from './columns';
import { fieldUnder, namedFields, unknownField } from './nesting';

/** A new value for a cell. Undefined empties it. */
export interface CellChange {
  path: Path;
  value: Json | undefined;
}

export interface Cell {
  column: Column;
  text: string;
}

export interface CellFault extends Cell {
  state: 'ambiguous' | 'invalid';
  message: string;
}

/** A record's text in a column. An unknown field's is one that reads back even in a project that lacks it. */
export function textIn(column: Column, record: Json | undefined): string {
  return cellText(column.known ? column.field : unknownField(''), cellValue(column, record));
}

type Pair = [step: string | number, value: Json];

function isBlank(value: Json): boolean {
  return value === '' || (typeof value === 'object' && value !== null && Object.values(value).every(isBlank));
}

/** Keys that were there keep their order, and a new one follows those that are declared before it. */
function inDeclaredOrder(
  field: Field,
  pairs: readonly Pair[],
  held: ReadonlyMap<string | number, Json>,
): Pair[] {
  const ranks = new Map<string | number, number>([...namedFields(field).keys()].map((key, at) => [key, at]));
  const rankOf = ([key]: Pair): number => ranks.get(key) ?? Infinity;
  const added = pairs.filter(([key]) => !held.has(key));
  const waiting = added.filter(([key]) => ranks.has(key)).toSorted((a, b) => rankOf(a) - rankOf(b));
  const backwards: Pair[] = [];
  for (const pair of pairs.filter(([key]) => held.has(key)).toReversed()) {
    for (let last = waiting.at(-1); last && rankOf(last) > rankOf(pair); last = waiting.at(-1))
      backwards.push(waiting.pop() as Pair);
    backwards.push(pair);
  }
  return [...waiting, ...backwards.toReversed(), ...added.filter(([key]) => !ranks.has(key))];
}

/** Changes or columns, by the step that their paths take at a depth. */
function byStep<Item extends { path: Path }>(
  items: readonly Item[],
  depth: number,
): Map<string | number, Item[]> {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const step = item.path[depth];
    if (step === undefined) continue;
    const group = groups.get(step);
    if (group) group.push(item);
    else groups.set(step, [item]);
  }
  return groups;
}

function changed(
  field: Field,
  value: Json | undefined,
  changes: readonly CellChange[],
  depth: number,
): Json | undefined {
  const whole = changes.findLast(({ path }) => path.length === depth);
  const inner = changes.filter(({ path }) => path.length > depth);
  const fills = inner.some((change) => change.value !== undefined);
  if (whole && !fills) return whole.value === undefined ? emptyValue(field) : whole.value;
  const start = whole ? whole.value : value;
  const byItem =
    typeof (inner.find((change) => change.value !== undefined) ?? inner[0])?.path[depth] === 'number';
  const held = byItem
    ? Array.isArray(start)
      ? [...start.entries()]
      : []
    : Object.entries(isObject(start) ? start : {});
  const children = new Map<string | number, Json | undefined>(held);
  for (const [step, below] of byStep(inner, depth)) {
    if ((typeof step === 'number') !== byItem) continue;
    children.set(
      step,
      changed(fieldUnder(field, step) ?? unknownField(''), children.get(step), below, depth + 1),
    );
  }
  const kept = [...children].filter((pair): pair is Pair => pair[1] !== undefined);
  const result = byItem
    ? kept.toSorted(([a], [b]) => Number(a) - Number(b)).map(([, item]) => item)
    : Object.fromEntries(inDeclaredOrder(field, kept, new Map<string | number, Json>(held)));
  return !fills && field.optional && isBlank(result) ? undefined : result;
}

/**
 * A copy of a record with some cells changed. Groups and items are made on the way to a value, and an
 * optional one whose cells have all been emptied goes.
 */
export function withCells(root: Field, record: JsonObject, changes: readonly CellChange[]): JsonObject {
  return changes.length === 0 ? record : (changed(root, record, changes, 0) as JsonObject);
}

/** Gives required fields what an empty cell means, in the groups that a row has just made. */
function completed(
  field: Field,
  value: Json,
  before: Json | undefined,
  blanks: readonly Column[],
  depth: number,
): Json {
  const steps = byStep(blanks, depth);
  const below = (step: string | number, child: Json): Json => {
    const inner = steps.get(step);
    return inner
      ? completed(
          fieldUnder(field, step) ?? unknownField(''),
          child,
          valueAt(before, [step]),
          inner,
          depth + 1,
        )
      : child;
  };
  if (Array.isArray(value)) return value.map((item, at) => below(at, item));
  if (!isObject(value)) return value;
  const entries = Object.entries(value);
  const settled = resolve(field, value);
  if (before === undefined && settled.type === 'group') {
    for (const [key, child] of Object.entries(settled.fields)) {
      const empty = steps.has(key) && getOwn(value, key) === undefined ? emptyValue(child) : undefined;
      if (empty !== undefined) entries.push([key, empty]);
    }
  }
  return Object.fromEntries(entries.map(([key, child]) => [key, below(key, child)]));
}

export interface RowReading {
  record: JsonObject;
  /** These cells were left as they were. */
  faults: CellFault[];
}

/**
 * Lays a row over a record, or over nothing for a new one. A field that has no cell is left alone,
 * and so is one whose cell still holds the text that `textIn` gives.
 */
export function readRow(
  root: Field,
  record: JsonObject | undefined,
  cells: readonly Cell[],
  vocabularies?: Vocabularies,
  read: CellReader = (field, text) => readCell(field, text, vocabularies),
): RowReading {
  const edited = cells.filter(({ column, text }) => text.trim() !== textIn(column, record));
  const readAll = (some: readonly Cell[], context: Json | undefined): [Cell, CellReading][] =>
    some.map((cell) => [cell, read(cellField(root, cell.column, context), cell.text)]);
  const apply = (readings: [Cell, CellReading][]): JsonObject =>
    withCells(
      root,
      record ?? {},
      readings.flatMap(([{ column }, reading]): CellChange[] => {
        if (reading.state !== 'value' && reading.state !== 'empty') return [];
        const value = reading.state === 'value' ? reading.value : undefined;
        return sameJson(value, cellValue(column, record)) ? [] : [{ path: column.path, value }];
      }),
    );
  // Choices go first, because one of them may pick the variant by which the other cells are read.
  const tags = edited.filter(({ column, text }) => column.field.type === 'choice' && text.trim() !== '');
  const readings = readAll(edited, tags.length > 0 ? apply(readAll(tags, record)) : record);
  const blanks = cells.filter(({ text }) => text.trim() === '').map(({ column }) => column);
  return {
    record: completed(root, apply(readings), record, blanks, 0) as JsonObject,
    faults: readings.flatMap(([cell, reading]) => ('message' in reading ? [{ ...cell, ...reading }] : [])),
  };
}
