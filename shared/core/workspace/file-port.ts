import type { Encoding } from '../../base/json/encoding';
import type { Draft } from '../store/draft';

/** A file as it was read. The hash is of its bytes, since time and size miss `10` becoming `12`. */
export interface DiskFile extends Draft {
  readonly encoding: Encoding;
  readonly hash: string;
}

export interface Write {
  path: string;
  /** The hash that the file must still have, or null when it must not exist. */
  expect: string | null;
  /** Null deletes the file. */
  content: { text: string; encoding: Encoding } | null;
}

export interface WriteResult {
  /** The hash of each file that is now as asked, or null for one that was deleted. */
  done: { path: string; hash: string | null }[];
  /** `stale` means that the file is not the version that the write expected. */
  failure?: { path: string; stale: boolean; message: string };
}

/** A project's folder, whether it is reached directly or through a host. */
export interface FilePort {
  /** Every record file under some top-level folders. */
  load(folders: string[]): Promise<DiskFile[]>;
  /** The same files and the settings, as hashes by path. */
  scan(folders: string[]): Promise<Record<string, string>>;
  /** Null for a file that does not exist. */
  read(paths: string[]): Promise<(DiskFile | null)[]>;
  /** Writes nothing unless every file is as expected. */
  write(writes: Write[]): Promise<WriteResult>;
}

export function draftOfFile({ path, text, fault }: Draft): Draft {
  return fault ? { path, text, fault } : { path, text };
}
