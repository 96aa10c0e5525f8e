import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../base/failure';
import { hasEnded, TOKEN, withPresence } from './presence';
import { discard } from './staging';

/**
 * A queue for writing to a folder. Each writer leaves a numbered, empty claim in the folder itself, where
 * every other finds it whatever its data folder, and goes ahead once all earlier claims have ended.
 */

const CLAIM = new RegExp(String.raw`^\.lorewright-(${TOKEN})\.(\d{1,15})\.lock$`);
const PATIENCE_MS = 30_000;

interface Claim {
  path: string;
  token: string;
  number: number;
}

/** In the order of their turns. */
export function claimsIn(folder: string): Claim[] {
  return readdirSync(folder)
    .flatMap((name) => {
      const [, token, number] = CLAIM.exec(name) ?? [];
      return token ? { path: join(folder, name), token, number: Number(number) } : [];
    })
    .toSorted((a, b) => a.number - b.number || (a.token < b.token ? -1 : 1));
}

/** Joins the end of the queue, and returns the new claim and those before it. */
function enqueue(folder: string, token: string): { own?: string; ahead: Claim[] } {
  for (;;) {
    const claims = claimsIn(folder);
    const own = join(folder, `.lorewright-${token}.${(claims.at(-1)?.number ?? 0) + 1}.lock`);
    try {
      writeFileSync(own, '', { flag: 'wx' });
    } catch {
      // The folder is full or read-only. If that stops the job too, its error names the file that matters.
      return { ahead: claims };
    }
    const queue = claimsIn(folder);
    if (queue.slice(0, -1).every(({ path }) => path !== own))
      return { own, ahead: queue.filter(({ path }) => path !== own) };
    // Someone who came at the same moment is behind this claim, and may have gone ahead without seeing it.
    rmSync(own, { force: true });
  }
}

/** Waits for earlier claims to end. The time limit restarts with each new holder, so a long queue that moves is fine. */
async function waitFor(folder: string, claims: readonly Claim[], patienceMs: number): Promise<void> {
  const awaited = new Set(claims.map(({ path }) => path));
  let head = { path: '', since: 0 };
  for (;;) {
    const ahead = claimsIn(folder).filter(({ path }) => awaited.has(path));
    const [first, last] = [ahead[0], ahead.at(-1)];
    if (!first || !last) return;
    if (first.path !== head.path) head = { path: first.path, since: performance.now() };
    const isOverdue = performance.now() - head.since > patienceMs;
    // Watching only the claim just ahead wakes one waiter at a time.
    const { path, token } = isOverdue ? first : last;
    if (await hasEnded(token, isOverdue ? 0 : Math.min(1000, patienceMs))) {
      awaited.delete(path);
      await discard([path]);
    } else if (isOverdue) {
      throw new Failure(
        `Another Lorewright, process ${Number.parseInt(token, 10)}, still holds the lock ${path}. Try again when it has finished, or stop it.`,
      );
    }
  }
}

/** Keeps two Lorewright processes from passing the same hash check and then both writing. */
export function withLock<Result>(
  folder: string,
  job: () => Promise<Result>,
  patienceMs = PATIENCE_MS,
): Promise<Result> {
  return withPresence(async (token) => {
    const { own, ahead } = enqueue(folder, token);
    try {
      await waitFor(folder, ahead, patienceMs);
      return await job();
    } finally {
      await discard(own === undefined ? [] : [own]);
    }
  });
}

/** Takes real paths, always in one order, so that two jobs never wait for each other. */
export function withLocks<Result>(folders: Iterable<string>, job: () => Promise<Result>): Promise<Result> {
  const [first, ...rest] = [...new Set(folders)].toSorted();
  return first === undefined ? job() : withLock(first, () => withLocks(rest, job));
}
