/** Reads a project's linked sources, and presents each record as the file that it would have in the project. */
import { getOwn, isObject, type JsonObject } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { printFile } from '../../base/json/edit';
import { parseJson } from '../../base/json/parse';
import { getOrCreate } from '../../base/maps';
import { memoizeWeak } from '../../base/memoize-weak';
import { replacing, type Identified } from '../../core/project/dialect';
import { withId, writtenIdOf } from '../../core/project/identity';
import type { Kind } from '../../core/project/kind';
import { Project } from '../../core/project/project';
import type { Draft } from '../../core/store/draft';
import { lineAt, type RecordLink } from '../../core/store/link';
import type { DiskFile } from '../../core/workspace/file-port';
import type { ExtractedRecord } from '../import/forwards';
import { TwoWay } from '../import/two-way';
import { readGame, type Game } from '../patching';
import { notesIn, readNotes, type EditorNotes } from './editor-notes';
import { finderFor, type GameFiles } from './game-files';
import { OriginFinder } from './origins';
import { gameRecordsOf, unreadFault, type GameRecord, type UnreadRecord } from './raw-records';
import { openSource, tableOf, type LinkedTable, type OpenedSource } from './tables';
import { convertedLines, faultyLink, VirtualFiles } from './virtual-files';

export interface LinkInputs {
  kinds: readonly Kind[];
  settings: Draft;
  files: GameFiles;
  /** A kind's record files in the project. */
  own: (kind: string) => readonly Draft[];
}

export interface LinkedKind {
  kind: Kind;
  records: GameRecord[];
  unread: UnreadRecord[];
  twoWay: TwoWay;
}

/** What stands behind one virtual file. It is a record of a table, one written inside such records, or unread. */
export interface LinkedRecord {
  kind: Kind;
  id: string | undefined;
  table: LinkedTable;
  /** As the editor holds it, without `$editor`. */
  value?: JsonObject;
  /** Its position among its `LinkedKind`'s records. */
  at?: number;
  raw?: GameRecord;
  extracted?: ExtractedRecord;
  unread?: UnreadRecord;
}

export interface LinkedGame {
  inputs: LinkInputs;
  /** The settings alone, which say what the kinds are. */
  project: Project;
  game: Game;
  tables: LinkedTable[];
  kinds: Map<string, LinkedKind>;
  notes: EditorNotes;
  /** By virtual path, as are `files`, which also hold a stand-in for each kind's broken sources. */
  records: Map<string, LinkedRecord>;
  files: Map<string, DiskFile>;
}

export const sourceKeyOf = memoizeWeak(({ source }: OpenedSource): string => JSON.stringify(source));

export function ownRecords({ own }: LinkInputs, kind: Kind | undefined): Identified[] {
  return (kind ? own(kind.name) : []).flatMap(({ text }) => {
    const { value } = parseJson(text);
    const id = kind && writtenIdOf(kind, value);
    return isObject(value) && id !== undefined ? { id: String(id), value: replacing(value, '$editor') } : [];
  });
}

/** A source that is too large to be read costs only itself. */
async function readOpened(opened: OpenedSource[], files: GameFiles, earlier?: Game): Promise<Game> {
  const read = (some: OpenedSource[]): Promise<Game> =>
    readGame(
      some.flatMap((each) => each.files),
      finderFor(files),
      earlier,
    );
  const refuse = (each: OpenedSource, error: unknown): void => {
    if (!(error instanceof Failure) || error.blame === 'call') throw error;
    each.files = [];
    each.faults.push({ code: 'bad-source', file: each.name, line: 1, message: error.message });
  };
  return read(opened).catch(async () => {
    for (const each of opened) await read([each]).catch((error: unknown) => refuse(each, error));
    return read(opened);
  });
}

function linkedKinds(
  inputs: LinkInputs,
  { settings }: Project,
  game: Game,
  tables: LinkedTable[],
): LinkedGame['kinds'] {
  const raws = new Map(
    [...settings.registry.values()].flatMap((kind) => {
      const own = tables.filter(({ source }) => source.kind === kind.name);
      return own.length > 0 ? [[kind.name, { kind, ...gameRecordsOf(game, kind, own) }]] : [];
    }),
  );
  const twoWayOf = (kind: Kind, records: GameRecord[], others?: (name: string) => Identified[]): TwoWay =>
    new TwoWay(
      kind,
      records.map(({ id = '', value, table }) => ({ id: String(id), value, source: sourceKeyOf(table) })),
      settings,
      others,
    );
  const known = new Map<string, Identified[]>();
  const standalone = (name: string): Identified[] =>
    getOrCreate(known, name, () => {
      const { kind, records = [] } = raws.get(name) ?? {};
      const values = kind ? twoWayOf(kind, records).records : [];
      const linked = values.map((value, at) => ({ id: String(records[at]?.id ?? ''), value }));
      return [...linked, ...ownRecords(inputs, settings.registry.get(name))];
    });
  return new Map(
    Array.from(raws, ([name, raw]) => [
      name,
      { ...raw, twoWay: twoWayOf(raw.kind, raw.records, standalone) },
    ]),
  );
}

/** While a source cannot be read, the records that it last had stand in for it. */
function keepEarlier(
  linked: LinkedGame,
  virtual: VirtualFiles,
  earlier: LinkedGame | undefined,
): Set<LinkedTable> {
  const broken = new Map(
    linked.tables.filter(({ faults }) => faults.length > 0).map((each) => [sourceKeyOf(each), each]),
  );
  const replaced = new Set<LinkedTable>();
  for (const [path, record] of broken.size > 0 ? (earlier?.records ?? []) : []) {
    const [table, file] = [broken.get(sourceKeyOf(record.table)), earlier?.files.get(path)];
    if (!table || !file?.link || (record.table.faults.length > 0 && !file.link.isOutOfDate)) continue;
    replaced.add(table);
    linked.records.set(path, record);
    virtual.put(path, file.text, { ...file.link, isOutOfDate: true });
  }
  return replaced;
}

function present(linked: LinkedGame, earlier: LinkedGame | undefined): void {
  const { inputs, project, game, tables, notes } = linked;
  const virtual = new VirtualFiles(inputs, linked.files);
  const replaced = keepEarlier(linked, virtual, earlier);
  const finder = new OriginFinder(game);
  const waiting: { record: LinkedRecord; link: Omit<RecordLink, 'order' | 'stamp'> }[] = [];
  for (const { kind, records, unread, twoWay } of linked.kinds.values()) {
    const links = records.map((raw, at) => {
      const { table, found, code, id, idKey } = raw;
      const { idField = 'id' } = kind;
      const origins = finder.describe(found.object, idKey === idField ? [] : [idField]);
      const [link, value = {}] = [{ ...found.object.at, ...origins, code }, twoWay.records[at]];
      const lines = kind.dialect
        ? convertedLines(value, link, (path) => lineAt(link, twoWay.rawPath(at, path)))
        : link.lines;
      waiting.push({
        record: { kind, id: id === undefined ? id : String(id), table, value, at, raw },
        link: { ...link, lines },
      });
      return link;
    });
    for (const extracted of twoWay.extracted.filter(({ isRestated }) => !isRestated)) {
      const { id, value, rawPlace } = extracted;
      const [other, { at, path }] = [project.settings.registry.get(extracted.kind), rawPlace([])];
      const [holder, table] = [links[at], records[at]?.table];
      if (!other || !holder || !table) continue;
      const start = lineAt(holder, path);
      const lines = convertedLines(value, start, (inner) => lineAt(holder, rawPlace(inner).path));
      waiting.push({
        record: { kind: other, id, table, value, extracted },
        link: { ...start, lines, code: [], expressions: [], shared: [] },
      });
    }
    for (const each of unread) {
      const link = { ...faultyLink(unreadFault(game, each)), id: each.id };
      waiting.push({ record: { kind, id: each.id, table: each.table, unread: each }, link });
    }
  }
  finder.finish();
  const counts = new Map<string, number>();
  for (const { record, link } of waiting.filter((each) => !replaced.has(each.record.table))) {
    const { kind, id, value, raw, table } = record;
    const path = virtual.pathFor(kind, id);
    const key = `${kind.name} ${sourceKeyOf(table)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    const own = notesIn({ $editor: getOwn(notes.value, `${kind.name}/${id}`) ?? null });
    const noted = value && own ? { ...value, $editor: own } : value;
    const written = kind.knownBy ? undefined : writtenIdOf(kind, noted);
    const whole =
      noted && raw?.id !== undefined ? withId(kind, noted, written ?? raw.id, raw.found.keys) : noted;
    linked.records.set(path, record);
    virtual.put(path, whole ? printFile(whole) : '', {
      ...link,
      order: tables.indexOf(table) * 1_000_000 + (counts.get(key) ?? 0),
    });
  }
  for (const [at, kind] of [...linked.kinds.keys()].entries()) {
    const faults = tables.flatMap((table) => (table.source.kind === kind ? table.faults : []));
    virtual.putFaults(kind, at === 0 && notes.fault ? [...faults, notes.fault] : faults);
  }
}

/** `earlier` saves parsing, and lends its records to a source that is broken now. `game` is one that was read already. */
export async function readLinked(inputs: LinkInputs, earlier?: LinkedGame, game?: Game): Promise<LinkedGame> {
  const { kinds, settings, files } = inputs;
  const isSame = earlier?.inputs.settings.text === settings.text;
  const project = isSame ? earlier.project : new Project(kinds, new Map([['settings', settings]]), 'read');
  const opened: OpenedSource[] = [];
  for (const source of project.settings.sources) opened.push(await openSource(files, source));
  const read = game ?? (await readOpened(opened, files, earlier?.game));
  const tables = opened.map((each) => tableOf(read, each, project));
  const linked: LinkedGame = {
    inputs,
    project,
    game: read,
    tables,
    kinds: linkedKinds(inputs, project, read, tables),
    notes: await readNotes(files),
    records: new Map(),
    files: new Map(),
  };
  present(linked, earlier);
  return linked;
}
