import type { Project } from '../project/project';
import { folderOf, sameDraft, type Draft, type Handle } from '../store/draft';
import type { LinkFault } from '../store/link';
import type { Drafts } from '../store/transaction';
import { draftOfFile, type DiskFile } from './file-port';
import { FileStates } from './file-states';
import type { Loaded } from './load';
import { MergeBases } from './merge-bases';
import { migrate } from './migrations';

/** The open records and their standing on disk, with one way to change them and hear of it. */
export class Documents implements Drafts {
  readonly project: Project;
  readonly files = new FileStates((handle) => this.draftOf(handle));
  readonly mergeBases = new MergeBases();
  /** The records that appeared on disk while the project was open. Any of them may be half of a rename. */
  readonly newcomers = new Set<Handle>();
  /** The real files that saves have written or deleted, relative to the project. */
  readonly written = new Set<string>();
  /** Rises with every change. */
  version = 0;
  readonly #listeners = new Set<(changed: readonly Handle[]) => void>();
  readonly #migrated = new WeakMap<DiskFile, Draft>();
  #made = 0;

  constructor({ project, files }: Loaded) {
    this.project = project;
    for (const [handle, file] of files) {
      this.#migrated.set(file, this.draftOf(handle) ?? file);
      this.files.setSaved(handle, file);
      this.files.refresh(handle);
    }
    // What a migration changed is one change, and reaches the disk as one.
    this.files.link(this.files.unsaved);
  }

  draftOf(handle: Handle): Draft | undefined {
    return this.project.catalog.get(handle)?.draft;
  }

  /** Notes the format version that a file was read in. */
  noteFormat(file: DiskFile, version: number): void {
    this.#migrated.set(file, migrate(draftOfFile(file), version));
  }

  /** What a file holds, in the current format. */
  contentOf(file: DiskFile | undefined): Draft | undefined {
    return file && (this.#migrated.get(file) ?? draftOfFile(file));
  }

  savedDraftOf(handle: Handle): Draft | undefined {
    return this.contentOf(this.files.savedOf(handle));
  }

  /** The version that a record's edits are measured from, when they meet an outside change. */
  baseOf(handle: Handle): Draft | undefined {
    return this.mergeBases.baseOf(handle, this.savedDraftOf(handle), this.draftOf(handle));
  }

  hasEdits(handle: Handle): boolean {
    return !sameDraft(this.baseOf(handle), this.draftOf(handle));
  }

  /** Where a record is or, if it was deleted here, where it was. */
  pathOf(handle: Handle): string {
    return (this.draftOf(handle) ?? this.files.savedOf(handle))?.path ?? '';
  }

  /** Why some of a kind's linked sources cannot be read at present. Their stand-in has the kind's name as its path. */
  sourceFaultsOf(kind: string): LinkFault[] {
    return this.files.savedOf(this.files.ownerOf(kind) ?? '')?.link?.faults ?? [];
  }

  /** Why a record with recovered edits seems to be gone, when its source may only be half typed. */
  awaitedSourceOf(handle: Handle): LinkFault | undefined {
    const isMissing = this.files.stateOf(handle).state === 'missing';
    return isMissing ? this.sourceFaultsOf(folderOf(this.pathOf(handle)))[0] : undefined;
  }

  newHandle(): Handle {
    return `n${this.#made++}`;
  }

  subscribe(listener: (changed: readonly Handle[]) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** `touched` names records whose file state changed while their draft did not. */
  commit(drafts: ReadonlyMap<Handle, Draft | undefined>, touched: Iterable<Handle> = []): void {
    const changed = [...new Set([...drafts.keys(), ...touched])];
    const moved = changed
      .filter((handle) => this.project.relink(handle, this.files.lastSeen(handle)?.link))
      .map((handle) => [handle, this.draftOf(handle)] as const);
    if (drafts.size + moved.length > 0) this.project.update(new Map([...moved, ...drafts]));
    for (const handle of changed) this.files.refresh(handle);
    this.version++;
    for (const listener of this.#listeners) listener(changed);
  }

  touch(handles: Iterable<Handle>): void {
    this.commit(new Map(), handles);
  }
}
