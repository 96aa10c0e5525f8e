import { lstatSync } from 'node:fs';
import { mkdir, unlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { limits } from '../../schemas/limits';
import { encode } from '../json/encoding';
import type { Write, WriteResult } from '../workspace/file-port';
import { assertRecordPath, linkOnTheWay } from './inside';
import { readRecordFile, sha256 } from './read-files';
import { discard, flushFolder, inBatches, replace, stage, sweep } from './staging';
import { causeOf } from './system-errors';

class Stale extends Error {}

interface Step extends Write {
  /** The file that this one replaces under a name that differs only in case. */
  recased?: Write;
  staged?: string;
  hash?: string;
}

/** On Windows and macOS, `Fire.json` and `fire.json` are one file: deleting the old name would delete the new. */
function pairRecased(writes: readonly Write[]): Step[] {
  const deletions = new Map(
    writes.filter(({ content }) => !content).map((write) => [write.path.toLowerCase(), write]),
  );
  const creations = writes
    .filter(({ content }) => content)
    .map((write): Step => ({
      ...write,
      recased: write.expect === null ? deletions.get(write.path.toLowerCase()) : undefined,
    }));
  const paired = new Set(creations.map(({ recased }) => recased));
  // Deletions go last, so that a kill in the middle of a move leaves two files and never none.
  return [...creations, ...writes.filter((write) => !write.content && !paired.has(write))];
}

function assertUnchanged(root: string, { path, expect, recased }: Step): void {
  const inode = (at: string): number | undefined => lstatSync(join(root, at), { throwIfNoEntry: false })?.ino;
  if (recased) assertUnchanged(root, recased);
  if (recased && inode(path) === inode(recased.path)) return;
  if ((readRecordFile(root, path)?.hash ?? null) !== expect)
    throw new Stale('it changed on disk in the meantime');
}

async function prepare(root: string, step: Step): Promise<void> {
  const link = linkOnTheWay(root, step.content ? step.path : dirname(step.path));
  if (link !== undefined) throw new Error(`${link} is a symbolic link, which could lead outside the project`);
  assertUnchanged(root, step);
  const target = join(root, step.path);
  const mode = lstatSync(join(root, (step.recased ?? step).path), { throwIfNoEntry: false })?.mode;
  // A rename would replace a read-only file without complaint, and defeat version control's locks.
  if (mode !== undefined && (mode & 0o222) === 0) throw new Error('the file is read-only');
  if (!step.content) return;
  const bytes = encode(step.content.text, step.content.encoding);
  if (bytes.length > limits.fileBytes)
    throw new Error('it would be larger than the limit of 5 MB for a record');
  await mkdir(dirname(target), { recursive: true });
  step.staged = await stage(target, bytes, mode);
  step.hash = sha256(bytes);
}

async function commit(root: string, step: Step, done: WriteResult['done']): Promise<void> {
  const target = join(root, step.path);
  // Staging takes a while, so the hash is checked again at the last moment.
  assertUnchanged(root, step);
  if (step.recased) await replace(join(root, step.recased.path), target);
  if (step.recased) done.push({ path: step.recased.path, hash: null });
  await (step.staged === undefined ? unlink(target) : replace(step.staged, target));
  done.push({ path: step.path, hash: step.hash ?? null });
}

/** Every file is checked and staged before any is replaced, so most failures change nothing at all. */
export async function writeFiles(root: string, writes: readonly Write[]): Promise<WriteResult> {
  for (const { path } of writes) assertRecordPath(path);
  const steps = pairRecased(writes);
  const done: WriteResult['done'] = [];
  const blame =
    ({ path }: Step) =>
    (cause: unknown): never => {
      throw new Error(path, { cause });
    };
  try {
    await inBatches(steps, (step) => prepare(root, step).catch(blame(step)));
    for (const step of steps) await commit(root, step, done).catch(blame(step));
    return { done };
  } catch (thrown) {
    const { message: path, cause: error } = thrown as Error;
    await discard(steps.flatMap(({ staged }) => staged ?? []));
    return {
      done,
      failure: { path, stale: error instanceof Stale, message: `${path} was not saved: ${causeOf(error)}.` },
    };
  } finally {
    for (const folder of new Set(done.map((file) => dirname(join(root, file.path))))) {
      await sweep(folder);
      await flushFolder(folder);
    }
  }
}
