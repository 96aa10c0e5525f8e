import type { JsonObject, Path } from '../../../schemas/base/json-value';
import type { Container, Origin, SourceObject, Unreadable } from '../sources/source-value';

/** Gives a record exactly this value. Its unreadable parts stay, and must not be in `value`. */
export interface SetEdit {
  type: 'set';
  record: SourceObject;
  value: JsonObject;
  /** Changes at or below these paths go to the nearest shared definition. Others are overrides. */
  everywhere?: readonly Path[];
}

/** Adds a record, written as its neighbour is. */
export interface AddEdit {
  type: 'add';
  value: JsonObject;
  /** Its key in a keyed table, and what its constant or file is named after. */
  id: string | number;
  /** The list or table to hold it, and its position there before this batch, by default the end. */
  into?: Container;
  index?: number;
  /** Where no table lists the records: one that is a constant or a file, as the new one will be. */
  beside?: SourceObject;
}

/** Takes a record out of every list and table, with its constant or file unless something still uses that. */
export interface DeleteEdit {
  type: 'delete';
  record: SourceObject | Unreadable;
}

/** Changes a record's id, and the keys that list it under that id. A `set` of the same record has the new id. */
export interface RenameEdit {
  type: 'rename';
  record: SourceObject;
  from: string | number;
  to: string | number;
  /** A record that lacks the field is known by its key alone, and gains none. */
  idField: string;
  /** Other objects whose keys are ids of this kind, such as abilities grouped by boss. */
  groups: readonly SourceObject[];
}

export type Edit = SetEdit | AddEdit | DeleteEdit | RenameEdit;

/** Why nothing may be written. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly at: Origin,
  ) {
    super(reason);
  }
}
