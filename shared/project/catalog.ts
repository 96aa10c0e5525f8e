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

export const idKey = (kind: string, id: string): string => `${kind}/${id.toLowerCase()}`;

/** Among records with one id, the original is the readable one that is named after it. */
function byClaim(a: Entry, b: Entry): number {
  const rank = (entry: Entry): number => (entry.hasId ? (stemOf(entry.draft.path) === entry.id ? 0 : 1) : 2);
  return rank(a) - rank(b) || byCodeUnit(a.draft.path, b.draft.path);
}

function inRecordOrder(a: Entry, b: Entry): number {
  return (a.order === b.order ? 0 : a.order - b.order) || byCodeUnit(a.id, b.id) || byClaim(a, b);
}

/** Every record, indexed by kind, by id and by what it refers to. */
export class Catalog {
  readonly #entries = new Map<Handle, Entry>();
  readonly #byKind = new MultiMap<string, Handle>();
  readonly #byId = new MultiMap<string, Entry>();
  readonly #users = new MultiMap<string, Entry>();
  readonly #sorted = new Map<string, readonly Handle[]>();
  readonly #spellers = new Map<string, (text: string) => string | undefined>();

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
  claimants(kind: string, id: string): Entry[] {
    return [...this.#byId.get(idKey(kind, id))].toSorted(byClaim);
  }

  find(kind: string, id: string): Entry | undefined {
    return this.claimants(kind, id).find((entry) => entry.names.includes(id));
  }

  /** In record order. The array stays the same one until that order may have changed. */
  handlesOf(kind: string): readonly Handle[] {
    let handles = this.#sorted.get(kind);
    if (!handles) {
      handles = this.#entriesAt(this.#byKind.get(kind))
        .toSorted(inRecordOrder)
        .map((entry) => entry.handle);
      this.#sorted.set(kind, handles);
    }
    return handles;
  }

  all(kind: string): Entry[] {
    return this.#entriesAt(this.handlesOf(kind));
  }

  nearestId(kind: string, misspelt: string): string | undefined {
    const speller = this.#spellers.get(kind) ?? nearestAmong(this.all(kind).map(({ id }) => id));
    this.#spellers.set(kind, speller);
    return speller(misspelt);
  }

  usesOf(kind: string, id: string): Use[] {
    return [...this.#users.get(idKey(kind, id))]
      .toSorted((a, b) => byCodeUnit(a.draft.path, b.draft.path))
      .flatMap((entry) =>
        entry.references
          .filter(({ of, name }) => of === kind && name === id)
          .map((mention) => ({ ...mention, entry })),
      );
  }

  put(handle: Handle, entry: Entry | undefined): void {
    const old = this.#entries.get(handle);
    const staysPut = old && entry && old.draft.path === entry.draft.path && inRecordOrder(old, entry) === 0;
    if (old) this.#index('delete', old, staysPut);
    if (entry) this.#index('add', entry, staysPut);
    if (entry) this.#entries.set(handle, entry);
    else this.#entries.delete(handle);
  }

  #index(action: 'add' | 'delete', entry: Entry, staysPut = false): void {
    const kind = entry.kind.name;
    for (const name of entry.names) this.#byId[action](idKey(kind, name), entry);
    for (const { of, name } of entry.references) this.#users[action](idKey(of, name), entry);
    if (staysPut) return;
    this.#byKind[action](kind, entry.handle);
    this.#sorted.delete(kind);
    this.#spellers.delete(kind);
  }

  #entriesAt(handles: Iterable<Handle>): Entry[] {
    return Array.from(handles, (handle) => this.#entries.get(handle)).filter((entry) => entry !== undefined);
  }
}
