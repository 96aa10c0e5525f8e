/** How a record is known: where its id is, what an id may be, and what its file is called. */
import { idFault, idFromName, wideIdFault } from '../../../schemas/base/ids';
import { isObject, valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { textsAt } from '../../base/json/loose';
import type { Catalog } from './catalog';
import type { Entry } from './entry';

/** An id as a file holds it. A position is a number, counted from 0. */
export type WrittenId = string | number;

type Identified = Pick<KindShape, 'wideIds' | 'idField' | 'knownBy'>;

export const KEYS_PATH: Path = ['$editor', 'keys'];

export function idPathOf({ idField = 'id', knownBy }: Identified): Path {
  return knownBy ? ['$editor', 'id'] : [idField];
}

/** Says why a value cannot be an id of a kind. */
export function idFaultFor(kind: Identified, id: Json): string | undefined {
  if (kind.wideIds) return wideIdFault(id);
  return typeof id === 'string' ? idFault(id) : 'An id of this kind must be a text.';
}

/** A record's id, if it has a usable one. */
export function writtenIdOf(kind: Identified, record: Json | undefined): WrittenId | undefined {
  const id = valueAt(record, idPathOf(kind));
  return id !== undefined && idFaultFor(kind, id) === undefined ? (id as WrittenId) : undefined;
}

/** The keys that a record stands under, where that is anything but its id alone. */
export function keysOf(kind: Identified, record: Json | undefined): string[] {
  return kind.wideIds ? textsAt(record, ...KEYS_PATH) : [];
}

/** For a kind that is known by key: the field in which a list spells the keys out. It is one that no record uses. */
export function spareKeyField(
  kind: KindShape,
  records: readonly (JsonObject | undefined)[],
): string | undefined {
  if (kind.knownBy !== 'key') return undefined;
  return ['id', 'key', 'recordKey'].find(
    (name) =>
      !Object.hasOwn(kind.field.fields, name) &&
      !records.some((record) => record && Object.hasOwn(record, name)),
  );
}

/** A copy of a record with an id, and with `keys` if they say more than the id. An id field keeps its place, or comes first. */
export function withId(
  kind: Identified,
  record: JsonObject,
  id: WrittenId,
  keys: readonly string[] = [],
): JsonObject {
  const { idField = 'id', knownBy } = kind;
  const hasAliases = keys.some((key) => key !== String(id));
  const notes = { ...(knownBy && { id }), ...(hasAliases && { keys: [...keys] }) };
  const first = knownBy || Object.hasOwn(record, idField) ? {} : { [idField]: id };
  return {
    ...first,
    ...record,
    ...(!knownBy && { [idField]: id }),
    ...((knownBy || hasAliases) && {
      $editor: { ...(isObject(record.$editor) && record.$editor), ...notes },
    }),
  };
}

/** The whole number that a text spells exactly: `7`, but not `07`. */
export function wholeNumberIn(text: string): number | undefined {
  const number = Number(text);
  return Number.isSafeInteger(number) && String(number) === text ? number : undefined;
}

/** A name in the type of the value that it replaces: a number stays one for as long as it can. */
export function inTypeOf(replaced: Json | undefined, name: string): WrittenId {
  return (typeof replaced === 'number' ? wholeNumberIn(name) : undefined) ?? name;
}

/** Whether a kind counts its records, so that a new id that spells a whole number is one. */
export function isNumbered(catalog: Catalog, kind: KindShape): boolean {
  return kind.knownBy === 'position' || (kind.wideIds === true && catalog.hasNumberedRecords(kind.name));
}

/** A typed id in the type that it should be written in: that of `like`, or else that of the kind's other ids. */
export function typedId(catalog: Catalog, kind: KindShape, text: string, like?: Entry): WrittenId {
  return inTypeOf(like?.hasId ? like.writtenId : isNumbered(catalog, kind) ? 0 : '', text);
}

/** Equal for two ids that one kind cannot both have. Only wide ids are told apart by case. */
export function clashKey(kind: Identified & { name: string }, id: WrittenId): string {
  return `${kind.name}/${kind.wideIds ? id : String(id).toLowerCase()}`;
}

/** 50 bits of FNV-1a, so that even the largest project is unlikely to hold two ids with one mark. */
function markOf(id: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of id)
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.codePointAt(0) ?? 0)) * 0x100000001b3n);
  return BigInt.asUintN(50, hash ^ (hash >> 50n)).toString(36);
}

/** A file name that is legal everywhere and is no other id's, since no plain id has a `~`. */
const derivedStem = (id: string): string => `${idFromName(id).slice(0, 40) || 'id'}~${markOf(id)}`;

export function isNamedAfter(kind: Identified, id: string, stem: string): boolean {
  if (!kind.wideIds) return stem === id;
  return stem === id ? idFault(id) === undefined : stem === derivedStem(id);
}

/**
 * Where a record's file belongs: `<id>.json`, unless some system would refuse that name or take it for another record's.
 * `claimed` gathers the paths given out for records that are not in the catalog yet. `self` is the record that is to move there.
 */
export function pathForId(
  catalog: Catalog,
  kind: KindShape,
  written: WrittenId,
  { claimed, self, folder = kind.name }: { claimed?: Set<string>; self?: Entry; folder?: string } = {},
): string {
  const id = String(written);
  const plain = `${folder}/${id}.json`;
  const isTaken = (): boolean =>
    claimed?.has(plain.toLowerCase()) || catalog.inFilesNamed(kind.name, id).some((entry) => entry !== self);
  if (kind.wideIds && (idFault(id) !== undefined || isTaken())) return `${folder}/${derivedStem(id)}.json`;
  claimed?.add(plain.toLowerCase());
  return plain;
}
