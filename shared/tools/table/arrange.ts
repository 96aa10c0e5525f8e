import type { Json } from '../../../schemas/base/json-value';
import { readTypedNumber } from '../../base/typed-number';
import { describeAmount, describeValue } from '../../core/figures/amounts';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { cellWords, columnWords, isWorded } from './cell-words';
import { shownValue, type Column } from './columns';
import { glanceAt, wordsFor } from './display';

export type SortDirection = 'ascending' | 'descending';

const collator = new Intl.Collator('en', { numeric: true });

/** Choices sort in their own order, so that rarities rise, and all else as it reads. Empty cells come last either way. */
export function valueOrder<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => Json | undefined,
  wordsOf: (item: Item, value: Json) => string,
  column: Column,
  direction: SortDirection,
): Item[] {
  const options: readonly (Json | undefined)[] = column.field.type === 'choice' ? column.field.options : [];
  const keyed = items.map((item) => {
    const value = valueOf(item);
    if (value === undefined) return { item, key: '' };
    if (options.includes(value)) return { item, key: options.indexOf(value) };
    const isAmount = typeof value === 'number' && column.field.type !== 'reference';
    return { item, key: isAmount ? value : wordsOf(item, value) };
  });
  const compare = (a: string | number, b: string | number): number => {
    if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
    return typeof b === 'number' ? 1 : collator.compare(a, b);
  };
  const sign = direction === 'ascending' ? 1 : -1;
  return keyed
    .toSorted((a, b) => Number(a.key === '') - Number(b.key === '') || sign * compare(a.key, b.key))
    .map(({ item }) => item);
}

export function sortedBy(
  catalog: Catalog,
  entries: readonly Entry[],
  column: Column,
  direction: SortDirection,
): Entry[] {
  return valueOrder(
    entries,
    (entry) => shownValue(column, entry),
    (entry, value) => cellWords(catalog, column, entry, value),
    column,
    direction,
  );
}

const COMPARISONS = new Map<string, (value: number, bound: number) => boolean>([
  ['<', (value, bound) => value < bound],
  ['<=', (value, bound) => value <= bound],
  ['>', (value, bound) => value > bound],
  ['>=', (value, bound) => value >= bound],
]);

/**
 * A filter is part of a text, `=whole` (`=` alone for empty), or a bound such as `>= 10`. `!` turns it round.
 * A cell is found by what it shows, and by what it stores.
 */
export function filterFor(catalog: Catalog, column: Column, typed: string): (entry: Entry) => boolean {
  const [, negation, sign = '', wanted = ''] =
    /^(!?)\s*([<>]=?|=)?\s*(.*)$/s.exec(typed.trim().toLowerCase()) ?? [];
  if (wanted === '' && sign !== '=') return () => true;
  const bound = readTypedNumber(wanted, column.field.type === 'number' ? column.field.unit : undefined);
  const comparison = COMPARISONS.get(sign);
  const wordsOf = isWorded(column.field) ? columnWords(catalog)(column) : undefined;
  // A figure is shown to two places, and is found by what is shown too.
  const isEqual = (value: number, to: number): boolean =>
    value === to || (column.figure !== undefined && Number(value.toFixed(2)) === to);
  const holds = (text: string): boolean =>
    sign === '=' ? text.toLowerCase() === wanted : text.toLowerCase().includes(wanted);
  const readsSo = (entry: Entry, value: Json | undefined): boolean => {
    if (!wordsOf) return false;
    const words = wordsOf(entry);
    // A number that is shown as itself is found only as a number: 7 does not find 17.
    return (typeof value !== 'number' || words !== String(value)) && holds(words);
  };
  const matches = (entry: Entry, value: Json | undefined): boolean => {
    if (typeof value === 'number' && bound.state === 'number')
      return comparison
        ? comparison(value, bound.value)
        : isEqual(value, bound.value) || readsSo(entry, value);
    if (comparison) return false;
    // A box that nobody has set shows its default, and so is filtered by that.
    const ticked =
      value ?? (column.field.type === 'boolean' && wanted !== '' ? column.field.fallback === true : value);
    if (typeof ticked === 'boolean')
      return wordsFor(ticked).some((word) => (sign === '=' ? word === wanted : word.startsWith(wanted)));
    return holds(glanceAt(value)) || readsSo(entry, value);
  };
  return (entry) => matches(entry, shownValue(column, entry)) !== (negation === '!');
}

/** What a search finds a figure by: its value in full, and as the grid shows it. */
export function figureWords(value: Json | undefined): string {
  if (typeof value === 'number') return `${value} ${describeValue(value, 2)}`;
  return typeof value === 'boolean' ? describeAmount(value) : glanceAt(value);
}
