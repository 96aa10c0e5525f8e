/** What the grid shows of a value: labels and records' names. It cannot be read back. */
import type { Json } from '../../../schemas/base/json-value';
import type { Field } from '../../../schemas/fields/descriptor';
import { referredId, targetKinds } from '../../../schemas/fields/references';
import { childField, resolve, fieldAt } from '../../../schemas/fields/walk';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { derive } from '../../base/tracking';
import { describeAmount } from '../../core/figures/amounts';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { kindsOfMention, type Mention } from '../../core/project/read-fields';
import { targetOf } from '../../core/project/references';
import { withAbbreviations } from '../../core/labels/abbreviations';
import { optionInWords } from '../../core/labels/option-words';
import { shownValue, type Column } from './columns';
import { glanceAt, joinedParts } from './display';

/** A roster has few options and vocabulary values, and many uses of each. */
const labelsOf = memoizeWeak((field: Field) => {
  const labels = new Map<string, string>();
  const words = field.type === 'choice' ? field.words : undefined;
  return (value: string): string => getOrCreate(labels, value, () => optionInWords(value, words));
});

/** An id that names no record, and an option that is not on offer, stay as the file has them. */
function inWords(catalog: Catalog, declared: Field | undefined, value: Json | undefined): string {
  if (typeof value === 'boolean') return describeAmount(value);
  if (!declared || value === undefined) return glanceAt(value);
  const field = resolve(declared, value);
  if (typeof value === 'object' && value !== null)
    return joinedParts(value, (part, step) => inWords(catalog, childField(field, step), part));
  const text = String(value);
  if (field.type === 'term' || (field.type === 'choice' && field.options.some((option) => option === value)))
    return labelsOf(field)(text);
  if (field.type !== 'reference' || referredId(field, value) === undefined) return text;
  return targetOf(catalog, targetKinds(field), text)?.title ?? text;
}

/** `value` is what the record has in the column, or the default that applies in its place. */
export function cellWords(catalog: Catalog, column: Column, entry: Entry, value: Json | undefined): string {
  if (value === undefined) return '';
  if (column.figure || !column.known) return inWords(catalog, undefined, value);
  // The record's variant settles the field's options, and the kind that it refers to.
  return inWords(catalog, fieldAt(entry.kind.field, entry.value, column.path) ?? column.field, value);
}

/** Columns as the grid heads them: "Base stats › HP". Sheets keep the keys, and so do headers that would read alike. */
export function withWordedHeaders(columns: readonly Column[]): Column[] {
  const headers = columns.map(({ header, known }) =>
    known
      ? withAbbreviations(
          header
            .split(' › ')
            .map((part) => optionInWords(part))
            .join(' › '),
        )
      : header,
  );
  return columns.map((column, at) => {
    const header = headers[at] ?? '';
    return headers.indexOf(header) === headers.lastIndexOf(header) ? { ...column, header } : column;
  });
}

/** Remembers a text for each record until the next edit to any, since it may hold other records' names. */
export function keptUntilEdit(catalog: Catalog, textOf: (entry: Entry) => string): (entry: Entry) => string {
  const kept = derive(() => {
    // Reading the size depends on every record.
    void catalog.size;
    return memoizeWeak(textOf);
  });
  return (entry) => kept()(entry);
}

/** What a column's cells show, worked out once for all the letters that are typed into its filter. */
export const columnWords = memoizeWeak((catalog: Catalog) =>
  memoizeWeak((column: Column) =>
    keptUntilEdit(catalog, (entry) => cellWords(catalog, column, entry, shownValue(column, entry))),
  ),
);

/** Whether a field, or any field inside it, passes a test. */
export function holds(field: Field, test: (field: Field) => boolean): boolean {
  if (test(field)) return true;
  switch (field.type) {
    case 'list':
      return holds(field.item, test);
    case 'map':
      return holds(field.value, test);
    case 'group':
      return Object.values(field.fields).some((each) => holds(each, test));
    case 'either':
    case 'variants':
      return field.options.some((each) => holds(each, test));
    default:
      return false;
  }
}

/** Whether a field's cells may read otherwise than they are stored. */
export const isWorded = (field: Field): boolean =>
  holds(field, ({ type }) => type === 'choice' || type === 'term' || type === 'reference');

/** The names of the records that some references mean, one on a line. */
export function namesOf(catalog: Catalog, references: readonly Mention[]): string {
  return references.map((each) => targetOf(catalog, kindsOfMention(each), each.name)?.title).join('\n');
}
