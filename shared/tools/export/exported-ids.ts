/** How the ids of a kind go out, and what schema says so. */
import { idFault } from '../../../schemas/base/ids';
import { getOwn } from '../../../schemas/base/json-value';
import { z } from '../../../schemas/base/zod';
import { id as plainId } from '../../../schemas/fields';
import { described } from '../../../schemas/fields/describe';
import { withIdFields } from '../../../schemas/fields/wide-ids';
import type { Entry } from '../../core/project/entry';
import { keysOf, type WrittenId } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';

/** The keys that a record stands under in an export by id. */
export function exportedKeys({ kind, value, id, writtenId }: Entry): WrittenId[] {
  const keys = keysOf(kind, value);
  return keys.length > 0 ? [...new Set(keys)].map((key) => (key === id ? writtenId : key)) : [writtenId];
}

/** Whether a kind's ids are all such as a built-in kind has, in which case it goes out just as one does. */
export function hasPlainIds(kind: Kind, entries: readonly Entry[]): boolean {
  if (!kind.wideIds) return true;
  const isPlain = ({ writtenId, value }: Entry): boolean =>
    typeof writtenId === 'string' && idFault(writtenId) === undefined && keysOf(kind, value).length === 0;
  return (
    !kind.knownBy &&
    kind.idField === undefined &&
    entries.every(isPlain) &&
    new Set(entries.map(({ id }) => id.toLowerCase())).size === entries.length
  );
}

/** A record's schema with the id in the field `key`, in the types that the records have it in. */
export function schemaWithId(kind: Kind, entries: readonly Entry[], key: string): z.ZodType {
  if (!kind.wideIds) return kind.exportSchema;
  if (hasPlainIds(kind, entries)) return withIdFields(kind.exportSchema, { id: plainId() });
  const types = new Set(entries.map(({ writtenId }) => typeof writtenId));
  const [text, number] = [z.string().min(1), z.int()];
  const schema = types.size !== 1 ? z.union([text, number]) : types.has('number') ? number : text;
  return withIdFields(kind.exportSchema, {
    [key]: described(schema, getOwn(kind.field.fields, key) ?? { type: 'id', label: 'Key', wide: true }),
  });
}
