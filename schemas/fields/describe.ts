import { z } from '../base/zod';
import type { Field } from './descriptor';

const descriptors = new WeakMap<z.core.$ZodType, Field>();

export function described<Schema extends z.ZodType>(schema: Schema, field: Field): Schema {
  descriptors.set(schema, field);
  return schema;
}

export function descriptorOf(schema: z.core.$ZodType): Field | undefined {
  const field = descriptors.get(schema);
  if (field) return field;
  if (schema instanceof z.ZodOptional) {
    const inner = descriptorOf(schema.unwrap());
    return inner && { ...inner, optional: true };
  }
  if (schema instanceof z.ZodNullable) {
    const inner = descriptorOf(schema.unwrap());
    return inner && { ...inner, nullable: true };
  }
  // `.refine()` makes a copy, which remembers the schema that it came from.
  const parent = schema._zod.parent;
  return parent && descriptorOf(parent);
}

export function describe(schema: z.core.$ZodType): Field {
  const field = descriptorOf(schema);
  if (!field) throw new Error('Build every field of a kind with the builders in schemas/fields.');
  return field;
}
