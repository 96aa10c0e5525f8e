import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Failure } from '../failure';
import { isRunning } from './system-errors';

const PATIENCE_MS = 30_000;
/** A claim this old belongs to a process that died, even if another has since taken its number. */
const ABANDONED_MS = 10 * 60_000;

async function hasRival(folder: string, claim: string): Promise<boolean> {
  for (const name of await readdir(folder)) {
    if (name === claim) continue;
    const made = (await stat(join(folder, name)).catch(() => undefined))?.mtimeMs;
    if (made === undefined) continue;
    if (isRunning(Number.parseInt(name, 10)) && Date.now() - made < ABANDONED_MS) return true;
    await rm(join(folder, name), { force: true });
  }
  return false;
}

/**
 * Keeps two Lorewright processes from passing the same hash check and then both writing. Each leaves
 * a claim and goes ahead only when it sees no other, so a killed holder never blocks the next.
 */
export async function withLock<Result>(folder: string, job: () => Promise<Result>): Promise<Result> {
  const claim = `${process.pid}-${randomUUID()}`;
  const release = (): Promise<void> => rm(join(folder, claim), { force: true }).catch(() => undefined);
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; await delay(5 + Math.random() * 25)) {
    // A data folder that is full or read-only must not stop a save, which still has its hash check.
    const contested = await mkdir(folder, { recursive: true })
      .then(() => writeFile(join(folder, claim), ''))
      .then(() => hasRival(folder, claim))
      .catch(() => false);
    if (!contested) return job().finally(release);
    await release();
    if (Date.now() > giveUpAt)
      throw new Failure('Another Lorewright is still saving this project. Try again in a moment.');
  }
}
