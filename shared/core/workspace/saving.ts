import { messageOf } from '../../base/failure';
import { sameDraft, type Draft, type Handle } from '../store/draft';
import { rebase } from '../store/rebase';
import type { Documents } from './documents';
import { draftOfFile, type FilePort, type Write, type WriteResult } from './file-port';
import { takeOutsideChanges } from './outside-changes';
import { heldApartFrom } from './sharing';

export interface SaveFailure {
  handle: Handle;
  message: string;
  /** The files to read again, when the disk is not as it was last seen. */
  stalePaths?: string[];
  /** It would be the project's first write to a game's file, which the designer has yet to allow. */
  needsConsent?: true;
}

/** Splits records into the sets that must be written together: by transaction, and by sharing a path. */
export function saveGroups(documents: Documents, handles: Iterable<Handle>): Handle[][] {
  const { files } = documents;
  const byPath = new Map<string, Handle>();
  for (const handle of files.unsaved) {
    for (const file of [documents.draftOf(handle), files.savedOf(handle)]) {
      if (!file) continue;
      const sharer = byPath.get(file.path.toLowerCase());
      if (sharer !== undefined && sharer !== handle) files.link([sharer, handle]);
      byPath.set(file.path.toLowerCase(), handle);
    }
  }
  const groups = new Set(
    [...handles].filter((handle) => files.unsaved.has(handle)).map((handle) => files.groupOf(handle)),
  );
  return Array.from(groups, (group) => [...group].filter((handle) => files.unsaved.has(handle)));
}

interface Planned extends Write {
  leaver?: Handle;
  arriver?: [Handle, Draft];
}

/** What a port needs beyond the text, to write a record into the game's files. */
function linkDetails(documents: Documents, handle: Handle, draft: Draft): Partial<Write> {
  if (documents.project.settings.sources.length === 0) return {};
  const from = documents.files.savedOf(handle)?.path;
  return { from, choices: draft.choices, holds: heldApartFrom(documents, handle) };
}

function plan(documents: Documents, group: readonly Handle[]): Planned[] | SaveFailure {
  const { files } = documents;
  const writes = new Map<string, Planned>();
  const changed = group.filter((handle) => !sameDraft(documents.draftOf(handle), files.savedOf(handle)));
  for (const handle of changed) {
    const saved = files.savedOf(handle);
    if (saved)
      writes.set(saved.path, { path: saved.path, expect: saved.hash, content: null, leaver: handle });
  }
  for (const handle of changed) {
    const draft = documents.draftOf(handle);
    if (!draft) continue;
    // The text of such a record is a guess or a blank. Writing it would replace the real bytes.
    if (draft.fault)
      return {
        handle,
        message: `${draft.path} was not saved, because it could not be read in the first place. ${draft.fault.code === 'encoding' ? 'Choose "Convert to UTF-8" beside its problem.' : draft.fault.message}`,
      };
    const write = writes.get(draft.path);
    if (write ? write.arriver : files.ownerOf(draft.path)) {
      return {
        handle,
        message: `${draft.path} was not saved, because another record has that file. Rename one of the two.`,
      };
    }
    const content = { text: draft.text, encoding: files.savedOf(handle)?.encoding ?? 'utf-8' };
    writes.set(draft.path, {
      path: draft.path,
      expect: null,
      ...write,
      content,
      ...linkDetails(documents, handle, draft),
      arriver: [handle, draft],
    });
  }
  return [...writes.values()];
}

const asWrite = ({ leaver: _leaver, arriver: _arriver, ...write }: Planned): Write => write;

/** What saving some records would ask of the port, or why they cannot be saved. */
export function writesFor(documents: Documents, group: readonly Handle[]): Write[] | SaveFailure {
  const planned = plan(documents, group);
  return Array.isArray(planned) ? planned.map(asWrite) : planned;
}

/** A linked record may read back in another layout, or with values that follow from those that were edited. */
function takeReadBack(documents: Documents, result: WriteResult): void {
  const { files } = documents;
  const drafts = new Map<Handle, Draft | undefined>();
  const owned = (result.readBack ?? []).map(([path, file]) => [files.ownerOf(path), file] as const);
  for (const [handle, file] of owned) {
    if (handle === undefined) continue;
    drafts.set(handle, rebase(files.savedOf(handle), documents.draftOf(handle), draftOfFile(file)).draft);
    files.setSaved(handle, file);
  }
  if (drafts.size > 0) documents.commit(drafts);
  if (result.changed?.length) takeOutsideChanges(documents, new Map(result.changed));
}

function recordWritten(documents: Documents, planned: readonly Planned[], result: WriteResult): void {
  const { done, written = done.map(({ path }) => path) } = result;
  for (const path of written) documents.written.add(path);
  const { files, mergeBases } = documents;
  const hashes = new Map(done.map(({ path, hash }) => [path, hash]));
  for (const { path, leaver } of planned)
    if (leaver !== undefined && hashes.has(path)) files.setSaved(leaver, undefined);
  for (const { path, arriver, content } of planned) {
    const hash = hashes.get(path);
    if (arriver && content && hash) files.setSaved(arriver[0], { path, ...content, hash });
  }
  for (const { path, leaver, arriver } of planned)
    for (const handle of [leaver, arriver?.[0]])
      if (handle !== undefined && hashes.has(path)) mergeBases.forget(handle);
  takeReadBack(documents, result);
}

async function write(
  documents: Documents,
  port: FilePort,
  group: readonly Handle[],
): Promise<SaveFailure | undefined> {
  const planned = plan(documents, group);
  if (!Array.isArray(planned)) return planned;
  const [first] = planned;
  if (!first) return undefined;
  for (const handle of group) documents.files.setTrouble(handle, { state: 'saving' });
  documents.touch(group);
  const result = await port.write(planned.map(asWrite)).catch((error: unknown): WriteResult => ({
    done: [],
    failure: {
      path: first.path,
      stale: false,
      message: `${first.path} was not saved. ${messageOf(error)}`,
    },
  }));
  recordWritten(documents, planned, result);
  const { failure } = result;
  if (!failure) return undefined;
  const { arriver, leaver } = planned.find(({ path }) => path === failure.path) ?? first;
  return {
    handle: arriver?.[0] ?? leaver ?? '',
    message: failure.message,
    stalePaths: failure.stale ? planned.map(({ path }) => path) : undefined,
    ...(failure.needsConsent && { needsConsent: true }),
  };
}

/** Edits made while the write is under way stay unsaved, because the saved version is what was sent. */
export async function saveGroup(
  documents: Documents,
  port: FilePort,
  group: readonly Handle[],
): Promise<SaveFailure | undefined> {
  const { files } = documents;
  const undecided = group.find((handle) => files.needsChoice(handle));
  if (undecided !== undefined) {
    const fault = documents.awaitedSourceOf(undecided);
    return {
      handle: undecided,
      message: fault
        ? `${fault.file}:${fault.line} has to be repaired first. ${fault.message}`
        : `${documents.pathOf(undecided)} also changed on disk. Choose which version to keep, then save.`,
    };
  }
  const failure = await write(documents, port, group);
  for (const handle of group)
    files.setTrouble(
      handle,
      failure?.handle === handle ? { state: 'failed', message: failure.message } : undefined,
    );
  documents.touch(group);
  return failure;
}
