import { lstatSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MANIFEST_FILE, manifestSchema } from '../tools/export/export-schemas';
import { Failure } from '../base/failure';
import type { ExportResult } from '../tools/export/request';
import { parseJson } from '../base/json/parse';
import { changeFiles, NotChanged, type FileChange } from './change-files';
import { sha256 } from './read-files';
import { versionOnDisk } from './steps';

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

interface ExportPlan {
  /** The folder's real path. */
  folder: string;
  texts: ReadonlyMap<string, string>;
  files: Changes;
}

/** Writes every target as one change, the manifests last. The caller holds the folders' locks. */
export async function writeExports(root: string, plans: readonly ExportPlan[]): Promise<void> {
  const isManifest = ({ target }: FileChange): number => Number(basename(target) === MANIFEST_FILE);
  const changes = plans.flatMap(({ folder, texts, files }) =>
    files
      .filter(({ change }) => change !== 'unchanged')
      .map(({ name, change }): FileChange => {
        const target = join(folder, name);
        return {
          target,
          before: change === 'added' ? null : versionOnDisk(target),
          content: texts.get(name) ?? null,
        };
      }),
  );
  await changeFiles(
    changes.toSorted((a, b) => isManifest(a) - isManifest(b)),
    [...new Set(changes.map(({ target }) => dirname(target)))],
    root,
  ).catch((error: unknown) => {
    throw error instanceof NotChanged ? exportFailure(error) : error;
  });
}

function exportFailure({ target, message, isUndone }: NotChanged): Failure {
  const outcome = isUndone ? 'Nothing was exported' : 'The export stopped';
  return new Failure(`${outcome}: ${target} could not be written, because ${message}.`);
}

/** Makes the folder, which the lock is kept in, and returns its real path. */
export function makeExportFolder(out: string): string {
  try {
    mkdirSync(out, { recursive: true });
    return realpathSync.native(out);
  } catch (error) {
    throw exportFailure(new NotChanged(out, error));
  }
}
