import type { LinkChoices } from './link';

/** A record's identity for as long as the project is open. Ids get half typed, duplicated and unreadable. */
export type Handle = string;

/** Why a file's bytes could not be taken as its text. Only a wrong encoding leaves something to repair. */
export interface FileFault {
  code: 'encoding' | 'over-limit' | 'unreadable-file';
  message: string;
  offset: number;
}

/** A record is its text. Everything else about it is derived. */
export interface Draft {
  /** Relative to the project, with `/`. Its first segment names the kind. */
  readonly path: string;
  readonly text: string;
  readonly fault?: FileFault;
  /** No part of what the record holds, so two drafts that differ only here are the same. */
  readonly choices?: LinkChoices;
}

/** A side that is undefined is a record that does not exist. */
export interface Change {
  readonly before: Draft | undefined;
  readonly after: Draft | undefined;
}

export type Diff = ReadonlyMap<Handle, Change>;

export function sameDraft(a: Draft | undefined, b: Draft | undefined): boolean {
  return a?.path === b?.path && a?.text === b?.text && a?.fault?.code === b?.fault?.code;
}

export function isEditable(draft: Draft): boolean {
  return draft.fault === undefined || draft.fault.code === 'encoding';
}

export function folderOf(path: string): string {
  const slash = path.indexOf('/');
  return slash < 0 ? stemOf(path) : path.slice(0, slash);
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1, path.endsWith('.json') ? -'.json'.length : undefined);
}
