import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { claimsIn, withLock, withLocks } from '../../shared/node/lock';
import { copyOf, Folder } from '../support/projects';
import { startSabotaged } from '../support/sabotage';

const queued = (root: string, count: number) =>
  vi.waitUntil(() => claimsIn(root).length === count, { interval: 1, timeout: 60_000 });

test('150 waiters each get the lock alone, in the order in which they came', async () => {
  const { root } = new Folder();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const jobs = [withLock(root, () => held)];
  const events: string[] = [];
  const waiters = Array.from({ length: 150 }, (_, at) => at);
  for (const at of waiters) {
    await queued(root, at + 1);
    jobs.push(
      withLock(root, async () => {
        events.push(`in ${at}`);
        await new Promise(setImmediate);
        events.push(`out ${at}`);
      }),
    );
  }
  release();
  await Promise.all(jobs);
  expect([events, readdirSync(root)]).toEqual([waiters.flatMap((at) => [`in ${at}`, `out ${at}`]), []]);
});

test('a dead holder is passed at once, though a running process has its id', async () => {
  const folder = new Folder().write(`.lorewright-${process.ppid}-0123456789abcdef.1.lock`, '');
  expect(claimsIn(folder.root)).toHaveLength(1);
  expect(await withLock(folder.root, async () => 'done', 0)).toBe('done');
  expect(folder.snapshot()).toEqual({});
});

test('a holder that hangs keeps the lock, a waiter that gives up names its file, and a kill frees it', async () => {
  const folder = copyOf();
  const holder = startSabotaged(folder, 2, 'pause', ['rename', 'monsters', 'fire_imp', 'imp']);
  await holder.printed(/paused/);
  const [claim] = claimsIn(folder.root);
  const refusal = await withLock(folder.root, async () => 'done', 50).catch((error) => error.message);
  const patient = withLock(folder.root, async () => 'done');
  await queued(folder.root, 2).finally(() => holder.kill());
  expect(refusal).toContain(`process ${holder.child.pid}, still holds the lock ${claim!.path}.`);
  expect(await patient).toBe('done');
});

test('jobs that ask for two folders in opposite orders do not wait for each other for ever', async () => {
  const folders = [new Folder().root, new Folder().root];
  const jobs = [folders, folders.toReversed()].map((each, at) => withLocks(each, async () => at));
  expect(await Promise.all(jobs)).toEqual([0, 1]);
});
