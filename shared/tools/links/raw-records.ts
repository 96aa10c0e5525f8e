/** A kind's records as the game has them, each with its id where the kind keeps it. */
import { getOwn, samePath, type JsonObject } from '../../../schemas/base/json-value';
import { replacing } from '../../core/project/dialect';
import { withId, type WrittenId } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import type { LinkFault, WrittenCode } from '../../core/store/link';
import type { TableRecord } from '../import/find-table';
import { idKeyIn } from '../import/table-shapes';
import { idOfUnreadable, jsonOf, sourceOf, type Game } from '../patching';
import { Unreadable, type SourceObject } from '../sources/source-value';
import { brokenImportBehind, type LinkedTable } from './tables';

export interface GameRecord {
  table: LinkedTable;
  found: TableRecord;
  /** Absent where the record lacks what the others are known by. */
  id: WrittenId | undefined;
  /** The game's field for the id, if it has one that is not code. */
  idKey: string | undefined;
  /** Exactly what the game has, apart from its code. */
  written: JsonObject;
  /** The same with its id in the kind's field, and without `$editor`. */
  value: JsonObject;
  code: WrittenCode[];
}

/** A record that is made by code, or a part of a table that is. */
export interface UnreadRecord {
  table: LinkedTable;
  cause: Unreadable;
  id: string | undefined;
}

function inKindTerms(
  kind: Kind,
  written: JsonObject,
  id: WrittenId | undefined,
  idKey: string | undefined,
): JsonObject {
  const { idField = 'id', knownBy } = kind;
  const value = Object.hasOwn(written, '$editor') ? replacing(written, '$editor') : written;
  if (knownBy || id === undefined || idKey === idField) return value;
  return idKey === undefined ? withId(kind, value, id) : replacing(value, idKey, { [idField]: id });
}

/** Undoes `inKindTerms`, for a record that is to be written as `like` is. */
export function inGameTerms(
  kind: Kind,
  value: JsonObject,
  like: Pick<GameRecord, 'idKey'> & { written?: JsonObject },
): JsonObject {
  const { idField = 'id', knownBy } = kind;
  const [id, editor] = [getOwn(value, idField), getOwn(like.written, '$editor')];
  const record = editor === undefined ? value : { ...value, $editor: editor };
  if (knownBy || id === undefined || like.idKey === idField) return record;
  return replacing(record, idField, like.idKey === undefined ? {} : { [like.idKey]: id });
}

/** The records of a kind's tables, each definition once. What a broken import spoils is added to its table's faults. */
export function gameRecordsOf(
  game: Game,
  kind: Kind,
  tables: readonly LinkedTable[],
): { records: GameRecord[]; unread: UnreadRecord[] } {
  const records: GameRecord[] = [];
  const unread = new Map<Unreadable, UnreadRecord>();
  const seen = new Map<SourceObject, GameRecord>();
  for (const table of tables) {
    const { idField } = table.identity;
    const isBroken = (reason: string, at: Unreadable['at']): LinkFault | undefined => {
      const fault = brokenImportBehind(game, reason, at);
      if (fault) table.faults.push(fault);
      return fault;
    };
    const isCounted = kind.knownBy === 'position' || table.records.every(({ id }) => id === undefined);
    for (const found of table.records) {
      const first = seen.get(found.object);
      if (first && first.table !== table) {
        first.found.keys = [...new Set([...first.found.keys, ...found.keys])];
        continue;
      }
      const json = jsonOf(game, found.object);
      if (json instanceof Unreadable) {
        unread.set(json, { table, cause: json, id: found.id });
        continue;
      }
      const named = idField === undefined ? undefined : idKeyIn(found.object, idField);
      const idKey = json.unreadable.some(({ path }) => samePath(path, [named ?? ''])) ? undefined : named;
      const own = idKey === undefined ? undefined : getOwn(json.value, idKey);
      const id =
        typeof own === 'string' || typeof own === 'number' ? own : isCounted ? records.length : found.id;
      for (const part of json.unreadable) isBroken(part.reason, part);
      const code = json.unreadable.map(({ path, source, reason, isField, file, line }): WrittenCode => ({
        path,
        text: source || reason,
        file,
        line,
        ...(!isField && { isPart: true }),
      }));
      const value = inKindTerms(kind, json.value, id, idKey);
      const record = { table, found, id, idKey, written: json.value, value, code };
      seen.set(found.object, record);
      records.push(record);
    }
    for (const { cause, key } of table.unread) {
      if (isBroken(cause.reason, cause.at) || unread.has(cause)) continue;
      const id = (idField === undefined ? undefined : idOfUnreadable(game, cause, idField)) ?? key;
      unread.set(cause, { table, cause, id: id === undefined ? undefined : String(id) });
    }
  }
  return { records, unread: [...unread.values()] };
}

export function unreadFault(game: Game, { cause, id }: UnreadRecord): LinkFault {
  const { file, line } = sourceOf(game, cause) ?? cause.at;
  const what = id === undefined ? 'A part of this table' : 'This record';
  return {
    code: 'unread-record',
    file,
    line,
    message: `${what} is left as it is, and cannot be edited or exported. ${cause.reason}`,
  };
}
