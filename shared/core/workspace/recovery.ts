import pLimit from 'p-limit';
import { MultiMap } from '../../base/multi-map';
import { sameDraft, type Draft, type Handle } from '../store/draft';
import type { Documents } from './documents';
import type { DiskFile } from './file-port';
import { successorOf } from './outside-renames';

/** One record's unsaved work, with the disk version that it was made on. */
export interface Backup {
  /** Null for a record that was deleted. */
  draft: Draft | null;
  /** Null for a record that was never saved. */
  base: DiskFile | null;
  /** Equal for records that must be saved together. */
  group: string;
}

export interface Recovered {
  backups: Record<string, Backup>;
  /** Other windows' leftovers that touch the same files, and wait for a later opening. */
  waiting: number;
}

export interface BackupPort {
  /** Takes over what windows that are gone left unsaved. */
  recover(): Promise<Recovered>;
  /** Null removes a backup. */
  backUp(changes: Record<string, Backup | null>): Promise<void>;
}

/** Brings backups back as unsaved edits, outside the history so that no undo can take them away. */
export function restore(documents: Documents, backups: readonly Backup[]): Handle[] {
  const { files } = documents;
  const drafts = new Map<Handle, Draft | undefined>();
  const groups = new MultiMap<string, Handle>();
  const vacated = new Set(backups.map(({ base }) => base?.path));
  const onDiskAt = (path: string): DiskFile | undefined => files.savedOf(files.ownerOf(path) ?? '');
  const claimed = new Set([...vacated, ...backups.map(({ draft }) => draft?.path)]);
  /** The record that someone has renamed this file to. */
  const renamedFrom = (base: DiskFile): Handle | undefined => {
    const unclaimed = [...files.savedFiles()].filter((file) => !claimed.has(file.path));
    const file = successorOf(documents.project, base, unclaimed);
    return file && files.ownerOf(file.path);
  };
  for (const { draft, base, group } of backups) {
    const path = (base ?? draft)?.path;
    if (path === undefined) continue;
    // A new record may be taking the path of one that another backup deletes or moves.
    const atPath = base || !vacated.has(path) ? files.ownerOf(path) : undefined;
    const owner = atPath ?? (base && draft?.path === path ? renamedFrom(base) : undefined);
    const onDisk = owner === undefined ? undefined : files.savedOf(owner);
    if (sameDraft(draft ?? undefined, onDisk)) continue;
    // A save that was killed halfway through a move has written the new file, and only the old one is left to delete.
    const hasMoved = draft && draft.path !== path && sameDraft(draft, onDiskAt(draft.path));
    if (hasMoved && !onDisk) continue;
    const handle = owner ?? documents.newHandle();
    drafts.set(handle, draft && !hasMoved ? draft : undefined);
    groups.add(group, handle);
    if (onDisk?.hash === base?.hash && onDisk?.path === base?.path) continue;
    files.setSaved(handle, base ?? undefined);
    files.setTrouble(handle, onDisk ? { state: 'conflict', theirs: onDisk } : { state: 'missing' });
  }
  for (const group of groups.keys()) files.link(groups.get(group));
  documents.commit(drafts);
  return [...drafts.keys()];
}

/** Mirrors unsaved work to the user's data folder, starting a write as soon as the last one is done. */
export class BackupKeeper {
  readonly #queue = pLimit(1);
  readonly #pending = new Set<string>();
  readonly #stored = new Set<string>();
  #unsubscribe: (() => void) | undefined;

  constructor(
    private readonly documents: Documents,
    private readonly port: BackupPort,
    /** Hears the error when a backup fails, and undefined when one succeeds. */
    private readonly onStatus: (error: unknown) => void,
  ) {}

  async start(): Promise<{ restored: Handle[]; waiting: number }> {
    const { backups, waiting } = await this.port.recover();
    const restored = restore(this.documents, Object.values(backups));
    // The adopted files are removed by the same write that stores their content under this window's handles.
    for (const key of Object.keys(backups)) this.#stored.add(key);
    this.#unsubscribe = this.documents.subscribe((changed) => void this.#send(changed));
    await this.resend();
    return { restored, waiting };
  }

  /** Sends everything again, for a host that has been away. */
  resend(): Promise<void> {
    return this.#send([...this.#stored, ...this.documents.files.unsaved]);
  }

  /** Ends the mirroring. Kept work comes back when the project is next opened. */
  async stop(work: 'keep' | 'discard'): Promise<void> {
    this.#unsubscribe?.();
    await this.#send([]);
    if (work === 'discard')
      await this.port.backUp(Object.fromEntries(Array.from(this.#stored, (key) => [key, null])));
  }

  #backupOf(handle: Handle): Backup | null {
    const { files } = this.documents;
    if (!files.unsaved.has(handle)) return null;
    const [group = handle] = files.groupOf(handle);
    const saved = files.savedOf(handle);
    const base = saved?.link ? { ...saved, link: undefined } : saved;
    return { draft: this.documents.draftOf(handle) ?? null, base: base ?? null, group };
  }

  #send(keys: readonly string[]): Promise<void> {
    for (const key of keys) this.#pending.add(key);
    return this.#queue(async () => {
      const changes = Array.from(this.#pending, (key) => [key, this.#backupOf(key)] as const).filter(
        ([key, backup]) => backup ?? this.#stored.has(key),
      );
      this.#pending.clear();
      if (changes.length === 0) return;
      for (const [key] of changes) this.#stored.add(key);
      try {
        await this.port.backUp(Object.fromEntries(changes));
        for (const [key, backup] of changes) if (!backup) this.#stored.delete(key);
        this.onStatus(undefined);
      } catch (error) {
        for (const [key] of changes) this.#pending.add(key);
        this.onStatus(error);
      }
    });
  }
}
