import { existsSync } from 'node:fs';
import { Failure } from '../base/failure';
import { closeJournal } from './change-files';
import { journalPath, journalTokens, readJournal, type Journal } from './journal';
import { claimsIn, withLocks } from './lock';
import { hasEnded } from './presence';
import { exists, isBuiltOn, isTaken, take, rollBack, versionOnDisk, type WriteStep } from './steps';
import { causeOf } from './system-errors';

/** Settles changes whose process died halfway, and keeps readers and writers from meeting one. */

function canTake(step: WriteStep): boolean {
  const { target, before, after, fresh, kept } = step;
  if (isTaken(step)) return versionOnDisk(target) !== before;
  const isStaged = after === null ? exists(fresh) : exists(kept) && versionOnDisk(fresh) === after;
  return isStaged && versionOnDisk(target) === before;
}

/** Prints a notice without control characters, since its paths come from a journal that anyone may have written. */
function tell(message: string): void {
  console.warn(`lorewright: ${message.replace(/\p{Cc}/gu, '\ufffd')}`);
}

/**
 * Undoes the change, unless every step was taken. If someone has since edited a file that it wrote, it is
 * finished instead, where it can be: undoing the rest would leave that file out of step.
 */
async function settle(journal: Journal): Promise<void> {
  const { steps, folders } = journal;
  // With no step taken, or every one, the files are whole, and what cannot be tidied away does no harm.
  if (!steps.some(isTaken) || !steps.some(({ fresh }) => exists(fresh)))
    return closeJournal(journal).catch(() => undefined);
  const finishes = steps.some(isBuiltOn) && steps.every(canTake);
  if (finishes) for (const step of steps) await take(step);
  const notes = finishes ? [] : await rollBack(steps);
  await closeJournal(journal);
  tell(`A change in ${folders[0]} was cut short, and is now ${finishes ? 'finished' : 'undone'}.`);
  notes.forEach(tell);
}

async function abandonedIn(folders: readonly string[]): Promise<Journal[]> {
  const journals: Journal[] = [];
  for (const folder of folders)
    for (const token of journalTokens(folder))
      if (await hasEnded(token)) journals.push(readJournal(folder, token));
  return journals;
}

/** Runs a job that writes to some folders, given by their real paths, after locking them and settling any change cut short. */
export async function exclusively<Result>(
  folders: readonly string[],
  job: () => Promise<Result>,
): Promise<Result> {
  const outcome = await withLocks(folders, async () => {
    const journals = await abandonedIn(folders);
    const more = journals.flatMap((journal) => journal.folders).filter((folder) => !folders.includes(folder));
    // Locks are taken in one order, so taking more means starting again.
    if (more.length > 0) return { more };
    for (const journal of journals) {
      await settle(journal).catch((error: unknown) => {
        const path = journalPath(journal.folders[0] ?? '', journal.token);
        throw new Failure(
          `A change was cut short, and cannot be put right: ${causeOf(error)}. Its files are listed in ${path}.`,
        );
      });
    }
    return { result: await job() };
  });
  return outcome.more ? exclusively([...folders, ...outcome.more], job) : outcome.result;
}

/** For a reader: waits for a change that is under way, settles one that was cut short, and otherwise writes nothing. */
export async function recover(root: string): Promise<void> {
  if (!existsSync(root)) return;
  const claims = await Promise.all(claimsIn(root).map(({ token }) => hasEnded(token)));
  if (journalTokens(root).length > 0 || claims.includes(true))
    await exclusively([root], async () => undefined);
}
