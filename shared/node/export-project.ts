import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/limits';
import { exportFiles } from '../export/export-files';
import { MANIFEST_FILE } from '../export/export-schemas';
import { Failure } from '../failure';
import type { ExportResult } from '../host/calls';
import { printFile } from '../json/edit';
import type { Project } from '../project/project';
import { checkAgainstSchemas } from './export-check';
import { compareExport, writeExport } from './export-folder';
import { linkOnTheWay } from './inside';
import { sha256 } from './read-files';

export function exportTexts(project: Project): Map<string, string> {
  const files = exportFiles(project);
  checkAgainstSchemas(files);
  const texts = new Map(files.map(({ name, value }) => [name, printFile(value)]));
  const hashes = Object.fromEntries(
    [...texts.keys()].toSorted().map((name) => [name, sha256(texts.get(name) ?? '')]),
  );
  return texts.set(MANIFEST_FILE, printFile({ formatVersion: FORMAT_VERSION, files: hashes }));
}

/** Resolves the links above a project, and leaves those inside it to be seen. */
function withinProject(root: string, path: string): string | undefined {
  if (existsSync(path) && realpathSync.native(path) === root) return '';
  const above = dirname(path) === path ? undefined : withinProject(root, dirname(path));
  return above === undefined
    ? undefined
    : relative(root, join(root, above, basename(path)))
        .split(sep)
        .join('/');
}

function assertFitFolder(project: Project, root: string, out: string): void {
  const inside = withinProject(root, out);
  const [top = ''] = inside?.split('/') ?? [];
  if (project.settings.registry.has(top))
    throw new Failure(
      `The export cannot go inside ${top}/, where its files would be read as records.`,
      'call',
    );
  const link = inside ? linkOnTheWay(root, inside) : undefined;
  if (link !== undefined)
    throw new Failure(
      `The project's ${link} is a symbolic link, which could lead anywhere. Name the real folder.`,
      'call',
    );
  for (let path = out; path !== dirname(path); path = dirname(path)) {
    if (existsSync(path) && !statSync(path).isDirectory())
      throw new Failure(`${path} is a file, and the export needs a folder.`);
  }
}

/** The one export behind the window and the command line. `out` is absolute. A check writes nothing. */
export async function exportProject(
  project: Project,
  root: string,
  out: string,
  mode: 'write' | 'check',
): Promise<ExportResult> {
  assertFitFolder(project, root, out);
  const texts = exportTexts(project);
  return { out, files: mode === 'check' ? compareExport(out, texts).changes : await writeExport(out, texts) };
}
