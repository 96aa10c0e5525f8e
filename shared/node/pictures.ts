import { lstatSync, readdirSync, type Dirent } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { PICTURE_FILE } from '../../schemas/fields/scalars';
import { Failure } from '../base/failure';
import type { PictureFinder } from '../core/project/infer-types';
import type { Project } from '../core/project/project';
import type { HandlersOf } from '../host/call';
import type { pictureCalls } from '../host/picture-calls';
import { isSkipped } from '../tools/links/game-files';
import { boundaryOf } from './game-disk';
import { readImage } from './images';
import { linkOnTheWay, pathFrom } from './inside';
import { causeOf } from './system-errors';

/** A search gives up past this many folders, since without git the game's folder may be a whole home. */
const MOST_FOLDERS = 2000;
const SAMPLED_PATHS = 12;

/** The pictures of the game that holds a project. The project may be a stranger's, so it reaches no others. */
class GamePictures {
  readonly #game: string;

  constructor(private readonly root: string) {
    this.#game = boundaryOf(root);
  }

  /** Why a file cannot be shown, as the end of a sentence, or null if it can. */
  faultOf(file: string): string | null {
    try {
      const barrier = this.#barrierTo(file);
      if (barrier) return barrier;
      if (!lstatSync(resolve(this.root, file), { throwIfNoEntry: false })?.isFile()) return 'does not exist';
      return PICTURE_FILE.test(file) ? null : 'is not of a type that can be shown';
    } catch (error) {
      return `cannot be read: ${causeOf(error)}`;
    }
  }

  read(file: string): string {
    const fault = this.faultOf(file);
    if (fault) throw new Failure(`The picture ${fault}.`);
    return readImage(this.#game, this.#fromGame(file));
  }

  list(from: string): string[] {
    const start = resolve(this.root, from);
    if (this.#barrierTo(from)) return [];
    return [...foldersUnder(start)].flatMap(([folder, entries]) =>
      entries
        .filter((entry) => entry.isFile() && PICTURE_FILE.test(entry.name))
        .map(({ name }) => pathFrom(start, join(folder, name))),
    );
  }

  /** The folder from which most of the paths lead to a picture. Those around `near` are tried first. */
  find(paths: readonly string[], near: string): string | undefined {
    const step = Math.ceil(paths.length / SAMPLED_PATHS);
    const sample = paths.filter((_, at) => at % step === 0).map((path) => path.replaceAll('\\', '/'));
    let best: { from?: string; found: number } = { found: 0 };
    for (const folder of this.#startsAround(near)) {
      const from = pathFrom(this.root, folder) || '.';
      const found = sample.filter((path) => this.faultOf(`${from}/${path}`) === null).length;
      if (found > best.found) best = { from, found };
      if (found === sample.length) break;
    }
    return best.from;
  }

  *#startsAround(near: string): Generator<string> {
    for (let folder = near; folder.startsWith(this.#game + sep); folder = dirname(folder)) yield folder;
    for (const [folder] of foldersUnder(this.#game)) yield folder;
  }

  #fromGame(path: string): string {
    return pathFrom(this.#game, resolve(this.root, path));
  }

  #barrierTo(path: string): string | undefined {
    const inGame = this.#fromGame(path);
    const steps = inGame.split('/');
    if (steps[0] === '..' || isAbsolute(inGame)) return "lies outside the game's folder";
    if (steps.some(isSkipped)) return 'is hidden, or lies in a hidden folder or in node_modules';
    return inGame === '' || linkOnTheWay(this.#game, inGame) === undefined ? undefined : 'lies behind a link';
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isSkipped(name));
  } catch {
    return [];
  }
}

/** A folder and those inside it, the shallowest first, each with what it holds. Links are not followed. */
function* foldersUnder(start: string): Generator<[string, Dirent[]]> {
  const folders = [start];
  for (const folder of folders) {
    const entries = entriesOf(folder);
    yield [folder, entries];
    for (const entry of entries)
      if (entry.isDirectory() && folders.length < MOST_FOLDERS) folders.push(join(folder, entry.name));
  }
}

/** For inference: finds where the picture paths of a data file start. */
export function pictureFinder(root: string, dataFile?: string): PictureFinder {
  const near = dataFile === undefined ? root : dirname(resolve(root, dataFile));
  return (paths) => new GamePictures(root).find(paths, near);
}

/** Looks for the pictures that a project's records name, so that its problems include the missing ones. */
export function lookForPictures(root: string, project: Project): void {
  const pictures = new GamePictures(root);
  const files = project.catalog.pictures.takeQuestions();
  project.notePictures(new Map(files.map((file) => [file, pictures.faultOf(file)])));
}

export function pictureHandlers(root: () => string): HandlersOf<typeof pictureCalls> {
  return {
    readPicture: ({ file }) => new GamePictures(root()).read(file),
    checkPictures({ files }) {
      const pictures = new GamePictures(root());
      return files.map((file) => pictures.faultOf(file));
    },
    listPictures: ({ from }) => new GamePictures(root()).list(from),
    findPictures: ({ paths }) => pictureFinder(root())(paths) ?? null,
  };
}
