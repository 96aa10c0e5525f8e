/** The `$editor` data of linked records, which is kept in one file of the project and never in the game's. */
import { isObject, sameJson, type JsonObject } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { printFile } from '../../base/json/edit';
import { decode, encode } from '../../base/json/encoding';
import { Locator } from '../../base/json/locate';
import { objectAt } from '../../base/json/loose';
import { parseJson } from '../../base/json/parse';
import { byCodeUnit } from '../../rules';
import type { LinkFault } from '../../core/store/link';
import type { FilePatch } from '../patching';
import { gameFile, type GameFiles } from './game-files';

const NOTES_FILE = 'linked-notes.json';

export interface EditorNotes {
  path: string;
  bytes?: Uint8Array;
  /** By `kind/id`. */
  value: JsonObject;
  fault?: LinkFault;
}

export async function readNotes(files: GameFiles): Promise<EditorNotes> {
  const path = `${files.root}/${NOTES_FILE}`;
  const file = await gameFile(files, path);
  const faulty = (message: string, line = 1): EditorNotes => ({
    path,
    value: {},
    fault: { code: 'bad-source', file: NOTES_FILE, line, message },
  });
  if (!file) return { path, value: {} };
  if (file instanceof Failure) return faulty(file.message);
  const { text } = decode(file.bytes);
  const { value, fault } = parseJson(text);
  if (fault) return faulty(fault.message, new Locator(text).atOffset(fault.offset).line);
  return isObject(value) ? { path, bytes: file.bytes, value } : faulty('This file must hold an object.');
}

/** The part of a record's `$editor` that the game's files do not give. */
export function notesIn(record: JsonObject | undefined): JsonObject | undefined {
  const { id: _id, keys: _keys, ...notes } = objectAt(record, '$editor');
  return Object.keys(notes).length > 0 ? notes : undefined;
}

/** The change to the file, if there is any. A later change to one record's notes wins, and undefined removes them. */
export function notesPatch(
  notes: EditorNotes,
  changes: readonly (readonly [string, JsonObject | undefined])[],
): FilePatch[] {
  const entries = [...new Map([...Object.entries(notes.value), ...changes])].filter(
    ([, each]) => each !== undefined,
  );
  const value = Object.fromEntries(entries.toSorted(([a], [b]) => byCodeUnit(a, b))) as JsonObject;
  if (sameJson(value, notes.value)) return [];
  if (notes.fault) throw new Failure(`Repair ${NOTES_FILE} first.`);
  const after = entries.length > 0 ? encode(printFile(value), 'utf-8') : undefined;
  return [{ path: notes.path, name: NOTES_FILE, before: notes.bytes, after }];
}
