import { getOwn, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Project } from './project';

export interface Identified {
  id: string;
  value: JsonObject;
}

/** A record as the editor held it when it was read, and holds it now. A new one has no `was`, a deleted one no `now`. */
export interface UnsavedRecord {
  kind: string;
  was?: Identified;
  now?: Identified;
}

export interface Converting {
  project: Pick<Project, 'settings' | 'catalog'>;
  /** Every record of the kind that comes in together, as the files have it. */
  batch: ReadonlyMap<string, { value: JsonObject }>;
  /** Set where the game's file is the only copy. The catalog is then empty, as it is made from the result. */
  linked?: { standalone: (kind: string) => readonly Identified[] };
  /** Reports a conversion. One that `reshapes` leaves the game's code a field that it does not know. */
  say: (path: Path, message: string, how?: 'reshapes') => void;
  /** Adds a record of another kind that was written inside this one. `place` leads from its paths to this one's. */
  add: (kind: string, id: string, value: JsonObject, place?: (path: Path) => Path) => void;
}

export interface Reverting {
  id: string;
  settings: Project['settings'];
  /** The record before the edit, as the game has it and as `convert` made it. Absent for a new record. */
  was?: { id: string; raw: JsonObject; converted: JsonObject };
  /** The raw records of its source, which show how that is written. The array stays the same one. */
  siblings: readonly JsonObject[];
  /** Unsaved records of other kinds. */
  changes: readonly UnsavedRecord[];
  /** Whether the game's files have a record of this kind with this id, once the edits are made. */
  has: (id: string) => boolean;
  /** A record of another kind as it is now. */
  find: (kind: string, id: string) => JsonObject | undefined;
  /** Whether a record of another kind is written inside one of this kind. */
  isHeld: (kind: string, id: string) => boolean;
  /** Whether the game also keeps a kind in a table of its own, which names its records. */
  isRestated: (kind: string) => boolean;
  /** A record of another kind in the game's terms. `raw` is what `add` was given for it. */
  written: (kind: string, record: Identified, raw?: JsonObject) => JsonObject;
}

/** Thrown by `revert` for an edit that the game's shape cannot hold. `record` is given where it is of another kind. */
export class CannotHold extends Error {
  constructor(
    readonly path: Path,
    reason: string,
    readonly record?: { kind: string; id: string },
  ) {
    super(reason);
  }
}

/** One difference between a game's shape and the project's, in both directions. */
export interface TwoWayConversion {
  convert: (record: JsonObject, converting: Converting) => JsonObject;
  /** Undoes `convert` for an edited record. It need not keep the order of keys, nor check its result. */
  revert: (record: JsonObject, reverting: Reverting) => JsonObject;
  /** Where a converted record's path is in the raw one. It may lead to something that is not there. */
  rawPath?: (path: Path, raw: JsonObject) => Path;
}

/** How games write a kind, where that differs from how a project stores it. */
export interface Dialect extends Partial<TwoWayConversion> {
  /** Keys that are converted, each with the field that it becomes. */
  standsFor?: Readonly<Record<string, string>>;
  /** Numbers that are percentages as a rule, though their descriptors name no unit. */
  percentFields?: readonly string[];
  /** The ids of records that may state something of a record of another kind, besides those that `add` it. */
  concernedBy?: (change: UnsavedRecord, batch: Converting['batch']) => string[];
  /** The id that `convert` makes up for a record that it adds, where the game has no place for one. */
  madeUpId?: (added: JsonObject) => string;
}

/** Conversions of different fields as one. */
export function combined(...steps: TwoWayConversion[]): TwoWayConversion {
  return {
    convert: (record, converting) => steps.reduce((value, step) => step.convert(value, converting), record),
    revert: (record, reverting) => steps.reduceRight((value, step) => step.revert(value, reverting), record),
    rawPath: (path, raw) => steps.reduceRight((at, step) => step.rawPath?.(at, raw) ?? at, path),
  };
}

/** A copy without the fields that are `undefined`. */
export function definedFields(fields: Partial<JsonObject>): JsonObject {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as JsonObject;
}

/** A copy with some fields set, and without those that are given as `undefined`. */
export function withFields(record: JsonObject, fields: Partial<JsonObject>): JsonObject {
  return definedFields({ ...record, ...fields });
}

/** A copy in which one key has given way to other fields, in its place. */
export function replacing(record: JsonObject, key: string, fields: JsonObject = {}): JsonObject {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]): [string, Json][] => {
      if (name === key) return Object.entries(fields);
      return getOwn(fields, name) === undefined ? [[name, value]] : [];
    }),
  );
}
