import { lstatSync, readFileSync } from 'node:fs';
import { copyFile, link, mkdir, unlink } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST_FILE, manifestSchema } from '../export/export-schemas';
import { Failure } from '../failure';
import type { ExportResult } from '../export/request';
import { parseJson } from '../json/parse';
import { sha256 } from './read-files';
import { discard, flushFolder, replace, stage, stagingPath, sweep } from './staging';
import { causeOf } from './system-errors';

type Changes = ExportResult['files'];

/** With CRLF read as LF, since git on Windows converts them. Null for a link or a folder. */
function textOf(path: string): string | null | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return undefined;
  return stats.isFile() ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : null;
}

/** What an earlier export wrote, by name. A manifest may be a stranger's, so only plain names count. */
function earlierExport(out: string): Map<string, string> | undefined {
  const text = textOf(join(out, MANIFEST_FILE)) ?? '';
  const { value, fault } = parseJson(text);
  // Two branches that both commit their export conflict here, and exporting again is how that is settled.
  const bothSides =
    fault?.code === 'merge-conflict' && text.includes('"formatVersion"')
      ? [...text.matchAll(/"(.+)": "([0-9a-f]{64})"/g)]
      : undefined;
  const files = bothSides
    ? Object.fromEntries(bothSides.map(([, name = '', hash = '']) => [name, hash]))
    : manifestSchema.safeParse(value).data?.files;
  return files && new Map(Object.entries(files).filter(([name]) => /^\w[\w.-]*$/.test(name)));
}

/** Compares a folder with the export that belongs in it. `foreign` are files in the way that no export wrote. */
export function compareExport(
  out: string,
  texts: ReadonlyMap<string, string>,
): Pick<ExportResult, 'files' | 'foreign'> {
  const earlier = earlierExport(out);
  const changes: Changes = [];
  const foreign: string[] = [];
  for (const [name, text] of texts) {
    const present = textOf(join(out, name));
    const change = present === undefined ? 'added' : present === text ? 'unchanged' : 'changed';
    const isOurs = present !== null && (name === MANIFEST_FILE ? earlier !== undefined : earlier?.has(name));
    if (change === 'changed' && !isOurs) foreign.push(name);
    changes.push({ name, change });
  }
  for (const [name, hash] of earlier ?? []) {
    const present = texts.has(name) ? undefined : textOf(join(out, name));
    // A file that is no longer exported, and that someone has since changed, is theirs now.
    if (present && sha256(present) === hash) changes.push({ name, change: 'removed' });
  }
  return { files: changes, foreign };
}

/** Stages every file, then swaps them in, the manifest last. A failure puts the earlier files back. */
export async function writeExport(
  out: string,
  texts: ReadonlyMap<string, string>,
  changes: Changes,
): Promise<void> {
  const steps = changes
    .filter(({ change }) => change !== 'unchanged')
    .toSorted((a, b) => Number(a.name === MANIFEST_FILE) - Number(b.name === MANIFEST_FILE))
    .map(({ name, change }) => ({
      name,
      target: join(out, name),
      kept: change === 'added' ? undefined : stagingPath(join(out, name)),
    }));
  const staged = new Map<string, string>();
  const swapped: typeof steps = [];
  let current = out;
  try {
    await mkdir(out, { recursive: true });
    for (const { name, target, kept } of steps) {
      current = target;
      const text = texts.get(name);
      if (text !== undefined) staged.set(name, await stage(target, text));
      if (kept !== undefined) await link(target, kept).catch(() => copyFile(target, kept));
    }
    for (const step of steps) {
      current = step.target;
      const from = staged.get(step.name);
      await (from === undefined ? unlink(step.target) : replace(from, step.target));
      swapped.push(step);
    }
  } catch (error) {
    await Promise.allSettled(
      swapped.map(({ target, kept }) => (kept === undefined ? unlink(target) : replace(kept, target))),
    );
    throw new Failure(`Nothing was exported: ${current} could not be written, because ${causeOf(error)}.`);
  } finally {
    await discard([...staged.values(), ...steps.flatMap(({ kept }) => kept ?? [])]);
  }
  await sweep(out);
  await flushFolder(out);
}
