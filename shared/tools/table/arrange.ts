import type { Json } from '../../../schemas/base/json-value';
import { readTypedNumber } from '../../base/typed-number';
import { describeAmount, describeValue } from '../../core/figures/amounts';
import type { Entry } from '../../core/project/entry';
import { shownValue, type Column } from './columns';
import { glanceAt, wordsFor } from './display';

export type SortDirection = 'ascending' | 'descending';

const collator = new Intl.Collator('en', { numeric: true });

/** Choices sort in their own order, so that rarities rise. Empty cells come last either way. */
export function valueOrder<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => Json | undefined,
  column: Column,
  direction: SortDirection,
): Item[] {
  const options: readonly (Json | undefined)[] = column.field.type === 'choice' ? column.field.options : [];
  const keyed = items.map((item) => {
    const value = valueOf(item);
    const key = options.includes(value)
      ? options.indexOf(value)
      : typeof value === 'number'
        ? value
        : glanceAt(value);
    return { item, key };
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

export function sortedBy(entries: readonly Entry[], column: Column, direction: SortDirection): Entry[] {
  return valueOrder(entries, (entry) => shownValue(column, entry), column, direction);
}

const COMPARISONS = new Map<string, (value: number, bound: number) => boolean>([
  ['<', (value, bound) => value < bound],
  ['<=', (value, bound) => value <= bound],
  ['>', (value, bound) => value > bound],
  ['>=', (value, bound) => value >= bound],
]);

/** A filter is part of a text, `=whole` (`=` alone for empty), or a bound such as `>= 10`. `!` turns it round. */
export function filterFor(column: Column, typed: string): (entry: Entry) => boolean {
  const [, negation, sign = '', wanted = ''] =
    /^(!?)\s*([<>]=?|=)?\s*(.*)$/s.exec(typed.trim().toLowerCase()) ?? [];
  if (wanted === '' && sign !== '=') return () => true;
  const bound = readTypedNumber(wanted, column.field.type === 'number' ? column.field.unit : undefined);
  const comparison = COMPARISONS.get(sign);
  // A figure is shown to two places, and is found by what is shown too.
  const isEqual = (value: number, to: number): boolean =>
    value === to || (column.figure !== undefined && Number(value.toFixed(2)) === to);
  const matches = (value: Json | undefined): boolean => {
    if (typeof value === 'number' && bound.state === 'number')
      return comparison ? comparison(value, bound.value) : isEqual(value, bound.value);
    if (comparison) return false;
    // A box that nobody has set shows its default, and so is filtered by that.
    const ticked =
      value ?? (column.field.type === 'boolean' && wanted !== '' ? column.field.fallback === true : value);
    if (typeof ticked === 'boolean')
      return wordsFor(ticked).some((word) => (sign === '=' ? word === wanted : word.startsWith(wanted)));
    const text = glanceAt(value).toLowerCase();
    return sign === '=' ? text === wanted : text.includes(wanted);
  };
  return (entry) => matches(shownValue(column, entry)) !== (negation === '!');
}

/** What a search finds a figure by: its value in full, and as the grid shows it. */
export function figureWords(value: Json | undefined): string {
  if (typeof value === 'number') return `${value} ${describeValue(value, 2)}`;
  return typeof value === 'boolean' ? describeAmount(value) : glanceAt(value);
}
