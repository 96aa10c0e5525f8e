import { MultiMap } from '../multi-map';
import { byCodeUnit } from '../rules';
import { stemOf, type Handle } from '../store/draft';
import type { Mention } from '../validation/fields';
import { nearestAmong } from '../wording';
import type { Entry } from './entry';

/** A mention, with the record that makes it. */
export interface Use extends Mention {
  entry: Entry;
}

/** Equal for two ids of a kind that clash. */
export const idKey = (kind: string, id: string): string => `${kind}/${id.toLowerCase()}`;

const NOBODY: readonly Entry[] = [];

/** Among records with one id, the original is the readable one that is named after it. */
function byClaim(a: Entry, b: Entry): number {
  const rank = (entry: Entry): number => (entry.hasId ? (stemOf(entry.draft.path) === entry.id ? 0 : 1) : 2);
  return rank(a) - rank(b) || byCodeUnit(a.draft.path, b.draft.path);
}

function inRecordOrder(a: Entry, b: Entry): number {
  return (a.order === b.order ? 0 : a.order - b.order) || byCodeUnit(a.id, b.id) || byClaim(a, b);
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
  readonly claimants = new Map<string, readonly Entry[]>();
  /** The records, of any kind, that refer to each id of this one. */
  readonly users = new MultiMap<string, Entry>();
  /** By a list of fields: the records that hold each combination of values in them. */
  readonly combinations = new Map<readonly string[], MultiMap<string, Entry>>();
  sorted: readonly Handle[] | undefined;
  entries: readonly Entry[] | undefined;
  speller: ((text: string) => string | undefined) | undefined;
}

/** Every record, indexed by kind, by id and by what it refers to. */
export class Catalog {
  readonly #entries = new Map<Handle, Entry>();
  readonly #shelves = new Map<string, Shelf>();

  get size(): number {
    return this.#entries.size;
  }

  get(handle: Handle): Entry | undefined {
    return this.#entries.get(handle);
  }

  entries(): IterableIterator<Entry> {
    return this.#entries.values();
  }

  /** The records whose id is this one, ignoring case, the original first. */
  claimants(kind: string, id: string): readonly Entry[] {
    return this.#shelf(kind).claimants.get(id.toLowerCase()) ?? NOBODY;
  }

  find(kind: string, id: string): Entry | undefined {
    // Most ids are in lower case already, and are then their own key.
    const claimants = this.#shelf(kind).claimants.get(id) ?? this.claimants(kind, id);
    return claimants[0]?.id === id ? claimants[0] : claimants.find((entry) => entry.names.includes(id));
  }

  /** In record order. The array stays the same one until that order may have changed. */
  handlesOf(kind: string): readonly Handle[] {
    const shelf = this.#shelf(kind);
    return (shelf.sorted ??= this.#entriesAt([...shelf.handles])
      .toSorted(inRecordOrder)
      .map((entry) => entry.handle));
  }

  /** In record order. The array stays the same one until a record of the kind changes. */
  all(kind: string): readonly Entry[] {
    return (this.#shelf(kind).entries ??= this.#entriesAt(this.handlesOf(kind)));
  }

  /** A record that does not exist goes by its id. */
  titleOf(kind: string, id: string): string {
    return this.find(kind, id)?.title ?? id;
  }

  /** One record for each combination of values in some fields. Pass the same array each time: it names an index. */
  distinct(kind: string, fields: readonly string[]): Entry[] {
    const shelf = this.#shelf(kind);
    const index = shelf.combinations.get(fields) ?? new MultiMap();
    if (!shelf.combinations.has(fields)) {
      for (const entry of this.#entriesAt([...shelf.handles])) index.add(combinationOf(entry, fields), entry);
      shelf.combinations.set(fields, index);
    }
    return [...index.keys()]
      .toSorted()
      .map((key) => index.get(key).values().next().value)
      .filter((entry) => entry !== undefined);
  }

  nearestId(kind: string, misspelt: string): string | undefined {
    return (this.#shelf(kind).speller ??= nearestAmong(this.all(kind).map(({ id }) => id)))(misspelt);
  }

  usersOf(kind: string, id: string): ReadonlySet<Entry> {
    return this.#shelf(kind).users.get(id);
  }

  usesOf(kind: string, id: string): Use[] {
    return [...this.usersOf(kind, id)]
      .toSorted((a, b) => byCodeUnit(a.draft.path, b.draft.path))
      .flatMap((entry) =>
        entry.references
          .filter(({ of, name }) => of === kind && name === id)
          .map((mention) => ({ ...mention, entry })),
      );
  }

  put(handle: Handle, entry: Entry | undefined): void {
    const old = this.#entries.get(handle);
    const staysPut =
      old !== undefined && entry?.draft.path === old.draft.path && inRecordOrder(old, entry) === 0;
    if (old) this.#index('delete', old, staysPut);
    if (entry) this.#index('add', entry, staysPut);
    if (entry) this.#entries.set(handle, entry);
    else this.#entries.delete(handle);
  }

  #shelf(kind: string): Shelf {
    let shelf = this.#shelves.get(kind);
    if (!shelf) this.#shelves.set(kind, (shelf = new Shelf()));
    return shelf;
  }

  #index(action: 'add' | 'delete', entry: Entry, staysPut: boolean): void {
    const shelf = this.#shelf(entry.kind.name);
    for (const name of entry.names) {
      const key = name.toLowerCase();
      const others = shelf.claimants.get(key)?.filter((other) => other !== entry) ?? NOBODY;
      if (action === 'add')
        shelf.claimants.set(key, others.length === 0 ? [entry] : [...others, entry].toSorted(byClaim));
      else if (others.length > 0) shelf.claimants.set(key, others);
      else shelf.claimants.delete(key);
    }
    for (const { of, name } of entry.references) this.#shelf(of).users[action](name, entry);
    for (const [fields, index] of shelf.combinations) index[action](combinationOf(entry, fields), entry);
    shelf.entries = undefined;
    if (staysPut) return;
    shelf.handles[action](entry.handle);
    shelf.sorted = shelf.speller = undefined;
  }

  #entriesAt(handles: readonly Handle[]): Entry[] {
    return handles.map((handle) => this.#entries.get(handle)).filter((entry) => entry !== undefined);
  }
}
