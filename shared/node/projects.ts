import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import type { FolderListing } from '../host/calls';
import { byCodeUnit } from '../rules';
import { refuseNewer } from '../core/workspace/migrations';
import { readRecordFile } from './read-files';

/** The folder, in a game's own, where adopting it makes the project. */
export const ADOPTED_FOLDER = 'lorewright';

export function isProject(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE));
}

/** A project folder's real path, under which its locks and backups are filed. */
export function projectRoot(folder: string): string {
  if (isProject(folder)) return realpathSync.native(folder);
  const fault = existsSync(folder) ? `has no ${SETTINGS_FILE}` : 'does not exist';
  throw new Failure(`No project here: ${resolve(folder)} ${fault}.`, 'call');
}

/** The same, for a project that is about to be edited, whose format must be one that this version knows. */
export function editableRoot(folder: string): string {
  const root = projectRoot(folder);
  const settings = readRecordFile(root, SETTINGS_FILE);
  if (settings) refuseNewer(settings);
  return root;
}

/** For choosing a folder in a browser, which has no dialog of its own for that. Starts at the nearest that exists. */
export function listFolders(folder: string): FolderListing {
  const path = resolve(folder);
  const parent = dirname(path) === path ? null : dirname(path);
  try {
    const folders = readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map(({ name }) => ({ name, path: join(path, name), isProject: isProject(join(path, name)) }));
    return {
      path,
      parent,
      folders: folders.toSorted((a, b) => byCodeUnit(a.name.toLowerCase(), b.name.toLowerCase())),
    };
  } catch {
    return parent === null ? { path, parent, folders: [] } : listFolders(parent);
  }
}
