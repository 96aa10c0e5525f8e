import * as z from 'zod';

// Left to itself, zod compiles every object that it checks even once, and probes for eval to do it.
z.config({ jitless: true });
/** The window's content security policy forbids eval. */
const CAN_COMPILE = !('document' in globalThis);

/** Compiling a schema costs about as much as checking this many records without it. */
const WORTH_COMPILING = 60;
const checkers = new WeakMap<z.ZodType, { schema: z.ZodType; uses: number }>();

/** Whether a value is valid, without a copy of it or a list of issues. */
export function conforms(schema: z.ZodType, value: unknown): boolean {
  let checker = checkers.get(schema);
  if (!checker) checkers.set(schema, (checker = { schema, uses: 0 }));
  if (++checker.uses === WORTH_COMPILING && CAN_COMPILE) checker.schema = z.compile(schema);
  return z.validate(checker.schema, value);
}

export { z };
