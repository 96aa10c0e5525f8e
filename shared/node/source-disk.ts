import { readdirSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { Failure } from '../base/failure';
import { isSkipped } from '../tools/links/game-files';
import {
  extensionOf,
  IMPORT_EXTENSIONS,
  refuseOversize,
  startsLikeJson,
  unknownFormat,
  type ChosenFiles,
  type FindFile,
  type SourceFile,
} from '../tools/sources/source-files';
import { slashed } from './inside';
import { unreadable } from './system-errors';

/** Reads a file to import, named from `base` where it lies inside that folder. */
export function readSourceFile(given: string, base: string): SourceFile {
  const path = resolve(base, given);
  const inside = relative(base, path);
  const name = slashed(inside.startsWith('..') || isAbsolute(inside) || inside === '' ? path : inside);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Failure(`${name} is not a file. Name the files inside it.`, 'call');
    refuseOversize(name, stats.size);
    const bytes = readFileSync(path);
    if (!IMPORT_EXTENSIONS.includes(extensionOf(path)) && !startsLikeJson(bytes)) throw unknownFormat(name);
    return { path: slashed(path), name, bytes };
  } catch (error) {
    throw unreadable(name, error);
  }
}

/** The files in a folder and those inside it, by name. Hidden ones and packages are none of a game's data. */
function filesInside(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .filter(({ name }) => !isSkipped(name))
    .toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((each) =>
      each.isDirectory() ? filesInside(folder, `${prefix}${each.name}/`) : [prefix + each.name],
    );
}

function readFolder(folder: string, base: string): ChosenFiles {
  const chosen: ChosenFiles = { files: [], passedOver: [] };
  let size = 0;
  for (const inFolder of filesInside(folder)) {
    const path = join(folder, inFolder);
    let file: SourceFile | undefined;
    try {
      file = readSourceFile(path, base);
    } catch (error) {
      if (IMPORT_EXTENSIONS.includes(extensionOf(path))) throw error;
    }
    const isProse = file && extensionOf(path) === 'txt' && !startsLikeJson(file.bytes);
    if (file && !isProse) chosen.files.push({ ...file, inFolder });
    else chosen.passedOver.push(inFolder);
    size += file?.bytes.length ?? 0;
    refuseOversize(folder, size);
  }
  if (chosen.files.length === 0) throw new Failure(`${folder} has no file that can be imported.`);
  return chosen;
}

/** Reads a file, or every file of data in a folder. */
export function readSourcePath(given: string, base: string): ChosenFiles {
  const path = resolve(base, given);
  try {
    if (statSync(path).isDirectory()) return readFolder(path, base);
  } catch (error) {
    throw unreadable(given, error);
  }
  return { files: [readSourceFile(given, base)], passedOver: [] };
}

function isSource(path: string): boolean {
  try {
    return IMPORT_EXTENSIONS.includes(extensionOf(path)) && statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findOnDisk(base: string): FindFile {
  return async (paths) => {
    const path = paths.find(isSource);
    return path === undefined ? undefined : readSourceFile(path, base);
  };
}
