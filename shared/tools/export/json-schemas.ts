import { toJsonSchema } from '../../../schemas/fields/json-schema';
import type { JsonObject } from '../../../schemas/base/json-value';
import { project } from '../../../schemas/settings/project';
import type { Kind } from '../../core/project/kind';
import { exportListSchema, manifestSchema, textsSchema } from './export-schemas';

/** A schema for the files of each kind, by file name. */
export function recordSchemas(kinds: readonly Kind[]): Map<string, JsonObject> {
  return new Map(kinds.map((kind) => [`${kind.name}.schema.json`, toJsonSchema(kind.schema)]));
}

/** A schema for each file of the plain export, by file name. */
export function exportSchemas(kinds: readonly Kind[]): Map<string, JsonObject> {
  return new Map([
    ...kinds
      .filter((kind) => kind.ships)
      .map((kind) => [`${kind.name}.schema.json`, toJsonSchema(exportListSchema(kind))] as const),
    ['rules.schema.json', toJsonSchema(project.exportSchema)],
    ['manifest.schema.json', toJsonSchema(manifestSchema)],
    ['texts.schema.json', toJsonSchema(textsSchema)],
  ]);
}
