import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/limits';
import { SETTINGS_FILE } from '../../schemas/project';
import { Failure } from '../failure';
import type { FolderListing } from '../host/calls';
import { printFile, setValue } from '../json/edit';
import { builtInKinds } from '../kinds';
import { byCodeUnit } from '../rules';
import { readRecordFile } from './read-files';
import { causeOf } from './system-errors';

export function isProject(folder: string): boolean {
  return existsSync(join(folder, SETTINGS_FILE));
}

/** A project folder's real path, under which its locks and backups are filed. */
export function projectRoot(folder: string): string {
  if (isProject(folder)) return realpathSync.native(folder);
  const fault = existsSync(folder) ? `has no ${SETTINGS_FILE}` : 'does not exist';
  throw new Failure(`No project here: ${resolve(folder)} ${fault}.`, 'call');
}

/** Starts a project, as a copy of the one in `sample` if that is given. Nothing that exists is replaced. */
export function createProject(folder: string, name: string | undefined, sample?: string): string {
  const kinds =
    sample === undefined
      ? []
      : builtInKinds.map((kind) => kind.name).filter((kind) => existsSync(join(sample, kind)));
  const inTheWay = [SETTINGS_FILE, ...kinds].find((each) => existsSync(join(folder, each)));
  if (inTheWay !== undefined)
    throw new Failure(`${resolve(folder)} already has ${inTheWay}. Choose another folder.`, 'call');
  try {
    mkdirSync(folder, { recursive: true });
    for (const kind of kinds) cpSync(join(sample ?? '', kind), join(folder, kind), { recursive: true });
    const settings =
      (sample !== undefined && readRecordFile(sample, SETTINGS_FILE)?.text) ||
      printFile({ formatVersion: FORMAT_VERSION });
    writeFileSync(
      join(folder, SETTINGS_FILE),
      setValue(settings, ['name'], name || basename(resolve(folder))),
      { flag: 'wx' },
    );
  } catch (error) {
    throw new Failure(`The project could not be made in ${resolve(folder)}: ${causeOf(error)}.`);
  }
  return projectRoot(folder);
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
