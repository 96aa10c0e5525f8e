import { lstatSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative, sep } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { quoted } from '../base/wording';

const FORBIDDEN = process.platform === 'win32' ? /[\0\\:]/ : /\0/;

export const slashed = (path: string): string => path.replaceAll(sep, '/');

/** The way from a folder to a file, with `/` on every system. */
export const pathFrom = (folder: string, target: string): string => slashed(relative(folder, target));

export const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => homedir());

/** Refuses `..`, absolute paths and dotfiles, which also keeps `.git` out of reach. */
export function assertPlainPath(path: string): void {
  if (FORBIDDEN.test(path) || path.split('/').some((segment) => segment === '' || segment.startsWith('.'))) {
    throw new Failure(`${quoted(path)} is not a path inside the project.`, 'call');
  }
}

export function isRecordPath(path: string): boolean {
  return path === SETTINGS_FILE || (path.includes('/') && path.endsWith('.json'));
}

export function assertRecordPath(path: string): void {
  assertPlainPath(path);
  if (!isRecordPath(path)) {
    throw new Failure(`${quoted(path)} is not a record file.`, 'call');
  }
}

/** The first symbolic link on the way to a path. Links are never followed, since one may lead anywhere. */
export function linkOnTheWay(root: string, path: string): string | undefined {
  const segments = path.split('/');
  for (let depth = 1; depth <= segments.length; depth++) {
    const partial = segments.slice(0, depth).join('/');
    const stats = lstatSync(join(root, partial), { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) return partial;
    if (!stats?.isDirectory()) return undefined;
  }
  return undefined;
}
