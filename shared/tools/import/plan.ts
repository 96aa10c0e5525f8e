import type { JsonObject, Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import type { Difference } from '../../base/json/patch';
import type { Entry } from '../../core/project/entry';
import type { PictureFinder } from '../../core/project/infer-types';
import type { Kind } from '../../core/project/kind';
import type { DecimalMark } from '../sheets/decimals';
import type { Origin } from '../sources/source-value';

export interface ImportOptions {
  /** Names of exports, sheets or top-level keys. `*` is all that fit. */
  from?: readonly string[];
  /** From a column's title or a field's name in the file to a field of the kind. The empty text leaves it out. */
  mapping?: ReadonlyMap<string, string>;
  /** The field of the file that gives each record its id. */
  idField?: string;
  /** Takes a record without its methods and other fields that cannot be read. */
  leaveOutUnreadable?: boolean;
  decimal?: DecimalMark;
  /** Takes records that do not look like the kind. */
  anyShape?: boolean;
  /** Deletes the fields of an imported record that the file lacks. */
  deleteFields?: boolean;
  /** Deletes the records of the kind that the files lack. */
  deleteRecords?: boolean;
  /** For a new kind: finds the folder from which its picture paths start. */
  findPictures?: PictureFinder;
}

/** A record on its way in. */
export interface Incoming {
  kind: Kind;
  id: string;
  value: JsonObject;
  at: Origin;
  /** The keys that it stood under. */
  keys?: string[];
  /** A row is laid over the project's record as it is read, so its value lacks nothing that should stay. */
  isWhole?: boolean;
}

export interface Skip extends Origin {
  id?: string;
  /** A spreadsheet's column: its letters and its title. */
  column?: string;
  reason: string;
}

export interface Conversion {
  kind: string;
  id: string;
  path: Path;
  message: string;
  /** The game's own code reads the old shape, and has to change. */
  reshapes?: boolean;
}

export interface PlannedRecord extends Incoming {
  entry?: Entry;
  differences: Difference[];
}

/** A column or field of the file, and where it goes. */
export interface SourceField {
  name: string;
  /** A path such as `baseStats.hp`, or the empty text where it is left out. */
  target: string;
  known: boolean;
  sample: string;
  /** In some record it is a method, or something else that cannot be read. */
  isUnreadable?: boolean;
}

/** All that an import would do. Making one changes nothing. */
export interface ImportPlan {
  added: PlannedRecord[];
  changed: PlannedRecord[];
  unchanged: PlannedRecord[];
  deleted: Entry[];
  skipped: Skip[];
  conversions: Conversion[];
  notes: string[];
  fields: Map<string, SourceField>;
  /** The kind to declare, as an item of `ownKinds`. */
  newKind?: JsonObject;
  /** The kind's new entry in `imports`, if that changes. */
  remembered?: { kind: string; value: JsonObject };
  /** Set when nothing can be taken from the files. */
  refusal?: Failure;
}

/** These two refusals have a way out, which each host words for itself. */
export class OtherShape extends Failure {}
export class SeveralParts extends Failure {
  constructor(
    message: string,
    readonly parts: readonly string[] = [],
  ) {
    super(message, 'call');
  }
}

export function emptyPlan(): ImportPlan {
  return {
    added: [],
    changed: [],
    unchanged: [],
    deleted: [],
    skipped: [],
    conversions: [],
    notes: [],
    fields: new Map(),
  };
}

export function placeOf({ file, line, column }: Skip): string {
  return column === undefined ? `${file}:${line}` : `${file}: row ${line}, column ${column}`;
}

export const NEW_SHAPE =
  'Converted fields replace the ones that they came from, so your game must read the new shape from the export.';
