import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { languageOfFolder } from '../core/texts/languages';
import { Failure } from '../base/failure';
import type { Project } from '../core/project/project';
import { linkOnTheWay } from './inside';

/** A path's segments below the project. Links above the project are resolved, and those inside it left to be seen. */
function segmentsWithin(root: string, path: string): string[] | undefined {
  const above = dirname(path) === path ? undefined : segmentsWithin(root, dirname(path));
  if (above) return [...above, basename(path)];
  return existsSync(path) && realpathSync.native(path) === root ? [] : undefined;
}

/** Whether a stranger's choice of folder could do harm: outside the project, its very root, or hidden like `.git`. */
export function needsSaySo(root: string, out: string): boolean {
  const segments = segmentsWithin(root, out);
  return (
    !segments?.length || segments.some((segment) => segment.startsWith('.') || segment === 'node_modules')
  );
}

export function assertFitFolder(project: Project, root: string, out: string): void {
  const segments = segmentsWithin(root, out) ?? [];
  const top = segments[0]?.toLowerCase() ?? '';
  if ((top !== 'project' && project.settings.registry.has(top)) || languageOfFolder(top) !== undefined)
    throw new Failure(
      `The export cannot go inside ${top}/, where its files would be read as records.`,
      'call',
    );
  const link = segments.length > 0 ? linkOnTheWay(root, segments.join('/')) : undefined;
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
