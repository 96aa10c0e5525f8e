/** Reads a port's writes as changes to records, and sorts the game's from the project's own. */
import { isObject, sameJson, valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import { quoted } from '../../base/wording';
import { idFaultFor, idPathOf, keysOf, writtenIdOf, type WrittenId } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import { folderOf } from '../../core/store/draft';
import { IN_PROJECT } from '../../core/store/link';
import type { Write } from '../../core/workspace/file-port';
import { notesIn } from './editor-notes';
import type { LinkedGame, LinkedRecord } from './linked-game';

/** Why a write leaves everything as it is. `path` is the write's. */
export class NotWritten extends Error {
  constructor(
    readonly path: string,
    reason: string,
    readonly isStale = false,
  ) {
    super(reason);
  }
}

/** A new record could go in several places, and the designer has not said which. */
export class NeedsPlace extends NotWritten {}

/** A new record has no `was`, and a deleted one no `now`. */
export interface LinkedChange {
  kind: Kind;
  write: Write;
  was?: LinkedRecord & { path: string };
  now?: { id: string; writtenId: WrittenId; value: JsonObject; notes?: JsonObject };
}

export function contentOf(kind: Kind, { path, content }: Write): NonNullable<LinkedChange['now']> {
  const { value: record, fault, numberFaults } = { numberFaults: [], ...parseJson(content?.text ?? '') };
  if (fault || !isObject(record))
    throw new NotWritten(
      path,
      "Its JSON is not a whole record, and a game's file takes nothing less. Repair it first.",
    );
  if (numberFaults[0]) throw new NotWritten(path, numberFaults[0].message);
  const writtenId = writtenIdOf({ ...kind, wideIds: true }, record);
  if (writtenId === undefined) {
    const id = valueAt(record, idPathOf(kind));
    throw new NotWritten(path, (id !== undefined && idFaultFor(kind, id)) || 'It has no id.');
  }
  const { $editor, ...value } = record;
  if ($editor !== undefined && !isObject($editor)) throw new NotWritten(path, '`$editor` must be an object.');
  return { id: String(writtenId), writtenId, value, notes: notesIn(record) };
}

/** A record's keys are the game's, and change only when it is renamed. */
function assertSameKeys(linked: LinkedGame, { kind, write, was, now }: LinkedChange): void {
  const [before = [], after = []] = [linked.files.get(was?.path ?? '')?.text, write.content?.text].map(
    (text) => keysOf(kind, parseJson(text ?? '').value),
  );
  const renamed = [...new Set(before.map((key) => (key === was?.id ? (now?.id ?? key) : key)))];
  if (was && now && !sameJson(after, before) && !sameJson(after, renamed))
    throw new NotWritten(
      write.path,
      `The keys that ${quoted(now.id)} stands under can be changed only in the game's file.`,
    );
}

function existing(linked: LinkedGame, path: string, write: Write): NonNullable<LinkedChange['was']> {
  const [record, link] = [linked.records.get(path), linked.files.get(path)?.link];
  const table =
    record &&
    linked.tables.find(({ source }) => sameJson(source as JsonObject, record.table.source as JsonObject));
  const [fault] = (record ? table?.faults : link?.faults) ?? [];
  if (record && !fault) return { ...record, path };
  throw new NotWritten(
    write.path,
    `${fault?.file}:${fault?.line} has to be repaired first. ${fault?.message}`,
  );
}

export function sortWrites(
  linked: LinkedGame,
  writes: readonly Write[],
): { changes: LinkedChange[]; own: Write[] } {
  const { files, project, kinds } = linked;
  const changes: LinkedChange[] = [];
  const own: Write[] = [];
  const kept = new Set(writes.flatMap(({ content, from }) => (content && from !== undefined ? from : [])));
  for (const write of writes) {
    const { path, expect, content, choices } = write;
    const [file, kind] = [files.get(path), project.settings.registry.get(folderOf(path))];
    const isOwnFile = (at: string): boolean =>
      linked.inputs.own(folderOf(at)).some((each) => each.path === at);
    const isGone = !file && expect !== null && kinds.has(folderOf(path)) && !isOwnFile(path);
    if (isGone || (file && file.hash !== expect))
      throw new NotWritten(path, "It has changed in the game's files.", true);
    // A record that is deleted and made again under its id is an edit of the one in the game.
    const from = content ? (write.from ?? (file && !kept.has(path) ? path : undefined)) : undefined;
    const isLinked =
      from === undefined ? kinds.has(folderOf(path)) && choices?.place !== IN_PROJECT : files.has(from);
    if (kind && file && from !== path && !kept.has(path))
      changes.push({ kind, write, was: existing(linked, path, write) });
    if (kind && content && isLinked) {
      const was = from === undefined ? undefined : existing(linked, from, write);
      changes.push({ kind, write, was, now: contentOf(kind, write) });
      if (!file && expect !== null) own.push({ path, expect, content: null });
    } else if (content || !file) own.push({ ...write, expect: file ? null : expect });
  }
  for (const change of changes) assertSameKeys(linked, change);
  return { changes, own };
}
