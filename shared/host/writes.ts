import { z } from '../../schemas/base/zod';
import { ENCODINGS } from '../base/json/encoding';
import { place } from './call';

const path = z.array(z.union([z.string(), z.number()])).readonly();

export const choices = z.object({
  everywhere: z.array(path).optional(),
  here: z.array(path).optional(),
  unasked: z.array(z.object({ path, spell: z.string(), carried: z.json().optional() })).optional(),
  place: z.string().optional(),
});

/** The `Write`s of a file port, as a window sends them. */
export const writes = z.array(
  z.strictObject({
    path: place,
    expect: z.string().nullable(),
    content: z.object({ text: z.string(), encoding: z.enum(ENCODINGS) }).nullable(),
    from: place.optional(),
    choices: choices.optional(),
    holds: z.array(z.object({ file: place, path })).optional(),
  }),
);
