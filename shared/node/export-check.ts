import { Ajv } from 'ajv';
import { toJsonSchema } from '../../schemas/json-schema';
import type { ExportFile } from '../export/export-files';
import { Failure } from '../failure';

/**
 * A second opinion from ajv on what is about to be written, against the published export schemas.
 * It runs in the host because ajv compiles with `eval`, which the window forbids.
 */
export function checkAgainstSchemas(files: readonly ExportFile[]): void {
  const ajv = new Ajv({ allowUnionTypes: true, validateSchema: false, code: { optimize: false } });
  for (const { name, value, schema, sources } of files) {
    const isValid = ajv.compile(toJsonSchema(schema));
    const [error] = isValid(value) ? [] : (isValid.errors ?? []);
    if (!error) continue;
    const [, index, ...field] = error.instancePath.split('/');
    const source = sources[Number(index)];
    const where = source ? `\`${field.join('.')}\` in ${source.draft.path}` : `\`${error.instancePath}\``;
    throw new Failure(
      `Nothing was exported: ${name} would not match its schema, because ${where} ${error.message}.`,
    );
  }
}
