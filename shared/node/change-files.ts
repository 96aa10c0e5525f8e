import { lstatSync } from 'node:fs';
import { link, mkdir, readFile, unlink, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { journalPath, writeJournal, type Journal } from './journal';
import { withPresence } from './presence';
import { sha256 } from './read-files';
import { discard, flushFolder, inBatches, sweep, writeNew, writeWhole } from './staging';
import { assertVersion, clear, flush, stepsOf, take, rollBack, type WriteStep, type Version } from './steps';
import { causeOf } from './system-errors';

export interface FileChange {
  /** An absolute path. */
  target: string;
  /** The version that the file must still have. */
  before: Version;
  /** Null deletes the file. */
  content: Uint8Array | string | null;
  /** By default, the permissions of the file that is replaced. */
  mode?: number;
}

/** The message finishes a sentence such as "x.json was not saved: …". */
export class NotChanged extends Error {
  constructor(
    readonly target: string,
    cause: unknown,
    readonly isUndone = true,
  ) {
    const rest = '. Other files are changed already, and will be put back when the project is next read';
    super(causeOf(cause) + (isUndone ? '' : rest), { cause });
  }
}

const blame =
  (target: string) =>
  (cause: unknown): never => {
    throw new NotChanged(target, cause);
  };

function modeOf({ target, mode }: FileChange): number | undefined {
  const stats = lstatSync(target, { throwIfNoEntry: false });
  return mode ?? (stats?.isFile() ? stats.mode : undefined);
}

/** Changes a single file. One rename is atomic, so it needs no journal. */
async function changeOne(change: FileChange): Promise<void> {
  const { target, before, content } = change;
  const lastCheck = (): void => assertVersion(target, before);
  if (content === null) {
    lastCheck();
    await unlink(target);
  } else {
    await mkdir(dirname(target), { recursive: true });
    await writeWhole(target, content, { mode: modeOf(change), lastCheck });
  }
  await sweep(dirname(target));
  await flushFolder(dirname(target));
}

async function stage({ target, before, fresh, kept }: WriteStep, change: FileChange): Promise<void> {
  if (change.content === null) return writeFile(fresh, '', { flag: 'wx' });
  await mkdir(dirname(target), { recursive: true });
  await writeNew(fresh, change.content, modeOf(change));
  if (before === null) return writeFile(kept, '', { flag: 'wx' });
  assertVersion(target, before);
  // Not every file system has hard links.
  await link(target, kept).catch(async () => writeNew(kept, await readFile(target), modeOf(change)));
}

/** Removes a change's hidden files. The journal goes last, so that after a failure the rest can still be found. */
export async function closeJournal({ token, folders, steps }: Journal): Promise<void> {
  await clear(steps);
  await discard(folders.map((folder) => journalPath(folder, token)));
}

/**
 * Changes all of some files, in order, or throws `NotChanged` and changes none. The caller holds the locks
 * of `folders`, where the journal goes. `project` gets a copy if it can be written to, so that the next
 * command there also settles a change that lies elsewhere.
 */
export async function changeFiles(
  changes: readonly FileChange[],
  folders: readonly string[],
  project?: string,
): Promise<void> {
  const [first] = changes;
  if (!first) return;
  if (changes.length === 1) return changeOne(first).catch(blame(first.target));
  return withPresence(async (token) => {
    const steps = stepsOf(
      token,
      changes.map((change) => ({
        ...change,
        after: change.content === null ? null : sha256(change.content),
      })),
    );
    const journal = { token, steps, folders: [...new Set(folders.concat(project ?? []))] };
    try {
      for (const folder of journal.folders)
        await writeJournal(folder, journal).catch(
          folders.includes(folder) ? blame(first.target) : () => undefined,
        );
      await inBatches([...steps.entries()], ([at, step]) =>
        stage(step, changes[at] as FileChange).catch(blame(step.target)),
      );
      await flush(steps);
      for (const step of steps) await take(step).catch(blame(step.target));
    } catch (error) {
      const { target, cause } = error as NotChanged;
      await rollBack(steps).catch(() => Promise.reject(new NotChanged(target, cause, false)));
      await closeJournal(journal).catch(() => undefined);
      throw error;
    }
    await closeJournal(journal).catch(() => undefined);
  });
}
