import { blank } from '../../../schemas/fields/blank';
import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { variantFor } from '../../../schemas/fields/walk';
import { isObject, getOwn, valueAt, type Json, type JsonObject } from '../../../schemas/base/json-value';

function sameMeaning(a: Field, b: Field): boolean {
  return a.type === b.type && (a.type !== 'term' || (b.type === 'term' && a.vocabulary === b.vocabulary));
}

/** A value under another variant: it keeps unknown fields and those that both variants share. */
export function switchVariant(
  field: FieldOf<'variants'>,
  value: Json | undefined,
  tag: Json | undefined,
): JsonObject {
  const [from, to] = [variantFor(field, valueAt(value, [field.tag])), variantFor(field, tag)];
  const kept = Object.entries(isObject(value) ? value : {}).filter(([key]) => {
    const [was, now] = [getOwn(from?.fields, key), getOwn(to?.fields, key)];
    return key !== field.tag && (!was || (now !== undefined && sameMeaning(was, now)));
  });
  return { ...(to && (blank(to) as JsonObject)), ...Object.fromEntries(kept) };
}

function unused(start: Json | undefined, taken: readonly (Json | undefined)[]): Json {
  const numbered = (count: number): Json =>
    typeof start === 'string' ? `${start.replace(/\d+$/, '')}${count}` : count;
  let count = taken.length + 1;
  while (taken.includes(numbered(count))) count++;
  return numbered(count);
}

/** A blank item for the end of a list, numbered on where items must differ: `slot_4`, position 4. */
export function nextItem(list: FieldOf<'list'>, items: readonly Json[]): Json {
  const item = blank(list.item);
  if (!isObject(item) || !list.unique) return item;
  const numbered = list.unique.map((key) => [
    key,
    unused(
      getOwn(item, key),
      items.map((each) => valueAt(each, [key])),
    ),
  ]);
  return { ...item, ...(Object.fromEntries(numbered) as JsonObject) };
}
