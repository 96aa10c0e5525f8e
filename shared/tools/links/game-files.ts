/** How linked sources reach the game's files, and how far they may reach. */
import { Failure } from '../../base/failure';
import { extensionOf, MODULE_EXTENSIONS, type FindFile, type SourceFile } from '../sources/source-files';

/** A disk or a commit. Paths are absolute, with `/`. */
export interface GameFiles {
  /** The project's folder. */
  root: string;
  /** The folder that every source, and all that it imports, must lie in. */
  boundary: string;
  /** Undefined where there is no file. It throws a `Failure` for one that cannot be read or is behind a link. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Every file under a folder but the skipped ones, sorted. Undefined where there is no folder. */
  list(folder: string): Promise<string[] | undefined>;
  digest: (text: string) => string;
}

export const isSkipped = (name: string): boolean =>
  name.startsWith('.') || name.toLowerCase() === 'node_modules';

/** Whether a file is of a format that can be linked. */
export const isDataFile = (path: string): boolean =>
  [...MODULE_EXTENSIONS, 'json', 'jsonc'].includes(extensionOf(path));

/** A path as the project names it: relative to its own folder. */
export function nameFrom({ root }: Pick<GameFiles, 'root'>, path: string): string {
  const [from, to] = [root.split('/'), path.split('/')];
  const shared = from.findIndex((step, at) => step !== to[at]);
  const depth = shared < 0 ? from.length : shared;
  return [...from.slice(depth).map(() => '..'), ...to.slice(depth)].join('/') || '.';
}

/** Says why a project, which may be a stranger's, cannot use a path. */
export function whyOutOfBounds({ root, boundary }: GameFiles, path: string): string | undefined {
  if (!`${path}/`.startsWith(`${boundary}/`))
    return 'It lies outside the git work tree that holds the project or, without git, outside the folder above the project.';
  // The project's own folder may be a hidden one.
  const start = `${path}/`.startsWith(`${root}/`) ? root : boundary;
  const steps = path.slice(start.length + 1).split('/');
  if (steps.some((step) => /[\0\\:]/.test(step))) return 'Its name has a character that a path cannot have.';
  return steps.some(isSkipped) ? 'It lies in a hidden folder or in node_modules.' : undefined;
}

/** Undefined for a file that does not exist, and a `Failure` for one that may not or cannot be read. */
export async function gameFile(files: GameFiles, path: string): Promise<SourceFile | Failure | undefined> {
  const refusal = whyOutOfBounds(files, path);
  if (refusal !== undefined) return new Failure(refusal);
  try {
    const bytes = await files.read(path);
    return bytes && { path, name: nameFrom(files, path), bytes };
  } catch (error) {
    if (error instanceof Failure && error.blame === 'content') return error;
    throw error;
  }
}

/** Finds what a module imports. A file that is refused counts as absent. */
export function finderFor(files: GameFiles): FindFile {
  return async (paths) => {
    for (const path of paths.filter(isDataFile)) {
      const file = await gameFile(files, path);
      if (file && !(file instanceof Failure)) return file;
    }
    return undefined;
  };
}
