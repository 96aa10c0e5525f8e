import { z } from '../../schemas/base/zod';

export interface Call {
  args: z.ZodType;
  result?: unknown;
}

/** Carries a call's result type, which exists only for the compiler. */
export const gives = <Result>(): { result?: Result } => ({});

export type HandlersOf<Table extends Record<string, Call>> = {
  [Name in keyof Table]: (
    args: z.infer<Table[Name]['args']>,
  ) => Exclude<Table[Name]['result'], undefined> | Promise<Exclude<Table[Name]['result'], undefined>>;
};

export const none = z.strictObject({});

/** A path, in the project or on the host's disk. */
export const place = z.string().min(1).max(4096);
