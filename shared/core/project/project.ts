import type { JsonObject } from '../../../schemas/base/json-value';
import { project, SETTINGS_FILE } from '../../../schemas/settings/project';
import { textAt } from '../../base/json/loose';
import { parseJson } from '../../base/json/parse';
import { getOrCreate } from '../../base/maps';
import { folderOf, sameDraft, stemOf, type Draft, type Handle } from '../store/draft';
import type { RecordLink, SharedValue } from '../store/link';
import { MultiMap } from '../../base/multi-map';
import { batch, Topics } from '../../base/tracking';
import { severityOf } from '../problems/codes';
import type { Problem } from '../problems/problem';
import { bareEntry } from './bare-entry';
import { Validator } from './validator';
import { Catalog } from './catalog';
import { readEntry, type Entry } from './entry';
import type { Kind } from './kind';
import { linkedEntry } from './linked';
import { bareKind } from './own-kinds';
import type { PictureFaults } from './pictures';
import { resolveSettings, type Settings } from './settings';
import { translationEntry } from './translation';
import { languageOfFolder } from '../texts/languages';
import { touchedByVocabulary } from './vocabulary-change';

const errorsIn = (entry: Entry): number =>
  entry.findings.filter(({ code }) => severityOf(code) === 'error').length;

/** All of a kind that its records' entries follow from. Labels and help are no part of it. */
function shapeOf(kind: Kind | undefined): string {
  // The settings' shape never changes, and cannot be written out, since declarations hold declarations.
  if (kind?.name === project.name) return kind.name;
  return JSON.stringify([kind?.own, kind?.titleField, kind?.field], (key, value: unknown) =>
    typeof value === 'string' && (key === 'label' || key === 'help') ? undefined : value,
  );
}

/** A linked record that holds or takes a shared definition. */
export interface Sharer {
  handle: Handle;
  shared: SharedValue;
}

export type ProjectUse = 'edit' | 'read';

/** The records of a project with all that is derived from them: settings, indexes and problems. */
export class Project {
  readonly catalog = new Catalog();
  #settings: Settings;
  #validator: Validator;
  readonly #settingsTopic = new Topics();
  readonly #undeclared = new Map<string, Kind>();
  readonly #lastGood = new Map<Handle, Entry>();
  readonly #links: Map<Handle, RecordLink>;
  #sharers: MultiMap<string, Sharer> | undefined;
  /** Rises whenever `sharersOf` may answer otherwise. */
  linksVersion = 0;

  /**
   * A project that is opened to `read` does not note what its checks depend on, so its first update runs them all.
   * `like` is another version of the project. What the two have in common is not read again.
   */
  constructor(
    readonly kinds: readonly Kind[],
    drafts: ReadonlyMap<Handle, Draft>,
    use: ProjectUse = 'edit',
    links: ReadonlyMap<Handle, RecordLink> = new Map(),
    like?: Project,
  ) {
    this.#links = new Map(links);
    this.#settings = resolveSettings(
      kinds,
      [...drafts.values()].find((draft) => draft.path === SETTINGS_FILE),
    );
    const known = new Map<string, Entry>();
    if (like?.settings.signature === this.#settings.signature)
      for (const entry of like.catalog.entries()) known.set(entry.draft.path, entry);
    drafts.forEach((draft, handle) =>
      this.catalog.put(
        handle,
        this.#taken(handle, draft, known.get(draft.path)) ?? this.#read(handle, draft),
      ),
    );
    const settled = this.#withIdTypes(this.#settings);
    if (settled !== this.#settings) {
      this.#settings = settled;
      for (const [handle, draft] of drafts) this.#put(handle, draft);
    }
    this.catalog.translations.settle();
    this.#validator = new Validator(this.catalog, this.settings, use === 'edit');
  }

  get settings(): Settings {
    this.#settingsTopic.read();
    return this.#settings;
  }

  get settingsEntry(): Entry | undefined {
    return this.catalog.find(project.name, stemOf(SETTINGS_FILE));
  }

  get name(): string | undefined {
    return textAt(this.latestValue(this.settingsEntry), 'name') || undefined;
  }

  get problems(): readonly Problem[] {
    this.#settingsTopic.read();
    return this.#validator.all();
  }

  problemsOf(handle: Handle): readonly Problem[] {
    this.#settingsTopic.read();
    return this.#validator.problemsOf(handle);
  }

  /** The record as it was before the edit that broke it, while it is broken. */
  lastGood(handle: Handle): Entry | undefined {
    return this.catalog.get(handle) && this.#lastGood.get(handle);
  }

  /** A record's value or, while its JSON is broken, the last one that could be read. */
  latestValue(entry: Entry | undefined): JsonObject | undefined {
    return entry && (entry.value ?? this.lastGood(entry.handle)?.value);
  }

  /** Every record that holds or takes a shared definition, as they were saved. */
  sharersOf(key: string): Sharer[] {
    if (!this.#sharers) {
      this.#sharers = new MultiMap();
      for (const [handle, link] of this.#links)
        for (const shared of link.shared) this.#sharers.add(shared.key, { handle, shared });
    }
    return [...this.#sharers.get(key)];
  }

  /** Notes where a record now stands in the game's files. If that is news, it has to be updated. */
  relink(handle: Handle, link: RecordLink | undefined): boolean {
    if (link?.stamp === this.#links.get(handle)?.stamp) return false;
    if (link) this.#links.set(handle, link);
    else this.#links.delete(handle);
    this.#sharers = undefined;
    this.linksVersion++;
    return true;
  }

  /** Takes in what a host found of the pictures that checks asked about. Returns whether that is news. */
  notePictures(faults: PictureFaults): boolean {
    if (!batch(() => this.catalog.pictures.note(faults))) return false;
    if (this.#validator.live) this.#validator.update([]);
    else this.#validator = new Validator(this.catalog, this.settings, false);
    return true;
  }

  update(drafts: ReadonlyMap<Handle, Draft | undefined>): void {
    if (drafts.size === 0) return;
    const settingsHandle = this.settingsEntry?.handle;
    const changed = [...drafts].filter(
      ([handle, draft]) => handle === settingsHandle || draft?.path === SETTINGS_FILE,
    );
    const settings =
      changed.length > 0
        ? resolveSettings(this.kinds, changed.find(([, draft]) => draft)?.[1], this.settings)
        : this.settings;
    batch(() => {
      for (const [handle, draft] of drafts) this.#put(handle, draft);
      if (settings.signature !== this.settings.signature || !this.#validator.live) this.#rebuild(settings);
      const settled = this.#withIdTypes(this.settings);
      if (settled !== this.settings) this.#rebuild(settled);
      this.catalog.translations.settle();
    });
    this.#validator.update(drafts.keys());
  }

  /** The settings in which references to numbered kinds hold numbers. Only the records can tell which those are. */
  #withIdTypes(settings: Settings): Settings {
    const numbered = settings.followed.filter((kind) => this.catalog.hasNumberedRecords(kind));
    return !settings.readable || numbered.join() === settings.numbered.join()
      ? settings
      : resolveSettings(this.kinds, this.settingsEntry?.draft, settings, numbered);
  }

  #rebuild(settings: Settings): void {
    const before = this.settings;
    this.#settings = settings;
    this.#settingsTopic.change();
    this.#validator.dispose();
    // Reading a record again is the slow part, and most changes to the settings call for none of it.
    const mayReadOtherwise = touchedByVocabulary(before, settings);
    const unchanged = new Map(
      [...settings.registry].filter(([name, kind]) => shapeOf(kind) === shapeOf(before.registry.get(name))),
    );
    for (const entry of Array.from(this.catalog.entries())) {
      const kind = unchanged.get(entry.kind.name);
      // A finding may quote a label, which is no part of the shape.
      if (!kind || mayReadOtherwise(entry) || (kind !== entry.kind && entry.findings.length > 0))
        this.#put(entry.handle, entry.draft);
      else if (kind !== entry.kind) this.catalog.put(entry.handle, { ...entry, kind });
    }
    this.catalog.translations.settle();
    this.#validator = new Validator(this.catalog, settings, true);
  }

  /** Another version's entry as this project's, if it is of the same plain file. */
  #taken(handle: Handle, draft: Draft, entry: Entry | undefined): Entry | undefined {
    if (!entry || entry.link || this.#links.has(handle) || draft.fault || !sameDraft(entry.draft, draft))
      return undefined;
    const kind = this.#settings.registry.get(entry.kind.name);
    return kind && { ...entry, handle, draft, kind };
  }

  #read(handle: Handle, draft: Draft): Entry {
    const folder = folderOf(draft.path);
    const language = languageOfFolder(folder);
    if (language !== undefined) return translationEntry(handle, draft, language);
    const kind = this.settings.registry.get(folder);
    const entry = kind && readEntry(handle, draft, kind, this.settings);
    const link = this.#links.get(handle);
    if (entry) return link ? linkedEntry(entry, link) : entry;
    // A record whose kind is no longer declared stays, since one that left the catalog would count as deleted.
    const standIn = getOrCreate(this.#undeclared, folder, () => ({ ...bareKind(folder), ships: false }));
    return bareEntry({ handle, draft, kind: standIn, id: stemOf(draft.path) }, parseJson(draft.text).value);
  }

  #put(handle: Handle, draft: Draft | undefined): void {
    const entry = draft && this.#read(handle, draft);
    const good = this.#lastGood.get(handle) ?? this.catalog.get(handle);
    const isSameKind = entry !== undefined && good !== undefined && good.kind.own === entry.kind.own;
    if (isSameKind && good.value && (!entry.value || errorsIn(entry) > errorsIn(good)))
      this.#lastGood.set(handle, good);
    else this.#lastGood.delete(handle);
    this.catalog.put(handle, entry);
  }
}
