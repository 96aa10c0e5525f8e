import { hash as digest } from 'node:crypto';
import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  statSync,
  type Stats,
} from 'node:fs';
import { join } from 'node:path';
import { limits } from '../../schemas/base/limits';
import { Failure } from '../base/failure';
import { decode } from '../base/json/encoding';
import type { FileFault } from '../core/store/draft';
import { languageOfFolder } from '../core/texts/languages';
import { pluralize } from '../base/wording';
import type { DiskFile } from '../core/workspace/file-port';
import { assertPlainPath, isRecordPath, linkOnTheWay } from './inside';
import { causeOf, codeOf } from './system-errors';

// Reading is synchronous throughout: for thousands of small files it is several times faster.

/** A file that fills this is over the limit. */
const scratch = Buffer.allocUnsafe(limits.fileBytes + 1);

export function sha256(content: Uint8Array | string): string {
  return digest('sha256', content);
}

function unloaded(path: string, code: FileFault['code'], message: string, version = ''): DiskFile {
  return {
    path,
    text: '',
    encoding: 'utf-8',
    hash: `${code}:${version}`,
    fault: { code, message, offset: 0 },
  };
}

function linked(path: string): DiskFile {
  return unloaded(
    path,
    'unreadable-file',
    'This is a symbolic link. Links are not followed, since they can lead outside the project.',
  );
}

/** Undefined for a folder, a pipe or a file that is too large. Asking first would double the time of a read. */
function bytesOf(descriptor: number): Uint8Array | undefined {
  try {
    const size = readSync(descriptor, scratch, 0, scratch.length, 0);
    return size < scratch.length ? new Uint8Array(scratch.buffer, scratch.byteOffset, size) : undefined;
  } catch (error) {
    if (fstatSync(descriptor).isFile()) throw error;
    return undefined;
  }
}

function refused(path: string, stats: Stats): DiskFile | null {
  if (stats.isDirectory()) return null;
  if (!stats.isFile()) return unloaded(path, 'unreadable-file', 'This is not a plain file.');
  const message = `This file is ${(stats.size / 1024 / 1024).toFixed(1)} MB. The limit for a record is 5 MB.`;
  return unloaded(path, 'over-limit', message, `${stats.size}:${stats.mtimeMs}`);
}

function readPlainFile(root: string, path: string, hashed = true): DiskFile | null {
  let descriptor: number | undefined;
  try {
    // Opening a named pipe would otherwise wait for ever.
    descriptor = openSync(
      `${root}/${path}`,
      constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK,
    );
    const bytes = bytesOf(descriptor);
    if (!bytes) return refused(path, fstatSync(descriptor));
    const { text, encoding, fault } = decode(bytes);
    const hash = hashed ? sha256(bytes) : '';
    return fault ? { path, text, encoding, fault, hash } : { path, text, encoding, hash };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
    const cause = codeOf(error) === 'EACCES' ? 'you have no permission to read it' : causeOf(error);
    return unloaded(path, 'unreadable-file', `This file could not be read: ${cause}.`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function isFolderLink(root: string, path: string): boolean {
  try {
    return statSync(join(root, path)).isDirectory();
  } catch {
    return false;
  }
}

/** Any file inside the project, read without following a link. Null when it does not exist. */
export function readProjectFile(root: string, path: string): DiskFile | null {
  assertPlainPath(path);
  const link = linkOnTheWay(root, path);
  if (link !== undefined) return link === path ? linked(path) : null;
  return readPlainFile(root, path);
}

export function readRecordFile(root: string, path: string): DiskFile | null {
  assertPlainPath(path);
  return isRecordPath(path) || linkOnTheWay(root, path) === path ? readProjectFile(root, path) : null;
}

/**
 * Every record under some folders. A link is listed as a faulty record, so that it is never missed in silence.
 * Hashes guard writes, so a caller that will not write can do without them.
 */
export function readFolders(
  root: string,
  folders: readonly string[],
  { mostRecords = limits.records, hashed = true }: { mostRecords?: number; hashed?: boolean } = {},
): DiskFile[] {
  const paths: string[] = [];
  const links: string[] = [];
  const counts = { record: 0, translation: 0 };
  const list = (folder: string): void => {
    const sort = languageOfFolder(folder) === undefined ? 'record' : 'translation';
    const most = sort === 'record' ? mostRecords : limits.translations;
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = `${folder}/${entry.name}`;
      if (entry.name.startsWith('.')) continue;
      if (entry.isDirectory()) list(path);
      else if (path.endsWith('.json')) {
        (entry.isSymbolicLink() ? links : paths).push(path);
        counts[sort]++;
      } else if (entry.isSymbolicLink() && isFolderLink(root, path)) links.push(path);
    }
    if (counts[sort] > most)
      throw new Failure(`This project has more than ${pluralize(most, sort)}, which is the limit.`);
  };
  for (const folder of folders) {
    try {
      const stats = lstatSync(join(root, folder), { throwIfNoEntry: false });
      if (stats?.isSymbolicLink()) links.push(folder);
      else if (stats?.isDirectory()) list(folder);
    } catch (error) {
      throw error instanceof Failure
        ? error
        : new Failure(`The folder ${folder} could not be read: ${causeOf(error)}.`);
    }
  }
  return [
    ...links.map(linked),
    ...paths.map((path) => readPlainFile(root, path, hashed)).filter((file) => file !== null),
  ];
}
