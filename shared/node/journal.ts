import { lstatSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from '../../schemas/base/zod';
import { pathFrom } from './inside';
import { TOKEN } from './presence';
import { flushFolder, writeNew } from './staging';
import { exists, stepsOf, type WriteStep } from './steps';

/**
 * The list of a change's steps, written before any is staged and removed after the last. It lies in the
 * folders that it is about and has relative paths, so that it travels with a copy of them.
 */
export interface Journal {
  token: string;
  /** The folders that have a copy of it. */
  folders: string[];
  steps: WriteStep[];
}

const NAME = new RegExp(String.raw`^\.lorewright-(${TOKEN})\.journal$`);
const version = z.string().nullable();
// No change is to a hidden file or to git's own, so a journal that names one is not ours.
const target = z
  .string()
  .refine((path) => /^[^.]/.test(basename(path)) && !/(^|[\\/])\.git[\\/]/i.test(path));
const journalSchema = z.object({
  folders: z.array(z.string()),
  steps: z.array(z.object({ target, before: version, after: version })),
});

export function journalPath(folder: string, token: string): string {
  return join(folder, `.lorewright-${token}.journal`);
}

export function journalTokens(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => NAME.exec(name)?.[1] ?? []);
}

export async function writeJournal(folder: string, { token, folders, steps }: Journal): Promise<void> {
  const from = (path: string): string => pathFrom(folder, path);
  const content: z.infer<typeof journalSchema> = {
    folders: folders.map(from),
    steps: steps.map(({ target, before, after }) => ({ target: from(target), before, after })),
  };
  await writeNew(journalPath(folder, token), JSON.stringify(content));
  await flushFolder(folder);
}

/** A journal that was cut short has no steps, since none is staged until it is whole. */
export function readJournal(folder: string, token: string): Journal {
  const path = journalPath(folder, token);
  const text = lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '';
  try {
    const { folders, steps } = journalSchema.parse(JSON.parse(text));
    const others = folders
      .map((each) => resolve(folder, each))
      .filter((each) => exists(journalPath(each, token)));
    return {
      token,
      folders: [folder, ...others.map((each) => realpathSync.native(each))],
      steps: stepsOf(
        token,
        steps.map((step) => ({ ...step, target: resolve(folder, step.target) })),
      ),
    };
  } catch {
    return { token, folders: [folder], steps: [] };
  }
}
