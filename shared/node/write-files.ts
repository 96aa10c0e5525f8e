import { lstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { limits } from '../../schemas/base/limits';
import { Failure } from '../base/failure';
import { encode } from '../base/json/encoding';
import type { Write, WriteResult } from '../core/workspace/file-port';
import { changeFiles, NotChanged, type FileChange } from './change-files';
import { assertRecordPath, linkOnTheWay, pathFrom } from './inside';
import { readRecordFile, sha256 } from './read-files';
import { Stale, versionOnDisk } from './steps';

/** A rename would replace a read-only file without complaint, and defeat version control's locks. */
export function writableMode(target: string): number | undefined {
  const mode = lstatSync(target, { throwIfNoEntry: false })?.mode;
  if (mode !== undefined && (mode & 0o222) === 0)
    throw new NotChanged(target, new Error('the file is read-only'));
  return mode;
}

/** `recased` is the file that this one replaces under a name that differs only in case. */
function checked(root: string, { path, expect, content }: Write, recased?: Write): FileChange {
  const target = join(root, path);
  const inode = (at: string): number | undefined => lstatSync(join(root, at), { throwIfNoEntry: false })?.ino;
  try {
    const link = linkOnTheWay(root, content ? path : dirname(path));
    if (link !== undefined)
      throw new Error(`${link} is a symbolic link, which could lead outside the project`);
    // On Windows and macOS, `Fire.json` and `fire.json` are one file, which the deletion has checked.
    const isSameFile = recased !== undefined && inode(path) === inode(recased.path);
    const before = isSameFile ? null : versionOnDisk(target);
    if (!isSameFile && before !== expect && (readRecordFile(root, path)?.hash ?? null) !== expect)
      throw new Stale();
    const mode = writableMode(join(root, recased?.path ?? path));
    const bytes = content && encode(content.text, content.encoding);
    if (bytes && bytes.length > limits.fileBytes)
      throw new Error('it would be larger than the limit of 5 MB for a record');
    return { target, before, content: bytes, mode };
  } catch (error) {
    throw new NotChanged(target, error);
  }
}

/** Deletions go last, so that a record is never missing halfway, except for those that make room for another case. */
function changesOf(root: string, writes: readonly Write[]): FileChange[] {
  const deletions = writes.filter(({ content }) => !content);
  const byName = new Map(deletions.map((write) => [write.path.toLowerCase(), write]));
  const paired = new Set<Write>();
  const changes = writes
    .filter(({ content }) => content)
    .flatMap((write) => {
      const recased = write.expect === null ? byName.get(write.path.toLowerCase()) : undefined;
      if (!recased || paired.has(recased)) return [checked(root, write)];
      paired.add(recased);
      return [checked(root, recased), checked(root, write, recased)];
    });
  return changes.concat(deletions.filter((write) => !paired.has(write)).map((write) => checked(root, write)));
}

/** Saves all of some records, with any `others` that belong to the same change, or none. The caller holds the project's lock. */
export async function writeFiles(
  root: string,
  writes: readonly Write[],
  others: () => FileChange[] = () => [],
): Promise<WriteResult> {
  for (const { path } of writes) assertRecordPath(path);
  try {
    const changes = [...others(), ...changesOf(root, writes)];
    await changeFiles(changes, [root]);
    return {
      done: changes.map(({ target, content }) => ({
        path: pathFrom(root, target),
        hash: content === null ? null : sha256(content),
      })),
    };
  } catch (error) {
    if (!(error instanceof NotChanged)) throw error;
    const path = pathFrom(root, error.target);
    const message = `${path} was not saved: ${error.message}.`;
    return { done: [], failure: { path, stale: error.cause instanceof Stale, message } };
  }
}

/** Writes all of some files that are not records, or none, by path in the project. The caller holds its lock. */
export async function putFiles(root: string, files: ReadonlyMap<string, Uint8Array | string>): Promise<void> {
  const changes = Array.from(files, ([path, content]) => {
    const target = join(root, path);
    return { target, before: versionOnDisk(target), content };
  }).filter(({ before, content }) => before !== sha256(content));
  try {
    for (const { target, before } of changes) if (before !== null) writableMode(target);
    await changeFiles(changes, [root]);
  } catch (error) {
    if (!(error instanceof NotChanged)) throw error;
    throw new Failure(`${pathFrom(root, error.target)} was not written: ${error.message}.`);
  }
}
