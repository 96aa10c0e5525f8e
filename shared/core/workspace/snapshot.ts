/** A project's records as plain data, from which another thread can make a copy to try edits on. */
import type { Kind } from '../project/kind';
import { Project } from '../project/project';
import type { Draft, Handle } from '../store/draft';
import type { RecordLink } from '../store/link';
import { draftOfFile, type DiskFile, type RecordFile } from './file-port';
import { Workspace } from './workspace';

export type Snapshot = readonly RecordFile[];

export function snapshotOf({ catalog }: Project): Snapshot {
  return Array.from(catalog.entries(), ({ draft, link }) => ({ ...draft, link }));
}

export function draftsAndLinks(snapshot: Snapshot): {
  drafts: Map<Handle, Draft>;
  links: Map<Handle, RecordLink>;
} {
  return {
    drafts: new Map(snapshot.map((file, at) => [`s${at}`, draftOfFile(file)])),
    links: new Map(snapshot.flatMap(({ link }, at) => (link ? [[`s${at}`, link] as const] : []))),
  };
}

/** Edits go as they do in the editor, shared definitions included, and reach no disk. */
export function scratchCopy(kinds: readonly Kind[], snapshot: Snapshot): Workspace {
  const { drafts, links } = draftsAndLinks(snapshot);
  const files = new Map<Handle, DiskFile>(
    snapshot.map((file, at) => [`s${at}`, { ...file, encoding: 'utf-8', hash: '' }]),
  );
  const refuse = (): Promise<never> => Promise.reject(new Error('A scratch copy has no disk.'));
  return Workspace.from(
    { project: new Project(kinds, drafts, 'edit', links), files },
    { read: refuse, load: refuse, scan: refuse, write: refuse },
  );
}
