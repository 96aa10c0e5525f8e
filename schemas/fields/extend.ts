import { describe, described } from './describe';
import type { Field, FieldOf } from './descriptor';
import { getOwn } from '../base/json-value';
import { z } from '../base/zod';

/** The group that some keys lead to, through any lists on the way. A closed group takes no more fields. */
export function groupInside(field: Field, keys: readonly string[]): FieldOf<'group'> | undefined {
  if (field.type === 'list') return groupInside(field.item, keys);
  if (field.type !== 'group' || field.closed) return undefined;
  const [key, ...rest] = keys;
  if (key === undefined) return field;
  const child = key.startsWith('$') ? undefined : getOwn(field.fields, key);
  return child && groupInside(child, rest);
}

/** A copy of a schema, its refinements and its descriptor, with more fields where `groupInside` leads. */
export function extended(schema: z.ZodType, keys: readonly string[], added: z.ZodRawShape): z.ZodType {
  if (schema instanceof z.ZodOptional) return extended(schema.unwrap() as z.ZodType, keys, added).optional();
  if (schema instanceof z.ZodNullable) return extended(schema.unwrap() as z.ZodType, keys, added).nullable();
  const field = describe(schema);
  if (schema instanceof z.ZodArray && field.type === 'list') {
    const element = extended(schema.element as z.ZodType, keys, added);
    return described(schema.clone({ ...schema.def, element }), { ...field, item: describe(element) });
  }
  if (!(schema instanceof z.ZodObject) || field.type !== 'group') return schema;
  const [key, ...rest] = keys;
  const child = key === undefined ? undefined : getOwn<z.ZodType>(schema.shape, key);
  const changed = key === undefined ? added : child ? { [key]: extended(child, rest, added) } : {};
  const entries = Object.entries<z.ZodType>({ ...schema.shape, ...changed });
  const shape = entries.toSorted(([a], [b]) => Number(a.startsWith('$')) - Number(b.startsWith('$')));
  const fields = Object.fromEntries(shape.map(([name, each]) => [name, describe(each)]));
  return described(schema.clone({ ...schema.def, shape: Object.fromEntries(shape) }), { ...field, fields });
}
