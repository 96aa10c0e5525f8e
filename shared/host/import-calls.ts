import { z } from '../../schemas/base/zod';
import type { ChosenFiles } from '../tools/sources/source-files';
import type { Dictionary } from '../tools/texts/spell';
import type { ReturnedFile } from '../tools/texts/translator-file';
import { gives, place } from './call';

export interface SentFile {
  path: string;
  name: string;
  base64: string;
  inFolder?: string;
}

const table = z.strictObject({
  name: z.string(),
  header: z.array(z.string()),
  rows: z.array(z.array(z.union([z.string(), z.number()]))),
  frozenColumns: z.number().int().min(0),
});

const row = z.strictObject({
  key: z.string(),
  record: z.string(),
  field: z.string(),
  notes: z.array(z.string()),
  source: z.string(),
  text: z.string(),
  stale: z.boolean(),
  earlier: z.string().optional(),
  check: z.string().optional(),
});

const translatorFile = z.strictObject({
  project: z.string(),
  source: z.string(),
  language: z.string(),
  rows: z.array(row),
});

export const importCalls = {
  /** Gives the PO file's text. The gettext library needs Node. */
  makePo: { args: translatorFile, ...gives<string>() },
  /** The project's own Hunspell files for a language. */
  readDictionary: {
    args: z.strictObject({ language: z.string().regex(/^[\w-]{1,80}$/) }),
    ...gives<Dictionary | null>(),
  },
  readPo: { args: z.strictObject({ name: z.string(), text: z.string() }), ...gives<ReturnedFile>() },
  /** A file to import, or those of a folder, by the path that the user gave. */
  readSource: { args: z.strictObject({ path: place }), ...gives<ChosenFiles<SentFile>>() },
  /** The first of these that exists, named from the folder `base`. */
  findSource: {
    args: z.strictObject({ paths: z.array(z.string()), base: z.string() }),
    ...gives<SentFile | null>(),
  },
  /** Gives the file in base 64. The workbook library needs workers that the window's policy forbids. */
  makeSheet: { args: z.strictObject({ table, format: z.enum(['csv', 'tsv', 'xlsx']) }), ...gives<string>() },
};
