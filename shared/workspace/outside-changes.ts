import type { Path } from '../../schemas/json-value';
import type { Side } from '../json/merge';
import { sameDraft, type Draft, type Handle } from '../store/draft';
import { rebase } from '../store/rebase';
import type { Documents } from './documents';
import { draftOfFile, type DiskFile } from './file-port';

export interface Arrivals {
  reloaded: number;
  merged: number;
  conflicts: number;
}

function handleFor(documents: Documents, path: string, newRecords: ReadonlyMap<string, Handle>): Handle {
  const { files } = documents;
  return files.ownerOf(path) ?? newRecords.get(path) ?? files.formerOwnerOf(path) ?? documents.newHandle();
}

/** Takes in files as the disk now has them; null is a file that is gone. Unsaved edits always survive. */
export function takeOutsideChanges(
  documents: Documents,
  onDisk: ReadonlyMap<string, DiskFile | null>,
): Arrivals {
  const { files } = documents;
  const arrivals: Arrivals = { reloaded: 0, merged: 0, conflicts: 0 };
  const drafts = new Map<Handle, Draft | undefined>();
  const touched: Handle[] = [];
  const newRecords = new Map(
    [...files.unsaved]
      .filter((handle) => !files.savedOf(handle))
      .map((handle) => [documents.pathOf(handle), handle]),
  );

  for (const [path, file] of onDisk) {
    const handle = handleFor(documents, path, newRecords);
    const [base, mine, state] = [files.savedOf(handle), documents.draftOf(handle), files.stateOf(handle)];
    const lastSeen = state.state === 'conflict' ? state.theirs : state.state === 'missing' ? undefined : base;
    if (file?.hash === lastSeen?.hash) continue;
    touched.push(handle);
    const { draft, clashes } = rebase(base, mine, file ? draftOfFile(file) : undefined);
    if (clashes.length > 0) {
      files.setTrouble(handle, file ? { state: 'conflict', theirs: file } : { state: 'missing' });
      arrivals.conflicts++;
      continue;
    }
    files.setSaved(handle, file ?? undefined);
    files.setTrouble(handle, undefined);
    if (!sameDraft(draft, mine)) drafts.set(handle, draft && draftOfFile(draft));
    arrivals[sameDraft(base, mine) ? 'reloaded' : 'merged']++;
  }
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
  const state = documents.files.stateOf(handle);
  const theirs = state.state === 'conflict' ? state.theirs : undefined;
  const [base, mine, disk] = [
    documents.files.savedOf(handle),
    documents.draftOf(handle),
    theirs && draftOfFile(theirs),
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
