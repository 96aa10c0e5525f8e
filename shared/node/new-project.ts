import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { FORMAT_VERSION } from '../../schemas/base/limits';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { Failure } from '../base/failure';
import { printFile, setValue } from '../base/json/edit';
import { builtInKinds } from '../game';
import { linkOnTheWay } from './inside';
import { exclusively } from './interrupted';
import { readRecordFile } from './read-files';
import { causeOf } from './system-errors';
import { vsCodeFiles } from './vs-code';
import { putFiles } from './write-files';

/** The files at or below a path, from `root`. */
function filesAt(root: string, path: string): string[] {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, `${path}/${name}`));
}

/** The settings come last, since they make the folder a project. */
function firstFiles(
  folder: string,
  name: string | undefined,
  sample?: string,
): Map<string, Uint8Array | string> {
  const isContent = (entry: string): boolean =>
    !entry.startsWith('.') && entry !== SETTINGS_FILE && entry !== 'export';
  const entries = sample === undefined ? [] : readdirSync(sample).filter(isContent);
  // An attempt that was undone leaves empty folders, which are not in the way.
  const inTheWay = [SETTINGS_FILE, ...entries].find(
    (each) => filesAt(folder, each).length > 0 || linkOnTheWay(folder, each) !== undefined,
  );
  if (inTheWay !== undefined)
    throw new Failure(`${resolve(folder)} already has ${inTheWay}. Choose another folder.`, 'call');
  const settings =
    (sample !== undefined && readRecordFile(sample, SETTINGS_FILE)?.text) ||
    printFile({ formatVersion: FORMAT_VERSION });
  const files = new Map<string, Uint8Array | string>(vsCodeFiles(folder, builtInKinds));
  for (const path of entries.flatMap((entry) => filesAt(sample ?? '', entry)))
    files.set(path, readFileSync(join(sample ?? '', path)));
  return files.set(SETTINGS_FILE, setValue(settings, ['name'], name || basename(resolve(folder))));
}

/** Starts a project, as a copy of the one in `sample` if that is given. No record that exists is replaced. */
export async function startProject(
  folder: string,
  name: string | undefined,
  sample?: string,
): Promise<string> {
  try {
    mkdirSync(folder, { recursive: true });
    const root = realpathSync.native(folder);
    await exclusively([root], () => putFiles(root, firstFiles(folder, name, sample)));
    return root;
  } catch (error) {
    if (error instanceof Failure && error.blame === 'call') throw error;
    throw new Failure(`The project could not be made in ${resolve(folder)}: ${causeOf(error)}.`);
  }
}
