/** The game's files as the disk has them, within the boundary that a project may reach. */
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../base/failure';
import { isSkipped, type GameFiles } from '../tools/links/game-files';
import { parentOf, refuseOversize } from '../tools/sources/source-files';
import { slashed } from './inside';
import { sha256 } from './read-files';
import { causeOf, codeOf } from './system-errors';

/** The top of the git work tree that holds a project or, without git, the project's parent. */
export function boundaryOf(root: string): string {
  for (let folder = root; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return dirname(root);
  }
}

function isSameAnswer(a: unknown, b: unknown): boolean {
  return a instanceof Uint8Array && b instanceof Uint8Array
    ? Buffer.compare(a, b) === 0
    : String(a) === String(b);
}

/** All that a reading of the game depends on, by absolute paths with `/`. */
export interface GameInputs {
  boundary: string;
  /** The files that were asked for, whether or not they exist. */
  files: string[];
  /** The folders that were listed. */
  folders: string[];
}

/** One look at the disk. It remembers every answer, so that it can tell when the disk has moved on. */
export class GameDisk implements GameFiles {
  readonly root: string;
  readonly boundary: string;
  readonly digest = sha256;
  readonly #read = new Map<string, Uint8Array | Failure | undefined>();
  readonly #listed = new Map<string, string[] | undefined>();
  readonly #linkedFolders = new Map<string, boolean>();

  constructor(private readonly project: string) {
    this.root = slashed(project);
    this.boundary = slashed(boundaryOf(project)).replace(/\/$/, '');
  }

  get inputs(): GameInputs {
    const folders = [...this.#listed].flatMap(([path, files]) => (files ? [path] : []));
    return { boundary: this.boundary, files: [...this.#read.keys()], folders };
  }

  async read(path: string): Promise<Uint8Array | undefined> {
    if (!this.#read.has(path)) this.#read.set(path, this.#bytesOf(path));
    const answer = this.#read.get(path);
    if (answer instanceof Failure) throw answer;
    return answer;
  }

  async list(folder: string): Promise<string[] | undefined> {
    if (!this.#listed.has(folder)) this.#listed.set(folder, this.#filesIn(folder));
    return this.#listed.get(folder);
  }

  /** A new look at the disk, unless all that this one read is still so. */
  lookAgain(): GameDisk {
    const now = new GameDisk(this.project);
    const isSame =
      now.boundary === this.boundary &&
      [...this.#read].every(([path, answer]) => isSameAnswer(answer, now.#bytesOf(path))) &&
      [...this.#listed].every(([path, answer]) => isSameAnswer(answer, now.#filesIn(path)));
    return isSame ? this : now;
  }

  /** Takes note of files that have just been written. Undefined is one that was deleted. */
  noteWritten(path: string, bytes: Uint8Array | undefined): void {
    this.#read.set(path, bytes);
    for (const folder of this.#listed.keys())
      if (path.startsWith(`${folder}/`)) this.#listed.set(folder, this.#filesIn(folder));
  }

  #isBehindLink(folder: string): boolean {
    if (folder.length <= this.boundary.length) return false;
    let answer = this.#linkedFolders.get(folder);
    answer ??=
      this.#isBehindLink(parentOf(folder)) ||
      lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink() === true;
    this.#linkedFolders.set(folder, answer);
    return answer;
  }

  #bytesOf(path: string): Uint8Array | Failure | undefined {
    try {
      const stats = this.#isBehindLink(parentOf(path)) ? 'link' : lstatSync(path, { throwIfNoEntry: false });
      if (stats === 'link' || stats?.isSymbolicLink())
        return new Failure('It is behind a symbolic link, and links are not followed.');
      if (!stats?.isFile()) return undefined;
      refuseOversize('It', stats.size);
      return readFileSync(path);
    } catch (error) {
      if (codeOf(error) === 'ENOTDIR') return undefined;
      return error instanceof Failure ? error : new Failure(`It could not be read: ${causeOf(error)}.`);
    }
  }

  #filesIn(folder: string): string[] | undefined {
    try {
      if (this.#isBehindLink(folder)) return undefined;
      return readdirSync(folder || '/', { withFileTypes: true })
        .filter(({ name }) => !isSkipped(name))
        .flatMap((entry) => {
          const path = `${folder}/${entry.name}`;
          // A folder that cannot be listed is given as a file, and so is not missed in silence.
          return (entry.isDirectory() && this.#filesIn(path)) || [path];
        })
        .toSorted();
    } catch {
      return undefined;
    }
  }
}
