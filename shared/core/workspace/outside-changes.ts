import type { Path } from '../../../schemas/base/json-value';
import { FORMAT_VERSION } from '../../../schemas/base/limits';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import type { Side } from '../../base/json/merge';
import { sameDraft, type Draft, type Handle } from '../store/draft';
import { rebase } from '../store/rebase';
import type { Documents } from './documents';
import type { DiskFile } from './file-port';
import { versionOf } from './migrations';
import { repointedIn, successorOf } from './outside-renames';

export interface Arrivals {
  reloaded: number;
  merged: number;
  conflicts: number;
}

/** Null is a file that is gone. */
type OnDisk = ReadonlyMap<string, DiskFile | null>;

/** The file that each record now has, going by paths alone. Undefined is a record whose file is gone. */
function filesByRecord(documents: Documents, onDisk: OnDisk): Map<Handle, DiskFile | undefined> {
  const { files } = documents;
  // A new record waits for its path, and so does one whose conflict is with a renamed file.
  const waiting = new Map<string | undefined, Handle>();
  for (const handle of files.unsaved) {
    const saved = files.savedOf(handle);
    if (!saved) waiting.set(documents.pathOf(handle), handle);
    else if (!onDisk.get(saved.path)) waiting.set(files.lastSeen(handle)?.path, handle);
  }
  const found = new Map<Handle, DiskFile | undefined>();
  for (const [path, file] of onDisk) {
    const handle =
      files.ownerOf(path) ?? waiting.get(path) ?? files.formerOwnerOf(path) ?? documents.newHandle();
    if (file ?? files.lastSeen(handle)?.path === path) found.set(handle, file ?? undefined);
  }
  return found;
}

/** Gives each edited record whose file is gone the file that it was renamed to, in place of a second record. */
function followRenames(documents: Documents, found: Map<Handle, DiskFile | undefined>): void {
  const { files, project, newcomers } = documents;
  const fileOf = (handle: Handle): DiskFile | undefined =>
    found.has(handle) ? found.get(handle) : files.lastSeen(handle);
  const gone = [...new Set([...found.keys(), ...files.unsaved])].flatMap((handle) => {
    const old = documents.savedDraftOf(handle);
    return old && !fileOf(handle) ? [{ handle, old }] : [];
  });
  const edited = gone.filter(({ handle }) => documents.hasEdits(handle));
  if (edited.length === 0) return;

  const candidates = new Map<DiskFile, Handle>();
  const changes: [Draft, Draft][] = [];
  for (const handle of new Set([...found.keys(), ...newcomers])) {
    const [saved, file] = [files.savedOf(handle), fileOf(handle)];
    if (file && (!saved || newcomers.has(handle)) && !documents.hasEdits(handle))
      candidates.set(file, handle);
    if (file && saved && file.hash !== saved.hash) changes.push([saved, file]);
  }
  const repointed = repointedIn(changes);
  for (const { handle, old } of edited) {
    const rivals = gone.filter((other) => other.handle !== handle).map((other) => other.old);
    const file = successorOf(project, old, [...candidates.keys()], rivals, repointed);
    const standIn = file && candidates.get(file);
    if (!file || standIn === undefined) continue;
    candidates.delete(file);
    found.set(standIn, undefined).set(handle, file);
  }
}

/** Files in an older format are brought up to date as they are on opening, and are saved with the settings. */
function noteFormats(documents: Documents, onDisk: OnDisk): void {
  const { files } = documents;
  const settings = onDisk.get(SETTINGS_FILE) ?? files.lastSeen(files.ownerOf(SETTINGS_FILE) ?? '');
  const version = settings ? versionOf(settings) : FORMAT_VERSION;
  for (const file of onDisk.values()) if (file) documents.noteFormat(file, version);
}

/** Takes in files as the disk now has them. Unsaved edits always survive. */
export function takeOutsideChanges(documents: Documents, onDisk: OnDisk): Arrivals {
  const { files } = documents;
  const arrivals: Arrivals = { reloaded: 0, merged: 0, conflicts: 0 };
  const drafts = new Map<Handle, Draft | undefined>();
  const touched: Handle[] = [];
  const migrated: Handle[] = [];
  noteFormats(documents, onDisk);
  const found = filesByRecord(documents, onDisk);
  followRenames(documents, found);

  for (const [handle, file] of found) {
    const lastSeen = files.lastSeen(handle);
    if (file?.hash === lastSeen?.hash && file?.path === lastSeen?.path) {
      // A linked record that has only moved within the game's files is no arrival.
      if (!file || file.link?.stamp === lastSeen?.link?.stamp) continue;
      if (files.needsChoice(handle)) files.setTrouble(handle, { state: 'conflict', theirs: file });
      else files.setSaved(handle, file);
      // Edits that were refused while their source was half typed are ordinary ones again.
      const isRepaired = lastSeen?.link?.isOutOfDate && !file.link?.isOutOfDate;
      if (isRepaired && files.stateOf(handle).state === 'failed') files.setTrouble(handle, undefined);
      touched.push(handle);
      continue;
    }
    touched.push(handle);
    const [base, mine, theirs] = [
      documents.baseOf(handle),
      documents.draftOf(handle),
      documents.contentOf(file),
    ];
    if (!sameDraft(theirs, file)) migrated.push(handle);
    const { draft, clashes } = rebase(base, mine, theirs);
    if (clashes.length > 0) {
      files.setTrouble(handle, file ? { state: 'conflict', theirs: file } : { state: 'missing' });
      arrivals.conflicts++;
      continue;
    }
    if (!base && !mine) documents.newcomers.add(handle);
    documents.mergeBases.remember(handle, base, mine);
    files.setSaved(handle, file);
    files.setTrouble(handle, undefined);
    if (!sameDraft(draft, mine)) drafts.set(handle, draft);
    arrivals[sameDraft(base, mine) ? 'reloaded' : 'merged']++;
  }
  if (migrated.length > 0) files.link([...migrated, files.ownerOf(SETTINGS_FILE) ?? '']);
  if (touched.length > 0) documents.commit(drafts, touched);
  return arrivals;
}

/** A new record that is renamed or deleted no longer wants the path of the file that it clashed with. */
export function endVacatedConflicts(documents: Documents, handles: Iterable<Handle>): void {
  const { files } = documents;
  for (const handle of handles) {
    const state = files.stateOf(handle);
    if (
      state.state !== 'conflict' ||
      files.savedOf(handle) ||
      documents.draftOf(handle)?.path === state.theirs.path
    )
      continue;
    files.setTrouble(handle, undefined);
    documents.touch([handle]);
    takeOutsideChanges(documents, new Map([[state.theirs.path, state.theirs]]));
  }
}

/** For each record whose conflict was undone, the file that its edits had been made on. A new record has none. */
export type UndoneConflicts = ReadonlyMap<Handle, DiskFile | undefined>;

/** A record whose edits have all been taken back has nothing left to choose about, and becomes what the disk has. */
export function endUndoneConflicts(documents: Documents, handles: Iterable<Handle>): UndoneConflicts {
  const { files } = documents;
  const drafts = new Map<Handle, Draft | undefined>();
  const undone = new Map<Handle, DiskFile | undefined>();
  for (const handle of handles) {
    if (!files.needsChoice(handle) || documents.hasEdits(handle)) continue;
    const theirs = files.lastSeen(handle);
    undone.set(handle, files.savedOf(handle));
    documents.mergeBases.forget(handle);
    files.setSaved(handle, theirs);
    files.setTrouble(handle, undefined);
    drafts.set(handle, documents.contentOf(theirs));
  }
  if (drafts.size > 0) documents.commit(drafts);
  return undone;
}

/** Puts records back on the files that their edits were made on, so that the edits can be redone. */
export function reopenConflicts(documents: Documents, undone: UndoneConflicts): void {
  const { files } = documents;
  const drafts = new Map<Handle, Draft | undefined>();
  for (const [handle, base] of undone) {
    const theirs = files.savedOf(handle);
    const isPathTaken = base && (files.ownerOf(base.path) ?? handle) !== handle;
    if (files.unsaved.has(handle) || sameDraft(base, theirs) || isPathTaken) continue;
    files.setSaved(handle, base);
    files.setTrouble(handle, theirs ? { state: 'conflict', theirs } : { state: 'missing' });
    drafts.set(handle, documents.contentOf(base));
  }
  if (drafts.size > 0) documents.commit(drafts);
}

/** Calls back once, when no record needs a choice any more. */
export function whenConflictsEnd(documents: Documents, ended: () => void): void {
  const { files } = documents;
  const stop = documents.subscribe(() => {
    if ([...files.unsaved].some((handle) => files.needsChoice(handle))) return;
    stop();
    ended();
  });
}

export interface Conflict {
  /** Absent on the side that deleted the record. */
  mine: Draft | undefined;
  theirs: DiskFile | undefined;
  clashes: Path[];
  /** What the record becomes under each choice. Changes that do not clash are in both. */
  outcomes: Record<Side, Draft | undefined>;
}

export function conflictOf(documents: Documents, handle: Handle): Conflict | undefined {
  if (!documents.files.needsChoice(handle)) return undefined;
  const theirs = documents.files.lastSeen(handle);
  const [base, mine, disk] = [
    documents.baseOf(handle),
    documents.draftOf(handle),
    documents.contentOf(theirs),
  ];
  const { draft, clashes } = rebase(base, mine, disk, 'mine');
  // With nothing clashing, as after a recovery, the other choice is the disk's version alone.
  return {
    mine,
    theirs,
    clashes,
    outcomes: { mine: draft, theirs: clashes.length > 0 ? rebase(base, mine, disk, 'theirs').draft : disk },
  };
}
