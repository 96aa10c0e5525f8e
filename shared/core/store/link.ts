/** What is known of a record that lives in one of the game's own files. All of it is plain data. */
import { formatPath, getOwn, startsWith, type Json, type Path } from '../../../schemas/base/json-value';

/** The file is relative to the project, with `/`. */
export interface GameLine {
  file: string;
  line: number;
}

/** A part of a record that is written somewhere else, or that other records take from this one. */
export interface SharedValue extends GameLine {
  path: Path;
  /** Equal for all users of one definition. It changes when the file does. */
  key: string;
  /** What the game's code calls the definition. */
  name: string;
  /** The fields of a spread's result that do not come from it. */
  except?: string[];
  /** The definition is this record's own text, so an edit here always reaches its users. */
  isOwn?: true;
}

export interface WrittenCode extends GameLine {
  path: Path;
  text: string;
  /** It is a spread or an item inside the value at `path`, whose other parts can be edited. */
  isPart?: true;
}

export interface LinkFault extends GameLine {
  code: 'bad-source' | 'missing-source' | 'unread-record';
  message: string;
}

/** Paths are those of the record as it was last saved. */
export interface RecordLink extends GameLine {
  /** Its place among the kind's linked records. */
  order: number;
  /** By formatted path, the values that start on another line than what holds them. */
  lines: Record<string, number | GameLine>;
  /** Methods, calls and the like. The record's value lacks them, and they cannot be edited. */
  code: WrittenCode[];
  /** Values such as `60 * 2`, which an edit turns into literals. */
  expressions: WrittenCode[];
  shared: SharedValue[];
  /** Set on a record that cannot be read, and on the stand-in for a kind's broken sources. */
  faults?: LinkFault[];
  /** The id of a record that cannot be read, where it can be told. */
  id?: string;
  /** Its source cannot be read at present, and this is the last version that could. */
  isOutOfDate?: true;
  /** Changes whenever the rest does. */
  stamp: string;
}

/** An edit of a value from a shared definition, which counts as "here only" until the designer says otherwise. */
export interface UnaskedEdit {
  path: Path;
  /** Equal for the edits of one spell of typing or one operation, which get one answer. */
  spell: string;
  /** What the value was, if an unsaved edit of the definition had already changed it. */
  carried?: Json;
}

/** What the designer has said about how a record's unsaved edits are to be written. */
export interface LinkChoices {
  /** The values, by their saved paths, whose shared definitions were edited "everywhere". */
  everywhere?: Path[];
  /** Those that were edited "here only". */
  here?: Path[];
  unasked?: UnaskedEdit[];
  /** For a new record: the key of a place in the game's files, or `IN_PROJECT`. */
  place?: string;
}

/** Keeps a new record of a linked kind in a file of the project. */
export const IN_PROJECT = 'project';

/** Where a value is written or, if it is missing, the nearest thing that holds it. */
export function lineAt(link: Pick<RecordLink, 'file' | 'line' | 'lines'>, path: Path): GameLine {
  let line: number | undefined;
  for (let depth = path.length; depth > 0; depth--) {
    const found = getOwn(link.lines, formatPath(path.slice(0, depth)));
    if (typeof found === 'object') return { file: found.file, line: line ?? found.line };
    line ??= found;
  }
  return { file: link.file, line: line ?? link.line };
}

/** The definitions that a value is part of, from the outermost to the one that holds it most closely. */
export function sharedAt(link: RecordLink | undefined, path: Path): SharedValue[] {
  return (link?.shared ?? []).filter(
    (each) => startsWith(path, each.path) && !each.except?.includes(String(path[each.path.length])),
  );
}

/** The definition that editing a value "everywhere" would change, if the record does not own it. */
export function inheritedAt(link: RecordLink | undefined, path: Path): SharedValue | undefined {
  return sharedAt(link, path).findLast(({ isOwn }) => !isOwn);
}

/** The code at or around a path. Code that is spread into an object, whose own fields stay editable, does not count. */
export function codeAt(link: RecordLink | undefined, path: Path): WrittenCode | undefined {
  return link?.code.find((each) => !each.isPart && startsWith(path, each.path));
}
