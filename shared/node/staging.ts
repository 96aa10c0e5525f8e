import { randomBytes } from 'node:crypto';
import { open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { codeOf, isRunning } from './system-errors';

/**
 * Atomic writes in two halves, so that several files can be made ready before any is replaced.
 * write-file-atomic does both halves at once, and leaves no moment to check the target in between.
 */

const STAGED = /^\.lorewright-(\d+)-\w+\.tmp$/;

/** A dotfile beside the target: on the same disk, and passed over by every reader. */
export function stagingPath(target: string): string {
  return join(dirname(target), `.lorewright-${process.pid}-${randomBytes(6).toString('hex')}.tmp`);
}

/** Writes and flushes a file that does not exist yet. A failure leaves none of it. */
export async function writeNew(path: string, content: Uint8Array | string, mode?: number): Promise<void> {
  const file = await open(path, 'wx');
  try {
    await file.writeFile(content);
    if (mode !== undefined) await file.chmod(mode).catch(() => undefined);
    await file.sync();
    await file.close();
  } catch (error) {
    await file.close().catch(() => undefined);
    await discard([path]);
    throw error;
  }
}

/** Puts one file in place, wholly or not at all. `lastCheck` may throw to call it off. */
export async function writeWhole(
  target: string,
  content: Uint8Array | string,
  { mode, lastCheck }: { mode?: number; lastCheck?: () => void } = {},
): Promise<void> {
  const staged = stagingPath(target);
  await writeNew(staged, content, mode);
  try {
    lastCheck?.();
    await replace(staged, target);
  } catch (error) {
    await discard([staged]);
    throw error;
  }
}

/** On Windows a virus scanner or indexer holds a new file for a moment. */
export async function replace(
  from: string,
  to: string,
  triesLeft = process.platform === 'win32' ? 5 : 0,
): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (triesLeft === 0 || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
    await delay(60);
    await replace(from, to, triesLeft - 1);
  }
}

/** Flushing is mostly waiting, so files go a few at a time. A batch is always finished before its first failure is thrown. */
export async function inBatches<Item>(
  items: readonly Item[],
  job: (item: Item) => Promise<void>,
): Promise<void> {
  for (let start = 0; start < items.length; start += 32) {
    const outcomes = await Promise.allSettled(items.slice(start, start + 32).map(job));
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }
}

export async function discard(paths: Iterable<string>): Promise<void> {
  await Promise.allSettled(Array.from(paths, (path) => rm(path, { force: true })));
}

/** Makes renames in a folder survive a power cut. Windows cannot open a folder, and has no need to. */
export async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

/** Removes what a killed process left staged. */
export async function sweep(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const stale = names.filter((name) => {
    const pid = STAGED.exec(name)?.[1];
    return pid !== undefined && !isRunning(Number(pid));
  });
  await discard(stale.map((name) => join(folder, name)));
}
