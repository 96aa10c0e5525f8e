/** Rows gathered by their value in a column, for the grid's groups and a chart's colours. */
import type { Json } from '../../../schemas/base/json-value';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { valueOrder } from './arrange';
import { cellWords } from './cell-words';
import { shownValue, type Column } from './columns';
import { glanceAt } from './display';

/** Long work pauses at each `yield`, so that the window can hear keys meanwhile. */
export type Pausing<Value> = Generator<void, Value>;

/** How many rows are read between two pauses. */
export const ROWS_A_STEP = 50;

export interface Group {
  /** The value as a text. It is empty for the rows that have none. */
  key: string;
  label: string;
  entries: Entry[];
}

/** What a record has in a column, or the default that applies in its place. */
export function valueInForce(column: Column, entry: Entry): Json | undefined {
  const value = shownValue(column, entry);
  return (value === undefined ? column.field.fallback : value) ?? undefined;
}

export function numberIn(column: Column, entry: Entry): number | undefined {
  const value = valueInForce(column, entry);
  return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
}

export const groupKey = (column: Column, entry: Entry): string => glanceAt(valueInForce(column, entry));

/** Whether a column is one of amounts. A number that names a record is not one. */
export function holdsNumbers(column: Column, entries: readonly Entry[]): boolean {
  const { type } = column.field;
  if (type === 'number' && !column.figure) return true;
  return (
    type !== 'id' && type !== 'reference' && entries.some((each) => numberIn(column, each) !== undefined)
  );
}

/** Whether rows can sensibly share a value in a column. */
export function canGroup({ field }: Column): boolean {
  return field.type === 'text'
    ? !field.long
    : !['id', 'image', 'list', 'group', 'map', 'variants'].includes(field.type);
}

/** The groups come in the column's sort order, and each keeps its rows in the order given. */
export function* groupsOf(catalog: Catalog, entries: readonly Entry[], column: Column): Pausing<Group[]> {
  const groups = new Map<string, Group & { value: Json | undefined }>();
  for (const [at, entry] of entries.entries()) {
    if (at % ROWS_A_STEP === 0) yield;
    const value = valueInForce(column, entry);
    const key = glanceAt(value);
    const group = groups.get(key);
    if (group) group.entries.push(entry);
    else {
      const label = key === '' ? 'No value' : cellWords(catalog, column, entry, value);
      groups.set(key, { key, value, label, entries: [entry] });
    }
  }
  return valueOrder(
    [...groups.values()],
    ({ value }) => value,
    ({ key, label }) => key && label,
    column,
    'ascending',
  );
}

/** Does pausing work in one go. */
export function finished<Value>(work: Pausing<Value>): Value {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export interface Spread {
  /** How many of the rows have a number. */
  counted: number;
  least: { value: number; entry: Entry };
  median: number;
  most: { value: number; entry: Entry };
}

/** Rows without a number are left out. Of several with the least or the most, the first stands for them. */
export function* spreadOf(entries: readonly Entry[], column: Column): Pausing<Spread | undefined> {
  const values: number[] = [];
  let [least, most]: (Spread['least'] | undefined)[] = [];
  for (const [at, entry] of entries.entries()) {
    if (at % ROWS_A_STEP === 0) yield;
    const value = numberIn(column, entry);
    if (value === undefined) continue;
    values.push(value);
    if (!least || value < least.value) least = { value, entry };
    if (!most || value > most.value) most = { value, entry };
  }
  const sorted = Float64Array.from(values).toSorted();
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] ?? 0) / 2 + (sorted[Math.ceil(middle)] ?? 0) / 2;
  return least && most && { counted: values.length, least, median, most };
}
