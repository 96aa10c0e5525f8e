import { valueAt, type Json } from '../base/json-value';
import { z } from '../base/zod';
import { describe, described } from './describe';
import type { Field } from './descriptor';

type Values = readonly (Json | undefined)[];

const under = (values: Values, key: string): Values => values.map((value) => valueAt(value, [key]));

function trimmedField(field: Field, values: Values): Field {
  if (field.type !== 'group') return field;
  const kept = Object.entries(field.fields).flatMap(([key, child]): [string, Field][] => {
    if (child.later && under(values, key).every((value) => value === undefined)) return [];
    return [[key, child.type === 'group' ? trimmedField(child, under(values, key)) : child]];
  });
  const isSame =
    kept.length === Object.keys(field.fields).length &&
    kept.every(([key, child]) => child === field.fields[key]);
  return isSame ? field : { ...field, fields: Object.fromEntries(kept) };
}

/** A group's schema without the later fields that no value holds, so that an export stays as it was until one does. */
export function withoutIdleFields(schema: z.ZodType, values: Values): z.ZodType {
  if (schema instanceof z.ZodOptional) {
    const inner = withoutIdleFields(schema.unwrap() as z.ZodType, values);
    return inner === schema.unwrap() ? schema : inner.optional();
  }
  if (!(schema instanceof z.ZodObject)) return schema;
  const whole = describe(schema);
  const field = trimmedField(whole, values);
  if (field === whole || field.type !== 'group') return schema;
  const shape = Object.entries<z.ZodType>(schema.shape).flatMap(([key, child]) =>
    Object.hasOwn(field.fields, key) ? [[key, withoutIdleFields(child, under(values, key))] as const] : [],
  );
  return described(schema.clone({ ...schema.def, shape: Object.fromEntries(shape) }), field);
}
