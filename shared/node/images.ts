import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { getOwn } from '../../schemas/base/json-value';
import { Failure } from '../base/failure';
import { quoted } from '../base/wording';
import { isSkipped } from '../tools/links/game-files';
import { assertPlainPath, linkOnTheWay } from './inside';

const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.bmp': 'image/bmp',
  '.svg': 'image/svg+xml',
};
const MOST_BYTES = 20 * 1024 * 1024;

const typeOf = (path: string): string | undefined => getOwn(TYPES, extname(path).toLowerCase());

export function listImages(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (isSkipped(entry.name)) return [];
    if (entry.isDirectory()) return listImages(root, `${folder}${entry.name}/`);
    return entry.isFile() && typeOf(entry.name) ? [folder + entry.name] : [];
  });
}

/** As a `data:` address, in which even an SVG is only ever a picture. */
export function readImage(root: string, written: string): string {
  const path = written.replace(/^\.\//, '');
  assertPlainPath(path);
  const type = typeOf(path);
  const stats =
    linkOnTheWay(root, path) === undefined
      ? lstatSync(join(root, path), { throwIfNoEntry: false })
      : undefined;
  if (!type || !stats?.isFile()) throw new Failure(`There is no picture ${quoted(written)} in the project.`);
  if (stats.size > MOST_BYTES) throw new Failure(`${quoted(written)} is over 20 MB, too large to show.`);
  return `data:${type};base64,${readFileSync(join(root, path)).toString('base64')}`;
}
