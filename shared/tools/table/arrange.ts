import type { Json } from '../../../schemas/base/json-value';
import { readTypedNumber } from '../../base/typed-number';
import type { Entry } from '../../core/project/entry';
import { shownValue, type Column } from './columns';
import { glanceAt } from './display';

export type SortDirection = 'ascending' | 'descending';

const collator = new Intl.Collator('en', { numeric: true });

/** Choices sort in their own order, so that rarities rise. Empty cells come last either way. */
export function sortedBy(entries: readonly Entry[], column: Column, direction: SortDirection): Entry[] {
  const options: readonly (Json | undefined)[] = column.field.type === 'choice' ? column.field.options : [];
  const keyed = entries.map((entry) => {
    const value = shownValue(column, entry);
    const key = options.includes(value)
      ? options.indexOf(value)
      : typeof value === 'number'
        ? value
        : glanceAt(value);
    return { entry, key };
  });
  const compare = (a: string | number, b: string | number): number => {
    if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
    return typeof b === 'number' ? 1 : collator.compare(a, b);
  };
  const sign = direction === 'ascending' ? 1 : -1;
  return keyed
    .toSorted((a, b) => Number(a.key === '') - Number(b.key === '') || sign * compare(a.key, b.key))
    .map(({ entry }) => entry);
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
  const matches = (value: Json | undefined): boolean => {
    if (typeof value === 'number' && bound.state === 'number')
      return comparison ? comparison(value, bound.value) : value === bound.value;
    if (comparison) return false;
    const text = glanceAt(value).toLowerCase();
    return sign === '=' ? text === wanted : text.includes(wanted);
  };
  return (entry) => matches(shownValue(column, entry)) !== (negation === '!');
}
