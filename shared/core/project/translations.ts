import { getOrCreate } from '../../base/maps';
import { MultiMap } from '../../base/multi-map';
import { Topics } from '../../base/tracking';
import { byCodeUnit } from '../../rules';
import type { Handle } from '../store/draft';
import { isTextMark, parseMarks } from '../texts/marks';
import { PHRASES } from '../texts/phrase-files';
import type { Entry } from './entry';
import { isMissing, type PlayerText } from './player-texts';
import { TextFinder, type Claim, type Found, type Records } from './text-finder';
import { standingOf, translationIn, type Translation, type TranslationFile } from './translation';

/** A translation with where it was last found to belong. */
export interface Placed {
  readonly translation: Translation;
  readonly record?: Entry;
  /** Absent while it is unattached. */
  readonly text?: PlayerText;
}

interface Slot {
  translation: Translation;
  found: Found;
  /** `found.text`, unless another translation has a better claim to it. */
  text?: PlayerText;
}

export interface Progress {
  current: number;
  stale: number;
}

const NONE: readonly never[] = [];

const nameOf = (kind: string, id: string): string => `${kind}/${id}`;

export function claimOf({ kind, record, field, source, marks = '' }: TranslationFile): Claim {
  return { kind, record, field, source, marks: parseMarks(marks) };
}

/** Of two translations for one text, a current one goes first, then one that names the record. */
function byClaim(a: Slot, b: Slot): number {
  const rank = ({ translation, found }: Slot): number =>
    (translation.source === found.text?.text ? 0 : 2) + (translation.record === found.record?.id ? 0 : 1);
  return rank(a) - rank(b) || byCodeUnit(a.translation.entry.draft.path, b.translation.entry.draft.path);
}

/** Every translation, with the text that it belongs to. A change looks again only at those that it can reach. */
export class Translations {
  readonly finder: TextFinder;
  readonly #entries = new Map<Handle, Entry>();
  /** By path in lower case. */
  readonly #byPath = new MultiMap<string, Entry>();
  readonly #slots = new Map<Handle, Slot>();
  readonly #byName = new MultiMap<string, Slot>();
  readonly #byRecord = new MultiMap<Handle, Slot>();
  /** The contested ones, by their texts' marks. */
  readonly #byMark = new MultiMap<string, Slot>();
  /** By language, then by the text's key. */
  readonly #attached = new Map<string, Map<string, Translation>>();
  readonly #unattached = new Set<Slot>();
  readonly #progress = new Map<string, Progress>();
  readonly #dueSlots = new Set<Slot>();
  readonly #dueRecords = new Set<Handle>();
  readonly #topics = { record: new Topics<Handle>(), all: new Topics<'anything' | 'unattached'>() };
  #moved: Map<Handle, PlayerText | undefined> | undefined;

  constructor(records: Records) {
    this.finder = new TextFinder(records);
  }

  /** A translation's file, readable or not. */
  entryOf(handle: Handle): Entry | undefined {
    return this.#entries.get(handle);
  }

  /** Case is ignored, as Windows and macOS ignore it. */
  atPath(path: string): Entry | undefined {
    this.#topics.all.read('anything');
    return this.#byPath.first(path.toLowerCase());
  }

  entries(): IterableIterator<Entry> {
    this.#topics.all.read('anything');
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  of(text: PlayerText, language: string): Translation | undefined {
    this.#topics.record.read(text.entry.handle);
    return this.#attached.get(language)?.get(text.key);
  }

  /** By the text's key. For a pass over all texts, which would otherwise depend on each record singly. */
  inLanguage(language: string): ReadonlyMap<string, Translation> {
    this.#topics.all.read('anything');
    return this.#attached.get(language) ?? new Map();
  }

  /** The translations of a record in every language, and those that belonged to texts that it no longer has. */
  ofRecord(handle: Handle): readonly Placed[] {
    this.#topics.record.read(handle);
    const slots = this.#byRecord.get(handle);
    return slots.size === 0 ? NONE : Array.from(slots, (slot) => this.#placed(slot));
  }

  placed(handle: Handle): Placed | undefined {
    this.#topics.all.read('anything');
    const slot = this.#slots.get(handle);
    return slot && this.#placed(slot);
  }

  textOf(handle: Handle): PlayerText | undefined {
    return this.placed(handle)?.text;
  }

  /** Not those of a record that cannot be read, which only wait for its repair. */
  unattached(language: string): Translation[] {
    this.#topics.all.read('unattached');
    return Array.from(this.#unattached, ({ translation }) => translation)
      .filter((each) => each.language === language)
      .toSorted((a, b) => byCodeUnit(a.entry.draft.path, b.entry.draft.path));
  }

  progress(language: string): Progress {
    this.#topics.all.read('anything');
    return { current: 0, stale: 0, ...this.#progress.get(language) };
  }

  find(translation: TranslationFile): Found {
    if (translation.unattached) return {};
    return this.finder.find(claimOf(translation));
  }

  put(handle: Handle, entry: Entry | undefined): void {
    const old = this.#slots.get(handle);
    if (old) {
      this.#detach(old);
      this.#leave(old);
      this.#byName.delete(nameOf(old.translation.kind, old.translation.record), old);
      this.#dueSlots.delete(old);
      this.#slots.delete(handle);
    }
    const former = this.#entries.get(handle);
    if (former) this.#byPath.delete(former.draft.path.toLowerCase(), former);
    if (entry) this.#byPath.add(entry.draft.path.toLowerCase(), entry);
    if (entry) this.#entries.set(handle, entry);
    else this.#entries.delete(handle);
    this.#topics.all.change('anything');
    const translation = entry && translationIn(entry);
    if (!translation || translation.kind === PHRASES) return;
    const slot: Slot = { translation, found: {} };
    this.#slots.set(handle, slot);
    this.#byName.add(nameOf(translation.kind, translation.record), slot);
    this.#dueSlots.add(slot);
  }

  noteRecord(old: Entry | undefined, entry: Entry | undefined): void {
    const marks = this.finder.replace(old, entry);
    if (this.#slots.size === 0) return;
    const names = [old, entry].flatMap(
      (each) => each?.names.map((name) => nameOf(each.kind.name, name)) ?? [],
    );
    const reached = [
      ...marks.map((mark) => this.#byMark.get(mark)),
      ...names.map((name) => this.#byName.get(name)),
      old ? this.#byRecord.get(old.handle) : NONE,
    ];
    for (const slots of reached) for (const slot of slots) this.#dueSlots.add(slot);
  }

  /** Call after a batch of changes. */
  settle(): void {
    if (this.#dueSlots.size + this.#dueRecords.size === 0) return;
    const before = new Map<Slot, PlayerText | undefined>();
    const detach = (slot: Slot): void => {
      if (!before.has(slot)) before.set(slot, slot.text);
      this.#detach(slot);
    };
    for (const slot of this.#dueSlots) {
      detach(slot);
      this.#leave(slot);
      this.#enter(slot, this.find(slot.translation));
    }
    for (const handle of this.#dueRecords) {
      const slots = [...this.#byRecord.get(handle)];
      slots.forEach(detach);
      for (const slot of slots) this.#attach(slot);
      this.#topics.record.change(handle);
    }
    for (const [slot, text] of before) {
      const { record } = slot.found;
      if (!slot.text && (!record || record.value)) {
        this.#unattached.add(slot);
        this.#topics.all.change('unattached');
      }
      const { handle } = slot.translation.entry;
      if (slot.text?.key !== text?.key && this.#moved?.has(handle) === false) this.#moved.set(handle, text);
    }
    this.#dueSlots.clear();
    this.#dueRecords.clear();
    this.#topics.all.change('anything');
  }

  /** Runs a change, and gives the translations that it attached, detached or moved, each with the text that it had. */
  watching(change: () => void): Map<Handle, PlayerText | undefined> {
    const moved = (this.#moved = new Map());
    try {
      change();
      return moved;
    } finally {
      this.#moved = undefined;
    }
  }

  #placed({ translation, found, text }: Slot): Placed {
    return { translation, record: found.record, text };
  }

  #enter(slot: Slot, found: Found): void {
    slot.found = found;
    this.#index('add', slot);
  }

  #leave(slot: Slot): void {
    this.#index('delete', slot);
    slot.found = {};
  }

  #index(action: 'add' | 'delete', slot: Slot): void {
    const { record, isContested } = slot.found;
    if (isContested)
      for (const mark of claimOf(slot.translation).marks.record.filter(isTextMark))
        this.#byMark[action](mark, slot);
    if (!record) return;
    this.#byRecord[action](record.handle, slot);
    this.#dueRecords.add(record.handle);
  }

  #attach(slot: Slot): void {
    const { translation, found } = slot;
    if (!found.text) return;
    const attached = getOrCreate(this.#attached, translation.language, () => new Map());
    const holder = this.#slots.get(attached.get(found.text.key)?.entry.handle ?? '');
    if (holder && byClaim(holder, slot) < 0) return;
    if (holder) this.#detach(holder);
    attached.set(found.text.key, translation);
    slot.text = found.text;
    this.#count(slot, 1);
  }

  #detach(slot: Slot): void {
    if (this.#unattached.delete(slot)) this.#topics.all.change('unattached');
    if (!slot.text) return;
    this.#count(slot, -1);
    this.#attached.get(slot.translation.language)?.delete(slot.text.key);
    slot.text = undefined;
  }

  #count({ translation, text }: Slot, step: number): void {
    const standing = text && !isMissing(text) ? standingOf(translation, text) : 'missing';
    if (standing === 'missing') return;
    getOrCreate(this.#progress, translation.language, () => ({ current: 0, stale: 0 }))[standing] += step;
  }
}
