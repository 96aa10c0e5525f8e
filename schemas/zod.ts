import * as z from 'zod';

// The window's content security policy forbids eval, and even zod's probe for it logs a violation.
z.config({ jitless: 'document' in globalThis });

/** Compiling a schema costs about as much as checking this many records without it. */
const WORTH_COMPILING = 200;
const checkers = new WeakMap<z.ZodType, { schema: z.ZodType; uses: number }>();

/** Whether a value is valid, without a copy of it or a list of issues. */
export function conforms(schema: z.ZodType, value: unknown): boolean {
  let checker = checkers.get(schema);
  if (!checker) checkers.set(schema, (checker = { schema, uses: 0 }));
  if (++checker.uses === WORTH_COMPILING && !z.config().jitless) checker.schema = z.compile(schema);
  return z.validate(checker.schema, value);
}

export { z };
