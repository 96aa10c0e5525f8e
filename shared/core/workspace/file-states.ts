import { sameDraft, type Draft, type Handle } from '../store/draft';
import type { DiskFile } from './file-port';

export type Trouble =
  | { state: 'saving' }
  | { state: 'failed'; message: string }
  /** Changed both here and on disk, in a way that could not be merged. */
  | { state: 'conflict'; theirs: DiskFile }
  /** Edited here and deleted on disk. */
  | { state: 'missing' };

export type FileState = Trouble | { state: 'clean' } | { state: 'dirty' };

const CLEAN: FileState = { state: 'clean' };
const DIRTY: FileState = { state: 'dirty' };

/** How each record stands against the disk. */
export class FileStates {
  readonly #saved = new Map<Handle, DiskFile>();
  readonly #owners = new Map<string, Handle>();
  readonly #troubles = new Map<Handle, Trouble>();
  readonly #unsaved = new Set<Handle>();
  readonly #groups = new Map<Handle, Set<Handle>>();

  constructor(private readonly draftOf: (handle: Handle) => Draft | undefined) {}

  /** Includes records that were deleted here and are still on disk. */
  get unsaved(): ReadonlySet<Handle> {
    return this.#unsaved;
  }

  stateOf(handle: Handle): FileState {
    return this.#troubles.get(handle) ?? (this.#unsaved.has(handle) ? DIRTY : CLEAN);
  }

  needsChoice(handle: Handle): boolean {
    const { state } = this.stateOf(handle);
    return state === 'conflict' || state === 'missing';
  }

  /** The disk version that the record's edits were made on. */
  savedOf(handle: Handle): DiskFile | undefined {
    return this.#saved.get(handle);
  }

  /** The record's file as the disk last had it, which is ahead of the saved version while a choice is open. */
  lastSeen(handle: Handle): DiskFile | undefined {
    const state = this.stateOf(handle);
    if (state.state === 'conflict') return state.theirs;
    return state.state === 'missing' ? undefined : this.#saved.get(handle);
  }

  savedFiles(): IterableIterator<DiskFile> {
    return this.#saved.values();
  }

  ownerOf(path: string): Handle | undefined {
    const handle = this.#owners.get(path);
    return handle !== undefined && this.#saved.get(handle)?.path === path ? handle : undefined;
  }

  /** A file that comes back, as on a switch of branch, takes its old handle and so keeps its history. */
  formerOwnerOf(path: string): Handle | undefined {
    const handle = this.#owners.get(path);
    return handle !== undefined && !this.#saved.has(handle) && !this.draftOf(handle) ? handle : undefined;
  }

  setSaved(handle: Handle, file: DiskFile | undefined): void {
    if (file) {
      this.#saved.set(handle, file);
      this.#owners.set(file.path, handle);
    } else {
      this.#saved.delete(handle);
    }
  }

  setTrouble(handle: Handle, trouble: Trouble | undefined): void {
    if (trouble) this.#troubles.set(handle, trouble);
    else this.#troubles.delete(handle);
  }

  /** Call after a record's draft, saved version or trouble has changed. */
  refresh(handle: Handle): void {
    const differs = !sameDraft(this.draftOf(handle), this.#saved.get(handle));
    if (!differs && this.#troubles.get(handle)?.state === 'failed') this.#troubles.delete(handle);
    if (differs || this.#troubles.has(handle)) {
      this.#unsaved.add(handle);
    } else {
      this.#unsaved.delete(handle);
      this.#groups.get(handle)?.delete(handle);
      this.#groups.delete(handle);
    }
  }

  /** Ties records together until they are saved, so that half a rename never reaches the disk. */
  link(handles: Iterable<Handle>): void {
    const group = new Set<Handle>();
    for (const handle of handles)
      if (!group.has(handle)) for (const member of this.groupOf(handle)) group.add(member);
    if (group.size > 1) for (const member of group) this.#groups.set(member, group);
  }

  groupOf(handle: Handle): ReadonlySet<Handle> {
    return this.#groups.get(handle) ?? new Set([handle]);
  }
}
