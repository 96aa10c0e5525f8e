import { readFileSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { Failure } from '../base/failure';
import {
  extensionOf,
  IMPORT_EXTENSIONS,
  refuseOversize,
  unknownFormat,
  type FindFile,
  type SourceFile,
} from '../tools/sources/source-files';
import { causeOf } from './system-errors';

const withSlashes = (path: string): string => path.replaceAll(sep, '/');

/** Reads a file to import, named from `base` where it lies inside that folder. */
export function readSourceFile(given: string, base: string): SourceFile {
  const path = resolve(base, given);
  const inside = relative(base, path);
  const name = withSlashes(inside.startsWith('..') || isAbsolute(inside) || inside === '' ? path : inside);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Failure(`${name} is not a file. Name the files inside it.`, 'call');
    if (!IMPORT_EXTENSIONS.includes(extensionOf(path))) throw unknownFormat(name);
    refuseOversize(name, stats.size);
    return { path: withSlashes(path), name, bytes: readFileSync(path) };
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new Failure(`${name} cannot be read: ${causeOf(error)}.`, 'call');
  }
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
