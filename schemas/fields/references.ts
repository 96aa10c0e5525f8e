import type { Json } from '../base/json-value';
import type { Field, FieldOf } from './descriptor';

/** The kinds that a reference may name. An id that several of them have means the first. */
export function targetKinds({ kind, kinds }: FieldOf<'reference'>): readonly string[] {
  return kinds ?? [kind];
}

/** The id that a reference's value names, if it names one. */
export function referredId(field: FieldOf<'reference'>, value: Json | undefined): string | undefined {
  if (typeof value !== 'string' && !(field.integer && typeof value === 'number')) return undefined;
  return field.none?.includes(value) ? undefined : String(value);
}

/** What a field holds to name an id: a number, where it is a reference that is written as one. */
export function referenceValue(field: Field, id: string): string | number {
  const isNumeric = field.type === 'reference' && field.integer && !field.none?.includes(id);
  return isNumeric && Number.isSafeInteger(Number(id)) && String(Number(id)) === id ? Number(id) : id;
}
