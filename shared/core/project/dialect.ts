import { getOwn, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Project } from './project';

export interface Converting {
  project: Project;
  /** Every record of the kind that comes in together, as the files have it. */
  batch: ReadonlyMap<string, { value: JsonObject }>;
  /** Reports a conversion. One that `reshapes` leaves the game's code a field that it does not know. */
  say: (path: Path, message: string, how?: 'reshapes') => void;
  /** Adds a record of another kind that was written inside this one. */
  add: (kind: string, id: string, value: JsonObject) => void;
}

/** How games write a kind, where that differs from how a project stores it. */
export interface Dialect {
  /** Keys that are converted, each with the field that it becomes. */
  standsFor?: Readonly<Record<string, string>>;
  /** Numbers that are percentages as a rule, though their descriptors name no unit. */
  percentFields?: readonly string[];
  convert?: (record: JsonObject, converting: Converting) => JsonObject;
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
