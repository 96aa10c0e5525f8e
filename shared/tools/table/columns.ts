import type { Field } from '../../../schemas/fields/descriptor';
import { fieldAt } from '../../../schemas/fields/walk';
import {
  isObject,
  samePath,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../schemas/base/json-value';
import { getOrCreate } from '../../base/maps';
import type { Problem } from '../../core/problems/problem';
import type { Entry } from '../../core/project/entry';
import { KEYS_PATH } from '../../core/project/identity';
import { headerOf, pathOfHeader } from './headers';
import { fieldUnder, holdsKeys, isScalarField, listIn, namedFields, unknownField } from './nesting';

export interface Column {
  /** Unique among a kind's columns, and the same whatever the labels are. */
  key: string;
  path: Path;
  /** Such as "Base stats › hp" or "Loot table 2 › Item". `columnFor` reads it back. */
  header: string;
  /** For an unknown field, the type that its values agree on, or `any`. */
  field: Field;
  known: boolean;
  /** What the columns after this one spread out. This one shows only what they cannot, such as `{}`. */
  spreads?: 'keys' | 'items' | 'both';
  /** Makes it a column that is worked out, and not stored. */
  figure?: (entry: Entry) => Json | undefined;
  /** Why a record's figure is missing, or is not from its present values. */
  remark?: (entry: Entry) => Remark | undefined;
  /** What a figure is listed under, with those that differ from it only in a level or an item. */
  family?: string;
}

export interface Remark {
  message: string;
  /** The error to mend, which may be in another record. */
  problem?: Problem;
}

/** What a record shows in a column, stored or worked out. */
export function shownValue(column: Column, entry: Entry): Json | undefined {
  return column.figure ? column.figure(entry) : cellValue(column, entry.value);
}

/** Whether a list of groups is one cell of JSON, or a numbered set of columns for each item. */
export type ListMode = 'whole' | 'spread';

/** Anything wider or deeper stays in one cell, as JSON. */
const MOST_KEYS = 100;
const MOST_ITEMS = 30;
const DEEPEST = 6;

function agreedField(label: string, values: readonly Json[]): Field {
  const types = new Set(values.map((value) => typeof value));
  const [only] = types.size === 1 ? types : [];
  const type = only === 'string' ? 'text' : only === 'number' || only === 'boolean' ? only : 'any';
  return { type, label, optional: true };
}

function isSpreadOut(value: Json, spreads: Column['spreads']): boolean {
  if (Array.isArray(value)) return value.length > 0 && (spreads === 'items' || spreads === 'both');
  return isObject(value) && Object.keys(value).length > 0 && (spreads === 'keys' || spreads === 'both');
}

/** What an empty cell means in a required field, where it can mean anything. */
export function emptyValue(field: Field): Json | undefined {
  if (field.optional) return undefined;
  if (field.type === 'list') return [];
  if (field.type === 'map' || field.type === 'group') return {};
  return ['text', 'term', 'reference', 'condition', 'image'].includes(field.type) ? '' : undefined;
}

/** What some values hold under each key or position, gathered in one pass. */
function childrenOf(values: readonly Json[]): Map<string | number, Json[]> {
  const children = new Map<string | number, Json[]>();
  for (const value of values) {
    const pairs = Array.isArray(value) ? value.entries() : isObject(value) ? Object.entries(value) : [];
    for (const [step, child] of pairs) getOrCreate(children, step, () => []).push(child);
  }
  return children;
}

function keysUnder(field: Field, path: Path, inUse: Iterable<string | number>): string[] {
  // `$editor`, `$schema` and aliases are not content, so like later fields they take up columns only where they are in use.
  const declared = [...namedFields(field)]
    .filter(
      ([key, { optional, later }]) =>
        !optional || !(later || key.startsWith('$') || samePath([...path, key], KEYS_PATH)),
    )
    .map(([key]) => key);
  return [...new Set([...declared, ...inUse])].filter((step) => typeof step === 'string');
}

function columnsAt(
  root: Field,
  path: Path,
  declared: Field | undefined,
  values: Json[],
  lists: ListMode,
): Column[] {
  const field = declared ?? agreedField(String(path.at(-1)), values);
  const opens = path.length < DEEPEST;
  const inside = childrenOf(opens ? values : []);
  const keys = opens && (!declared || holdsKeys(field)) ? keysUnder(field, path, inside.keys()) : [];
  const list = opens && lists === 'spread' && typeof path.at(-1) === 'string' ? listIn(field) : undefined;
  const length =
    list && !isScalarField(list.item)
      ? values.reduce<number>((most, value) => Math.max(most, Array.isArray(value) ? value.length : 0), 1)
      : 0;
  const byKey = keys.length > 0 && (keys.length <= MOST_KEYS || path.length === 0);
  const byItem = length > 0 && length <= MOST_ITEMS;
  const spreads = byKey && byItem ? 'both' : byKey ? 'keys' : byItem ? 'items' : undefined;
  const steps = [...(byKey ? keys : []), ...(byItem ? Array.from({ length }, (_, at) => at) : [])];
  const children = steps.flatMap((step) =>
    columnsAt(root, [...path, step], fieldUnder(field, step), inside.get(step) ?? [], lists),
  );
  const blank = JSON.stringify(emptyValue(field));
  const isLeftOver = (value: Json): boolean =>
    !isSpreadOut(value, spreads) && JSON.stringify(value) !== blank;
  if (path.length === 0 || (spreads && !values.some(isLeftOver))) return children;
  const column = { key: JSON.stringify(path), path, header: headerOf(root, path), field, known: !!declared };
  return [spreads ? { ...column, spreads } : column, ...children];
}

/** A column for every declared field, and for every map key and unknown field that the records use. The id's is first. */
export function columnsOf(root: Field, records: readonly JsonObject[], lists: ListMode = 'whole'): Column[] {
  const rank = ({ field }: Column): number => Number(field.type !== 'id');
  return columnsAt(root, [], root, [...records], lists).toSorted((a, b) => rank(a) - rank(b));
}

export function columnAt(root: Field, path: Path): Column {
  const declared = path.reduce<Field | undefined>((field, step) => field && fieldUnder(field, step), root);
  return {
    key: JSON.stringify(path),
    path,
    header: headerOf(root, path),
    field: declared ?? unknownField(String(path.at(-1))),
    known: declared !== undefined,
  };
}

/**
 * The column that a header names, as `columnsOf` writes it or as people do: "Base Power", `basePower`,
 * `lootTable[0].itemId`. It may be one that no record uses yet. An empty header names none.
 */
export function columnFor(root: Field, header: string, inUse: readonly Column[] = []): Column | undefined {
  const path = pathOfHeader(root, header);
  if (path.length === 0) return undefined;
  const column = columnAt(root, path);
  return inUse.find(({ key }) => key === column.key) ?? column;
}

/** The same, but only for a field that is declared or that some record has. */
export function existingColumn(root: Field, header: string, inUse: readonly Column[]): Column | undefined {
  const column = columnFor(root, header, inUse);
  return column && (column.known || inUse.includes(column)) ? column : undefined;
}

/** The value that a record shows in a column. */
export function cellValue({ path, spreads }: Column, record: Json | undefined): Json | undefined {
  const value = valueAt(record, path);
  return value !== undefined && isSpreadOut(value, spreads) ? undefined : value;
}

/** A column's field for one record, since a variant can change which vocabulary or kind it draws on. */
export function cellField(root: Field, { path, field }: Column, record: Json | undefined): Field {
  if (field.type !== 'term' && field.type !== 'reference') return field;
  const settled = fieldAt(root, record, path);
  return settled?.type === field.type ? settled : field;
}
