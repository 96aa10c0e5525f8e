import { choice, group, list, map, text } from '../../../schemas/fields';
import type { KindShape } from '../../../schemas/fields/kind';
import { FORMAT_VERSION } from '../../../schemas/base/limits';
import type { z } from '../../../schemas/base/zod';

export const MANIFEST_FILE = 'manifest.json';

export const manifestSchema = group('Manifest', 'Lists the files of one export.', {
  formatVersion: choice('Format version', 'The version of the export format.', [FORMAT_VERSION]),
  files: map('Files', 'The SHA-256 of each file, taken with LF line endings.', text('File'), text('SHA-256')),
});

export function exportListSchema(kind: KindShape, record = kind.exportSchema): z.ZodType {
  return list(kind.plural, 'In record order.', record);
}

export const textsSchema = map(
  'Texts',
  "One language's texts, by kind, id and path.",
  text('Kind'),
  map('Records', undefined, text('Id'), map('Fields', undefined, text('Path'), text('Text'))),
);
