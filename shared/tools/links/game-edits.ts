/** Turns changes to records into edits of the game's own values, by running each dialect backwards. */
import { formatPath, sameJson, valueAt, type JsonObject } from '../../../schemas/base/json-value';
import { differences } from '../../base/json/patch';
import { formatList, noun, quoted } from '../../base/wording';
import type { UnsavedRecord } from '../../core/project/dialect';
import type { Kind } from '../../core/project/kind';
import { folderOf } from '../../core/store/draft';
import { codeAt, inheritedAt } from '../../core/store/link';
import type { Write } from '../../core/workspace/file-port';
import { idKeyIn } from '../import/table-shapes';
import type { WrittenBack } from '../import/two-way';
import type { Edit } from '../patching';
import { entriesOf } from '../patching/readable';
import { SourceObject } from '../sources/source-value';
import { ownRecords, sourceKeyOf, type LinkedGame, type LinkedKind } from './linked-game';
import { groupHolders, placesOf, type Place } from './places';
import { inGameTerms } from './raw-records';
import { contentOf, NeedsPlace, NotWritten, type LinkedChange } from './record-changes';
import type { FormerPlace } from './save-log';

export interface GameEdits extends Pick<WrittenBack, 'absorbed' | 'released' | 'renamed'> {
  edits: Edit[];
}

/** An edit of a record file counts too, since the game's records may restate it. One that is half typed does not. */
function ownChanges({ inputs, project }: LinkedGame, writes: readonly Write[]): UnsavedRecord[] {
  const kept = new Set(writes.map(({ from }) => from));
  return writes.flatMap((write): UnsavedRecord[] => {
    const kind = write.path.includes('/') ? project.settings.registry.get(folderOf(write.path)) : undefined;
    if (!kind || (!write.content && kept.has(write.path))) return [];
    const file = inputs.own(kind.name).filter(({ path }) => path === (write.from ?? write.path));
    const [was] = ownRecords({ ...inputs, own: () => file }, kind);
    try {
      return [{ kind: kind.name, was, now: write.content ? contentOf(kind, write) : undefined }];
    } catch (error) {
      if (error instanceof NotWritten) return [];
      throw error;
    }
  });
}

function placeOf({ kind, write }: LinkedChange, places: Place[], former?: FormerPlace): Place {
  const key = write.choices?.place ?? former?.key;
  const place = places.find((each) => each.key === key) ?? (places.length === 1 ? places[0] : undefined);
  if (former?.hasCode)
    throw new NotWritten(
      write.path,
      'It had code or aliases that its deletion took from the game, and that cannot be put back from here. Undo the later edits too, or restore it with git.',
    );
  if (place) return place;
  if (places.length === 0)
    throw new NotWritten(write.path, `No source of ${noun(kind.plural)} can take a new record at present.`);
  const labels = formatList(places.slice(0, 12).map(({ label }) => quoted(label)));
  throw new NeedsPlace(
    write.path,
    `The game keeps its ${noun(kind.plural)} in several places. Choose where this one goes: ${labels}.`,
  );
}

/** A record whose deletion is undone goes back behind the nearest of those that it stood behind. */
function indexIn(place: Place, former: FormerPlace | undefined): number | undefined {
  if (former?.key !== place.key || !place.into) return place.index;
  const children = entriesOf(place.into).map(([, child]) => child);
  const id = former.ids.slice(0, former.at).findLast((each) => place.ids.includes(each));
  const neighbour = place.records[id === undefined ? 0 : place.ids.indexOf(id)];
  return neighbour && children.indexOf(neighbour.found.object) + (id === undefined ? 0 : 1);
}

/** The objects that group other records by the ids of a kind, as abilities are grouped by boss. */
function groupsNamedAfter(linked: LinkedGame, kind: Kind): SourceObject[] {
  const ids = new Set(linked.kinds.get(kind.name)?.records.map(({ id }) => String(id)));
  return linked.tables
    .flatMap((table) => [...groupHolders(table).keys()])
    .filter((holder) => holder instanceof SourceObject)
    .filter(({ fields }) => [...fields.keys()].filter((key) => ids.has(key)).length * 2 >= fields.size);
}

function assertCodeUntouched(linked: LinkedGame, { write, was, now }: LinkedChange): void {
  const link = linked.files.get(was?.path ?? '')?.link;
  for (const { path } of link?.code.length && now ? differences(was?.value, now.value) : []) {
    const code = codeAt(link, path);
    if (code)
      throw new NotWritten(
        write.path,
        `${quoted(formatPath(code.path))} is code at ${code.file}:${code.line}, and is left alone.`,
      );
  }
}

function editsOf(
  linked: LinkedGame,
  { kind, records }: LinkedKind,
  changes: LinkedChange[],
  back: WrittenBack,
  placed: Map<LinkedChange, [Place, FormerPlace?]>,
): Edit[] {
  const edits: Edit[] = [];
  const byPosition = new Map(changes.map((change) => [change.was?.at, change]));
  const raws = new Map(back.written.map(({ at, id, raw }) => [at ?? id, raw]));
  for (const change of changes) {
    const { write, was, now } = change;
    const record = was?.raw?.found.object ?? was?.unread?.cause;
    if (record && !now) edits.push({ type: 'delete', record });
    if (was?.raw && now && was.id !== undefined && was.id !== now.id) {
      const { found, id = was.id, idKey } = was.raw;
      if (idKey === undefined && found.keys.length === 0)
        throw new NotWritten(
          write.path,
          `It is known by its ${found.fileKey === undefined ? 'position' : "file's name"}, which cannot be changed here.`,
        );
      edits.push({
        type: 'rename',
        record: found.object,
        from: id,
        to: now.writtenId,
        idField: idKey ?? '',
        groups: groupsNamedAfter(linked, kind),
      });
    }
  }
  for (const [at, raw] of raws) {
    const record = typeof at === 'number' ? records[at] : undefined;
    if (!record) continue;
    const { write, was } = byPosition.get(at as number) ?? {};
    const link = linked.files.get(was?.path ?? '')?.link;
    // A field that a dialect converts has another path in the game, inside the same definition.
    const everywhere = write?.choices?.everywhere?.map((path) =>
      kind.dialect && valueAt(record.written, path) === undefined
        ? (inheritedAt(link, path)?.path ?? path)
        : path,
    );
    edits.push({
      type: 'set',
      record: record.found.object,
      value: inGameTerms(kind, raw, record),
      everywhere,
    });
  }
  const added = [...placed].toSorted(([, [, a]], [, [, b]]) => (a?.at ?? 1e9) - (b?.at ?? 1e9));
  for (const [{ now }, [place, former]] of added) {
    const [last, { idField }] = [place.records.at(-1), place.table.identity];
    const idKey = last && idField !== undefined ? idKeyIn(last.found.object, idField) : idField;
    const raw = now && raws.get(now.id);
    if (raw)
      edits.push({
        type: 'add',
        value: inGameTerms(kind, raw, { idKey }),
        id: now.writtenId,
        into: place.into,
        index: indexIn(place, former),
        beside: place.beside,
      });
  }
  return edits;
}

/** Records that the designer has set apart from a definition get their present value, which becomes an override. */
function holdingEdits(
  { records }: LinkedGame,
  changes: readonly LinkedChange[],
  edits: readonly Edit[],
): Edit[] {
  const edited = new Set(edits.map((edit) => 'record' in edit && edit.record));
  const held = new Set(
    changes.flatMap(({ write }) => write.holds ?? []).flatMap(({ file }) => records.get(file)?.raw ?? []),
  );
  return [...held]
    .filter(({ found }) => !edited.has(found.object))
    .map(({ found, written }) => ({ type: 'set', record: found.object, value: written }));
}

export function gameEditsFor(
  linked: LinkedGame,
  changes: readonly LinkedChange[],
  own: readonly Write[],
  formerPlaces: ReadonlyMap<string, FormerPlace>,
): GameEdits {
  const { inputs, project } = linked;
  const result: GameEdits = { edits: [], absorbed: [], released: [], renamed: [] };
  const hasDialect = [...linked.kinds.values()].some(({ kind }) => kind.dialect);
  const unsaved = changes.map(({ kind, was, now }): UnsavedRecord => ({
    kind: kind.name,
    was: was?.value && { id: was.id ?? '', value: was.value },
    now,
  }));
  const others = hasDialect ? [...unsaved, ...ownChanges(linked, own)] : [];
  const find = (kind: string, id: string): JsonObject | undefined =>
    (
      [...linked.records.values()].find((each) => each.id === id && each.kind.name === kind) ??
      ownRecords(inputs, project.settings.registry.get(kind)).find((each) => each.id === id)
    )?.value;
  for (const change of changes) assertCodeUntouched(linked, change);
  for (const [name, linkedKind] of linked.kinds) {
    const mine = changes.filter(({ kind, was }) => kind.name === name && !was?.extracted);
    const added = mine.filter(({ was }) => !was);
    const places = added.length > 0 ? placesOf(linked, name) : [];
    const placed = new Map<LinkedChange, [Place, FormerPlace?]>();
    for (const change of added) {
      const known = formerPlaces.get(`${name}/${change.now?.id}`);
      const former = known && {
        ...known,
        hasCode: known.hasCode && sameJson(known.value, change.now?.value),
      };
      placed.set(change, [placeOf(change, places, former), former]);
    }
    const rawEdits = mine
      .filter(({ was }) => !was?.unread)
      .map((change) => {
        const table = placed.get(change)?.[0].table;
        return { at: change.was?.at, source: table && sourceKeyOf(table), now: change.now };
      });
    const back = linkedKind.twoWay.backwards(rawEdits, others, find);
    for (const { kind, id, reason } of back.refusals) {
      const change = changes.find((each) => each.kind.name === kind && (each.now ?? each.was)?.id === id);
      throw new NotWritten(
        (change?.write ?? own.find(({ path }) => folderOf(path) === kind) ?? changes[0]?.write ?? own[0])
          ?.path ?? '',
        reason,
      );
    }
    result.edits = result.edits.concat(editsOf(linked, linkedKind, mine, back, placed));
    result.absorbed.push(...back.absorbed);
    result.released.push(...back.released);
    result.renamed.push(...back.renamed);
  }
  return { ...result, edits: [...result.edits, ...holdingEdits(linked, changes, result.edits)] };
}
