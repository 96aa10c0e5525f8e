/** What the grid shows of a value: labels and records' names. It cannot be read back. */
import { valueAt, type Json } from '../../../schemas/base/json-value';
import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { referredId, targetKinds } from '../../../schemas/fields/references';
import { childField, resolve } from '../../../schemas/fields/walk';
import { memoizeWeak } from '../../base/memoize-weak';
import { derive } from '../../base/tracking';
import { describeAmount } from '../../core/figures/amounts';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { kindsOfMention, type Mention } from '../../core/project/read-fields';
import { optionInWords, tagWords } from '../words/option-words';
import { shownValue, type Column } from './columns';
import { glanceAt, joinedParts } from './display';

type Labels = ReadonlyMap<Json, string>;

const choiceLabels = memoizeWeak(
  ({ options, words }: FieldOf<'choice'>): Labels =>
    new Map(options.map((option) => [option, optionInWords(option, words)])),
);

/** A roster has few vocabulary values and many uses of each. */
const termLabels = memoizeWeak((_field: Field) => {
  const labels = new Map<string, string>();
  return (term: string): string => {
    let label = labels.get(term);
    if (label === undefined) labels.set(term, (label = optionInWords(term)));
    return label;
  };
});

const tagOf = memoizeWeak((field: FieldOf<'variants'>): FieldOf<'choice'> => ({
  ...(childField(resolve(field, {}), field.tag) as FieldOf<'choice'>),
  words: tagWords(field),
}));

/** The field one step into a value. Unlike `childField`, it keeps the words that variants have for their tags. */
function fieldInside(
  declared: Field | undefined,
  value: Json | undefined,
  step: string | number,
): Field | undefined {
  if (declared?.type === 'variants' && step === declared.tag) return tagOf(declared);
  return declared && childField(resolve(declared, value), step);
}

function nameOf(catalog: Catalog, kinds: readonly string[], id: string): string | undefined {
  for (const kind of kinds) {
    const target = catalog.find(kind, id);
    if (target) return target.title;
  }
  return undefined;
}

/** An id that names no record, and an option that is not on offer, stay as the file has them. */
function inWords(catalog: Catalog, declared: Field | undefined, value: Json | undefined): string {
  if (typeof value === 'boolean') return describeAmount(value);
  if (!declared || value === undefined) return glanceAt(value);
  if (typeof value === 'object' && value !== null)
    return joinedParts(value, (part, step) => inWords(catalog, fieldInside(declared, value, step), part));
  const field = resolve(declared, value);
  if (field.type === 'choice') return choiceLabels(field).get(value) ?? String(value);
  if (field.type === 'term') return termLabels(field)(String(value));
  if (field.type !== 'reference') return String(value);
  const id = referredId(field, value);
  return (id === undefined ? id : nameOf(catalog, targetKinds(field), id)) ?? String(value);
}

/** A column's field in one record, whose variant settles its options and the kind that it refers to. */
function fieldIn({ kind, value: record }: Entry, column: Column): Field {
  let field: Field | undefined = kind.field;
  let value: Json | undefined = record;
  for (const step of column.path) {
    field = fieldInside(field, value, step);
    value = valueAt(value, [step]);
  }
  return field ?? column.field;
}

/** `value` is what the record has in the column, or the default that applies in its place. */
export function cellWords(catalog: Catalog, column: Column, entry: Entry, value: Json | undefined): string {
  if (value === undefined) return '';
  const isPlain = column.figure !== undefined || !column.known;
  return inWords(catalog, isPlain ? undefined : fieldIn(entry, column), value);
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
  return references.map((each) => nameOf(catalog, kindsOfMention(each), each.name)).join('\n');
}
