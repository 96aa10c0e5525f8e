/** Compiles a game's own JSON Schema, with the project's files that it refers to. Nothing is fetched. */
import { Ajv, type AnySchemaObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { isObject, type Json } from '../../schemas/base/json-value';
import { parseJson } from '../base/json/parse';
import { readProjectFile } from './read-files';

/** Gives a game's schemas an address, against which their `$ref`s to each other resolve. */
const BASE = 'project:/';

function readSchema(root: string, path: string): AnySchemaObject {
  const file = readProjectFile(root, path);
  const { value, fault } = file?.fault
    ? { value: undefined, fault: file.fault }
    : parseJson(file?.text ?? '');
  if (!isObject(value))
    throw new Error(
      file
        ? `${path}: ${fault?.message ?? 'A schema must be an object.'}`
        : `The project has no file ${path}.`,
    );
  return value;
}

const folderOf = (address: string): string => address.slice(0, address.lastIndexOf('/') + 1);

/** The file that an address means. `homes` has the file of each `$id` so far, whose neighbours are taken to lie beside it. */
function localAddress(address: string, homes: ReadonlyMap<string, string>): string {
  const known = homes.get(address) ?? (address.startsWith(BASE) ? address : undefined);
  if (known !== undefined) return known;
  for (const [id, home] of homes)
    if (folderOf(id) !== '' && address.startsWith(folderOf(id)))
      return folderOf(home) + address.slice(folderOf(id).length);
  throw new Error(`It refers to ${address}, and only files in the project are read.`);
}

export async function compileGameSchema(root: string, path: string): Promise<ValidateFunction> {
  const homes = new Map<string, string>();
  const load = (address: string): AnySchemaObject => {
    const local = localAddress(address, homes);
    const {
      $schema: _dialect,
      $id,
      ...schema
    } = readSchema(root, decodeURIComponent(local.slice(BASE.length)));
    if (typeof $id === 'string' && URL.canParse($id, local))
      homes.set(new URL($id, local).href.replace(/#$/, ''), local);
    // A schema's own `$id` is usually a web address, which would send its relative `$ref`s there.
    return { ...schema, $id: address };
  };
  const dialect = String(readSchema(root, path).$schema);
  const Dialect = dialect.includes('2020-12') ? Ajv2020 : dialect.includes('2019-09') ? Ajv2019 : Ajv;
  const ajv = new Dialect({
    strict: false,
    allErrors: true,
    logger: false,
    loadSchema: async (address) => load(address),
  });
  addFormats(ajv);
  return ajv.compileAsync(load(BASE + encodeURI(path)));
}

/** Whether a schema is for a list rather than a record. It is tried on both, since a `$ref` may hide its type. */
export function describesList(isValid: ValidateFunction): boolean {
  const hasWrongType = (value: Json): boolean =>
    !isValid(value) &&
    (isValid.errors ?? []).some(({ keyword, instancePath }) => keyword === 'type' && instancePath === '');
  return hasWrongType({}) && !hasWrongType([]);
}
