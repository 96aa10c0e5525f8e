import { group, list, text } from '../fields';
import type { z } from '../base/zod';

export const SOURCES = 'sources';

const source = group('Source', undefined, {
  kind: text('Kind', 'The kind that its records are of.'),
  file: text('File', 'Relative to the project. A folder holds one record a file.'),
  from: text('From', 'The export or key that holds the records.').optional(),
  idField: text('Id field', "The game's name for the id, where it differs from the kind's.").optional(),
});

export type LinkedSource = z.infer<typeof source>;

export const sources = list(
  'Linked sources',
  "Data in the game's own JS, TS or JSON files, which is read as records and patched on save.",
  source,
);
