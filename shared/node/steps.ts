import { lstatSync, readFileSync, type Stats } from 'node:fs';
import { rm, unlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sha256 } from './read-files';
import { flushFolder, inBatches, replace } from './staging';

/**
 * One file's part in a change to several. Two hidden files beside the target hold both versions, and say
 * how far the step has come:
 *
 * - `fresh` is the new content, or empty for a deletion. It goes when the step is taken.
 * - `kept` is the old content, or empty for a new file. A deletion makes it by moving the target there.
 *
 * Nothing is done to a target that lacks them. So a journal in a downloaded project cannot reach outside
 * it: the journal can name any path, but cannot put a file beside that path.
 */
export interface WriteStep {
  target: string;
  before: Version;
  after: Version;
  fresh: string;
  kept: string;
}

/** The hash of a file's bytes, or null when there is no file. */
export type Version = string | null;

export class Stale extends Error {
  constructor() {
    super('it changed on disk in the meantime');
  }
}

export function stepsOf(
  token: string,
  files: readonly Pick<WriteStep, 'target' | 'before' | 'after'>[],
): WriteStep[] {
  return files.map(({ target, before, after }, at) => {
    const stem = join(dirname(target), `.lorewright-${token}.${at}`);
    return { target, before, after, fresh: `${stem}.new`, kept: `${stem}.old` };
  });
}

function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export const exists = (path: string): boolean => statsOf(path) !== undefined;

/** A link, or a file that cannot be read, can still be deleted and put back, so it has a version too. */
export function versionOnDisk(path: string): Version {
  const stats = statsOf(path);
  if (!stats) return null;
  try {
    return stats.isFile() ? sha256(readFileSync(path)) : `other:${stats.size}`;
  } catch {
    return `unreadable:${stats.size}`;
  }
}

export function assertVersion(target: string, version: Version): void {
  if (versionOnDisk(target) !== version) throw new Stale();
}

export function isTaken({ after, fresh, kept }: WriteStep): boolean {
  return exists(kept) && (after === null || !exists(fresh));
}

/** Whether someone else has changed the file since the step was taken. */
export function isBuiltOn(step: WriteStep): boolean {
  return isTaken(step) && ![step.before, step.after].includes(versionOnDisk(step.target));
}

export async function take(step: WriteStep): Promise<void> {
  const { target, before, after, fresh, kept } = step;
  if (!isTaken(step)) {
    // Staging takes a while, so the hash is checked again at the last moment.
    assertVersion(target, before);
    await (after === null ? replace(target, kept) : replace(fresh, target));
  }
  if (after === null) await rm(fresh, { force: true });
}

/** Reverses the steps that were taken. A file that was edited since is left alone, and named in the notes returned. */
export async function rollBack(steps: readonly WriteStep[]): Promise<string[]> {
  const notes: string[] = [];
  for (const step of steps.toReversed()) {
    const { target, before, after, kept } = step;
    if (isBuiltOn(step)) {
      // This may be the only copy of a record that was moving.
      if (before !== null) await replace(kept, `${kept}.saved`);
      const where = before === null ? '' : ` Its version from before that change is ${kept}.saved.`;
      notes.push(`${target} has been edited since, and is left as it is.${where}`);
    } else if (isTaken(step) && versionOnDisk(target) === after) {
      await (before === null ? unlink(target) : replace(kept, target));
    }
  }
  return notes;
}

export async function flush(steps: readonly WriteStep[]): Promise<void> {
  await inBatches([...new Set(steps.map(({ target }) => dirname(target)))], flushFolder);
}

/** The old versions go first: one that outlived its new version would look like a step that was taken. */
export async function clear(steps: readonly WriteStep[]): Promise<void> {
  for (const side of ['kept', 'fresh'] as const) {
    const present = steps.filter((step) => exists(step[side]));
    await flush(present);
    await inBatches(present, (step) => unlink(step[side]));
  }
}
