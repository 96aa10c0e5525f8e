import { descriptorOf } from './describe';
import type { JsonObject } from '../base/json-value';
import { z } from '../base/zod';

/** Draft 7 is the newest dialect that every editor and a default ajv understand. */
export function toJsonSchema(schema: z.ZodType): JsonObject {
  return z.toJSONSchema(schema, {
    target: 'draft-7',
    // The input side is the one that leaves unknown fields allowed.
    io: 'input',
    override: ({ zodSchema, jsonSchema }) => {
      const field = descriptorOf(zodSchema);
      if (!field) return;
      jsonSchema.title = field.label;
      if (field.help) jsonSchema.description = field.help;
      if (field.fallback !== undefined) jsonSchema.default = field.fallback;
      if (field.type === 'group' && field.closed) jsonSchema.minProperties = 1;
    },
  }) as JsonObject;
}
