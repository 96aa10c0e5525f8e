import { MultiMap } from '../../base/multi-map';
import { byCodeUnit } from '../../rules';
import { stemOf, type Handle } from '../store/draft';
import { Topics } from '../../base/tracking';
import { PictureFiles } from './pictures';
import type { Mention } from './read-fields';
import { Spellings } from './spellings';
import { nearestAmong } from '../../base/wording';
import type { Entry } from './entry';
import { isNamedAfter } from './identity';
import { Translations } from './translations';

/** A mention, with the record that makes it. */
export interface Use extends Mention {
  entry: Entry;
}

/** Equal for two ids of a kind that clash. */
export const idKey = (kind: string, id: string): string => `${kind}/${id.toLowerCase()}`;

const fileKey = ({ draft }: Entry): string => stemOf(draft.path).toLowerCase();

const NOBODY: readonly Entry[] = [];

/** Among records with one id, the original is the readable one that is named after it. */
function byClaim(a: Entry, b: Entry): number {
  const rank = (entry: Entry): number =>
    entry.hasId ? (isNamedAfter(entry.kind, entry.id, stemOf(entry.draft.path)) ? 0 : 1) : 2;
  return rank(a) - rank(b) || byCodeUnit(a.draft.path, b.draft.path);
}

function answeringTo(id: string, entries: readonly Entry[]): Entry | undefined {
  if (entries[0]?.id === id) return entries[0];
  return entries.find((entry) => entry.id === id) ?? entries.find((entry) => entry.names.includes(id));
}

/** Numbers come first, by size. */
function byId({ writtenId: a }: Entry, { writtenId: b }: Entry): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' ? 1 : byCodeUnit(a, b);
}

function inRecordOrder(a: Entry, b: Entry): number {
  return (a.order === b.order ? 0 : a.order - b.order) || byId(a, b) || byClaim(a, b);
}

function combinationOf({ value }: Entry, fields: readonly string[]): string {
  let key = '';
  for (const field of fields) {
    const part = value?.[field];
    key += typeof part === 'string' ? `${part.length}:${part}` : `${JSON.stringify(part)},`;
  }
  return key;
}

/** The indexes of one kind. */
class Shelf {
  readonly handles = new Set<Handle>();
  /** By id in lower case, the original first. */
  readonly idIndex = new Map<string, readonly Entry[]>();
  /** By the file's name in lower case, without its folder and ending. It is made when first asked for. */
  files: MultiMap<string, Entry> | undefined;
  /** How many of its ids are numbers. */
  numbered = 0;
  /** The records, of any kind, that refer to each id of this one. */
  readonly users = new MultiMap<string, Entry>();
  /** By a list of fields: the records that hold each combination of values in them. */
  readonly combinations = new Map<readonly string[], MultiMap<string, Entry>>();
  sorted: readonly Handle[] | undefined;
  entries: readonly Entry[] | undefined;
  /** Newer entries for some of `entries`, which stay in their places. */
  readonly edited = new Map<Handle, Entry>();
  positions: ReadonlyMap<Handle, number> | undefined;
  speller: ((text: string) => string | undefined) | undefined;
  readonly topics = {
    kind: new Topics<'records' | 'order'>(),
    /** By id in lower case: what the record holds. */
    record: new Topics<string>(),
    /** By id in lower case: only whether there is such a record. */
    presence: new Topics<string>(),
    files: new Topics<string>(),
    users: new Topics<string>(),
    combinations: new Topics<readonly string[]>(),
  };

  noteUser(action: 'add' | 'delete', id: string, user: Entry): void {
    if (action === 'add') this.users.add(id, user);
    else this.users.delete(id, user);
    this.topics.users.change(id);
  }
}

/** Every record, indexed by kind, by id and by what it refers to. Each question notes what it depends on. */
export class Catalog {
  readonly spellings = new Spellings();
  readonly pictures = new PictureFiles();
  /** Only `get` and `put` take these for records. */
  readonly translations = new Translations(this);
  readonly #entries = new Map<Handle, Entry>();
  readonly #shelves = new Map<string, Shelf>();
  readonly #byHandle = new Topics<Handle>();
  readonly #anything = new Topics();

  get size(): number {
    this.#anything.read();
    return this.#entries.size;
  }

  get(handle: Handle): Entry | undefined {
    this.#byHandle.read(handle);
    return this.#entries.get(handle) ?? this.translations.entryOf(handle);
  }

  entries(): IterableIterator<Entry> {
    this.#anything.read();
    return this.#entries.values();
  }

  /** The records that answer to an id, the original first. Case counts only in wide ids. */
  recordsWithId(kind: string, id: string): readonly Entry[] {
    const entries = this.#withId(kind, id, 'record');
    return entries[0]?.kind.wideIds ? entries.filter(({ names }) => names.includes(id)) : entries;
  }

  /** The records in files called `<stem>.json`, ignoring case, in any folder of a kind. */
  inFilesNamed(kind: string, stem: string): Entry[] {
    const [shelf, key] = [this.#shelf(kind), stem.toLowerCase()];
    shelf.topics.files.read(key);
    if (!shelf.files) {
      shelf.files = new MultiMap();
      for (const entry of this.#entriesAt([...shelf.handles])) shelf.files.add(fileKey(entry), entry);
    }
    return [...shelf.files.get(key)];
  }

  hasNumberedRecords(kind: string): boolean {
    const shelf = this.#shelf(kind);
    shelf.topics.kind.read('order');
    return shelf.numbered > 0;
  }

  /** A record's place in record order, from 0. */
  positionOf({ kind, handle }: Entry): number | undefined {
    const handles = this.handlesOf(kind.name);
    return (this.#shelf(kind.name).positions ??= new Map(handles.map((each, at) => [each, at]))).get(handle);
  }

  find(kind: string, id: string): Entry | undefined {
    return answeringTo(id, this.recordsWithId(kind, id));
  }

  /** Unlike `find`, this does not depend on what the record holds. */
  has(kind: string, id: string): boolean {
    return answeringTo(id, this.#withId(kind, id, 'presence')) !== undefined;
  }

  /** In record order. The array stays the same one until that order may have changed. */
  handlesOf(kind: string): readonly Handle[] {
    const shelf = this.#shelf(kind);
    shelf.topics.kind.read('order');
    return (shelf.sorted ??= this.#entriesAt([...shelf.handles])
      .toSorted(inRecordOrder)
      .map((entry) => entry.handle));
  }

  /** In record order. The array stays the same one until a record of the kind changes. */
  all(kind: string): readonly Entry[] {
    const shelf = this.#shelf(kind);
    shelf.topics.kind.read('records');
    if (shelf.entries && shelf.edited.size > 0) {
      const entries = [...shelf.entries];
      for (const entry of shelf.edited.values()) entries[this.positionOf(entry) ?? 0] = entry;
      shelf.entries = entries;
    }
    shelf.edited.clear();
    return (shelf.entries ??= this.#entriesAt(this.handlesOf(kind)));
  }

  /** A record that does not exist goes by its id. */
  titleOf(kind: string, id: string): string {
    return this.find(kind, id)?.title ?? id;
  }

  /** One record for each combination of values in some fields. Pass the same array each time: it names an index. */
  distinct(kind: string, fields: readonly string[]): Entry[] {
    const shelf = this.#shelf(kind);
    shelf.topics.combinations.read(fields);
    const index = shelf.combinations.get(fields) ?? new MultiMap();
    if (!shelf.combinations.has(fields)) {
      for (const entry of this.#entriesAt([...shelf.handles])) index.add(combinationOf(entry, fields), entry);
      shelf.combinations.set(fields, index);
    }
    return [...index.keys()]
      .toSorted()
      .map((key) => index.first(key))
      .filter((entry) => entry !== undefined);
  }

  nearestId(kind: string, misspelt: string): string | undefined {
    const handles = this.handlesOf(kind);
    return (this.#shelf(kind).speller ??= nearestAmong(this.#entriesAt(handles).map(({ id }) => id)))(
      misspelt,
    );
  }

  /** Every name that references give to a record of a kind, whether or not there is one. */
  namesInUse(kind: string): string[] {
    this.#anything.read();
    return [...this.#shelf(kind).users.keys()];
  }

  usersOf(kind: string, id: string): ReadonlySet<Entry> {
    const shelf = this.#shelf(kind);
    shelf.topics.users.read(id);
    return shelf.users.get(id);
  }

  /** The kind that a reference means: the first of its kinds that has the id. */
  kindNamedBy({ of, among, name }: Mention): string | undefined {
    return (among ?? [of]).find((kind) => this.has(kind, name));
  }

  /** A reference to several kinds is a use of the one that it means, or of them all while it dangles. */
  usesOf(kind: string, id: string): Use[] {
    const isUse = (mention: Mention): boolean =>
      mention.among
        ? mention.among.includes(kind) && (this.kindNamedBy(mention) ?? kind) === kind
        : mention.of === kind;
    return [...this.usersOf(kind, id)]
      .toSorted((a, b) => byCodeUnit(a.draft.path, b.draft.path))
      .flatMap((entry) =>
        entry.references
          .filter((mention) => mention.name === id && isUse(mention))
          .map((mention) => ({ ...mention, entry })),
      );
  }

  put(handle: Handle, entry: Entry | undefined): void {
    if ((entry ?? this.translations.entryOf(handle))?.kind.language !== undefined) {
      this.translations.put(handle, entry);
      return this.#byHandle.change(handle);
    }
    const old = this.#entries.get(handle);
    const staysPut =
      old !== undefined && entry?.draft.path === old.draft.path && inRecordOrder(old, entry) === 0;
    this.spellings.replace(old, entry);
    this.translations.noteRecord(old, entry);
    if (old) this.#index('delete', old, entry, staysPut);
    if (entry) this.#index('add', entry, old, staysPut);
    this.#byHandle.change(handle);
    this.#anything.change();
    if (entry) this.#entries.set(handle, entry);
    else this.#entries.delete(handle);
  }

  #shelf(kind: string): Shelf {
    let shelf = this.#shelves.get(kind);
    if (!shelf) this.#shelves.set(kind, (shelf = new Shelf()));
    return shelf;
  }

  #withId(kind: string, id: string, topic: 'record' | 'presence'): readonly Entry[] {
    const shelf = this.#shelf(kind);
    const key = id.toLowerCase();
    (topic === 'record' ? shelf.topics.record : shelf.topics.presence).read(key);
    return shelf.idIndex.get(key) ?? NOBODY;
  }

  /** `other` is the same record on the other side of the change. */
  #index(action: 'add' | 'delete', entry: Entry, other: Entry | undefined, staysPut: boolean): void {
    const shelf = this.#shelf(entry.kind.name);
    const { topics } = shelf;
    for (const name of entry.names) {
      const key = name.toLowerCase();
      topics.record.change(key);
      if (!staysPut || !other?.names.includes(name)) topics.presence.change(key);
      const others = shelf.idIndex.get(key)?.filter((each) => each !== entry) ?? NOBODY;
      if (action === 'add')
        shelf.idIndex.set(key, others.length === 0 ? [entry] : [...others, entry].toSorted(byClaim));
      else if (others.length > 0) shelf.idIndex.set(key, others);
      else shelf.idIndex.delete(key);
    }
    shelf.files?.[action](fileKey(entry), entry);
    if (shelf.files && !staysPut) topics.files.change(fileKey(entry));
    if (typeof entry.writtenId === 'number') shelf.numbered += action === 'add' ? 1 : -1;
    for (const { of, among, name } of entry.references) {
      if (among) for (const kind of among) this.#shelf(kind).noteUser(action, name, entry);
      else this.#shelf(of).noteUser(action, name, entry);
    }
    for (const [fields, index] of shelf.combinations) {
      const combination = combinationOf(entry, fields);
      index[action](combination, entry);
      if (!staysPut || !other || combination !== combinationOf(other, fields))
        topics.combinations.change(fields);
    }
    if (shelf.entries && action === 'add') shelf.edited.set(entry.handle, entry);
    topics.kind.change('records');
    if (staysPut) return;
    topics.kind.change('order');
    shelf.handles[action](entry.handle);
    shelf.sorted = shelf.entries = shelf.positions = shelf.speller = undefined;
  }

  #entriesAt(handles: readonly Handle[]): Entry[] {
    return handles.map((handle) => this.#entries.get(handle)).filter((entry) => entry !== undefined);
  }
}
