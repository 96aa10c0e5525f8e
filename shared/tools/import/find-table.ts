/** Which values of a file are a table's records, and what identifies them. Importing and linking both ask here. */
import type { JsonObject } from '../../../schemas/base/json-value';
import type { SourceObject, SourceValue } from '../sources/source-value';
import { findRecords, mappedKey, type FoundRecord, type Gathered } from './find-records';
import type { Judge } from './likeness';
import type { ImportOptions } from './plan';
import { recordsByShape } from './records-by-shape';
import { databaseTables, idKeyIn, writtenId } from './table-shapes';

/** As an own kind declares it. */
export type TableIdentity =
  | { idField: string; knownBy?: never }
  | { idField?: never; knownBy: 'key' | 'position' };

/** What a new kind's declaration has to say of it, which is nothing for a plain `id`. */
export const declaredIdentity = ({ idField, knownBy }: TableIdentity): JsonObject =>
  knownBy ? { knownBy } : idField === 'id' ? {} : { idField };

export interface TableRecord extends FoundRecord {
  /** Absent where the record lacks what the others are known by. */
  id: string | undefined;
  /** Every key that it stands under, in order. One definition under several keys is one record. */
  keys: string[];
}

export interface FoundTable extends Omit<Gathered, 'records'> {
  records: TableRecord[];
}

export interface TableRequest extends Pick<ImportOptions, 'mapping' | 'anyShape'> {
  /** `new Judge(project, kind)`, where the kind exists. Without one, any records are taken. */
  judge?: Judge;
  /** Left out, it is worked out from the records. */
  identity?: TableIdentity;
  /** The value is a whole JSON or YAML file, whose top-level lists are tables of their own. */
  isWholeFile?: boolean;
  /** The file's name without its extension: the key of a record that has the file to itself. */
  fileKey?: string;
  /** The file is expected to hold one record, as in a folder. True where `fileKey` is given, unless it says otherwise. */
  isRecordFile?: boolean;
}

/** The id field if most records have it. Keys go first where only they cover every record. */
export function identityOf(records: readonly FoundRecord[]): TableIdentity {
  const idKeys = records.flatMap(({ object }) => idKeyIn(object, 'id') ?? []);
  const isKeyed = records.length > 0 && records.every(({ key, fileKey }) => (key ?? fileKey) !== undefined);
  if (idKeys.length === records.length || (!isKeyed && idKeys.length * 2 >= records.length))
    return { idField: idKeys[0] ?? 'id' };
  return { knownBy: isKeyed ? 'key' : 'position' };
}

/** Gives each record its id, and makes one record of a definition that is listed several times. */
export function identified(records: readonly FoundRecord[], identity: TableIdentity): TableRecord[] {
  const byObject = new Map<SourceObject, TableRecord>();
  const distinct = records.flatMap((found, at): TableRecord[] => {
    const { object, key, fileKey } = found;
    const keys = key === undefined ? [] : [key];
    if (identity.knownBy === 'position') return [{ ...found, id: String(at), keys }];
    const written = identity.knownBy ? undefined : writtenId(object, identity.idField);
    // Where records hold their ids, one that takes its id from its key is another record under each key.
    const first = written !== undefined || identity.knownBy ? byObject.get(object) : undefined;
    if (first) {
      if (key !== undefined) first.keys.push(key);
      return [];
    }
    const record = { ...found, id: written ?? key ?? fileKey, keys };
    byObject.set(object, record);
    return [record];
  });
  return distinct.map((record) =>
    record.keys.length > 1 ? { ...record, keys: [...new Set(record.keys)] } : record,
  );
}

/** What the file calls a field of the kind. */
export const nameMappedTo = (mapping: TableRequest['mapping'], field: string): string =>
  [...(mapping ?? [])].find(([, target]) => target === field)?.[0] ?? field;

/** The records as they stand in the file, before they are given ids. */
export function gatherRecords(root: SourceValue, request: TableRequest): Gathered {
  const { judge, identity, mapping, anyShape } = request;
  const { fileKey, isRecordFile = fileKey !== undefined } = request;
  const idField = identity?.idField ?? 'id';
  const idInFile = nameMappedTo(mapping, idField);
  const siblings = databaseTables(root, idInFile);
  if (siblings) return { records: [], faults: [], passedOver: [], siblings };
  const byFields = { mapping, anyShape, idField, fileKey: isRecordFile ? fileKey : undefined };
  if (judge && !judge.kind.own) return findRecords(root, judge, byFields);
  const byShape = recordsByShape(root, { ...request, isRecordFile, idField: idInFile });
  if (!judge || anyShape || byShape.siblings) return byShape;
  const keysOf = ({ fields }: SourceObject): string[] =>
    [...fields.keys()].map((key) => mappedKey(mapping, key)).filter((key) => key !== '');
  const some = identified(byShape.records.slice(0, 50), identity ?? { idField: 'id' });
  const fitting = some.filter(({ object, id }) => judge.fits(() => keysOf(object), id));
  if (fitting.length > 0 && fitting.length * 2 >= some.length) return byShape;
  // The kind's fields may show records where the shape alone does not.
  return findRecords(root, judge, byFields);
}

/** Finds the records of one table. It reads the project at most, and changes nothing. */
export function findTable(root: SourceValue, request: TableRequest): FoundTable {
  const gathered = gatherRecords(root, request);
  const identity = request.identity ?? identityOf(gathered.records);
  return { ...gathered, records: identified(gathered.records, identity) };
}
