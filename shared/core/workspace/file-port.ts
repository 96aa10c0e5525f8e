import type { Path } from '../../../schemas/base/json-value';
import type { Encoding } from '../../base/json/encoding';
import type { Draft } from '../store/draft';
import type { LinkChoices, RecordLink } from '../store/link';

/** A record's file. A linked record has none, and is presented as the file that it would have. */
export interface RecordFile extends Draft {
  readonly link?: RecordLink;
}

/** A file as it was read. The hash is of its bytes, since time and size miss `10` becoming `12`. */
export interface DiskFile extends RecordFile {
  readonly encoding: Encoding;
  readonly hash: string;
}

export interface Write {
  path: string;
  /** The hash that the file must still have, or null when it must not exist. */
  expect: string | null;
  /** Null deletes the file. */
  content: { text: string; encoding: Encoding } | null;
  /** The path that the record had, when it is renamed. */
  from?: string;
  choices?: LinkChoices;
  /** Values of other linked records that keep what they have, though this write changes their definition. */
  holds?: { file: string; path: Path }[];
}

export interface WriteResult {
  /** The hash of each file that is now as asked, or null for one that was deleted. */
  done: { path: string; hash: string | null }[];
  /** The linked records that were written or renumbered, as they now read, each after the path that it had. */
  readBack?: [path: string, file: DiskFile][];
  /** The other linked records that the write changed or moved. Null is one that is gone. */
  changed?: [path: string, file: DiskFile | null][];
  /** The real files that were written, when any is the game's. */
  written?: string[];
  /** `stale` means that the file is not the version that the write expected. */
  failure?: { path: string; stale: boolean; message: string; needsConsent?: true };
}

/** A project's folder, whether it is reached directly or through a host. */
export interface FilePort {
  /** Every record file under some top-level folders. */
  load(folders: string[]): Promise<DiskFile[]>;
  /** The same files and the settings, as their `stampOf` by path. */
  scan(folders: string[]): Promise<Record<string, string>>;
  /** Null for a file that does not exist. */
  read(paths: string[]): Promise<(DiskFile | null)[]>;
  /** Writes nothing unless every file is as expected. */
  write(writes: Write[]): Promise<WriteResult>;
}

/** Differs whenever a file does, and also when a linked record has only moved in the game's file. */
export function stampOf({ hash, link }: DiskFile): string {
  return link ? `${hash}:${link.stamp}` : hash;
}

export function draftOfFile({ path, text, fault }: Draft): Draft {
  return fault ? { path, text, fault } : { path, text };
}
