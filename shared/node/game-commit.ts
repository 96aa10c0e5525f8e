/** The game's files at a commit, from git's objects alone. */
import { Failure } from '../base/failure';
import { MultiMap } from '../base/multi-map';
import { isDataFile, isSkipped, type GameFiles } from '../tools/links/game-files';
import { parentOf, refuseOversize } from '../tools/sources/source-files';
import { GameDisk } from './game-disk';
import { blobContents, blobsAt, type GitBlob } from './git-blobs';

/** Larger files are fetched only when they are asked for. */
const MOST_PREFETCHED_BYTES = 1024 * 1024;

export async function gameAtCommit(project: string, commit: string): Promise<GameFiles> {
  const { root, boundary, digest } = new GameDisk(project);
  const blobs = new Map<string, GitBlob>();
  const byFolder = new MultiMap<string, GitBlob>();
  for (const blob of await blobsAt(project, commit, 'repository')) {
    blobs.set(`${boundary}/${blob.path}`, blob);
    byFolder.add(parentOf(blob.path), blob);
  }
  const fetched = new Map<GitBlob, Uint8Array>();
  const isBehindLink = (path: string): boolean =>
    path.length > boundary.length && (blobs.get(path)?.isLink === true || isBehindLink(parentOf(path)));
  return {
    root,
    boundary,
    digest,
    async read(path) {
      if (isBehindLink(path)) throw new Failure('It is behind a symbolic link, and links are not followed.');
      const blob = blobs.get(path);
      if (!blob || fetched.has(blob)) return blob && fetched.get(blob);
      refuseOversize('It', blob.size);
      // Starting git is the slow part, and a file's neighbours are usually wanted next.
      const wanted = [...byFolder.get(parentOf(blob.path))].filter(
        (each) =>
          each === blob || (!fetched.has(each) && isDataFile(each.path) && each.size < MOST_PREFETCHED_BYTES),
      );
      for (const [each, bytes] of await blobContents(project, wanted)) fetched.set(each, bytes);
      return fetched.get(blob);
    },
    async list(folder) {
      const inside = [...blobs.keys()].filter((path) => path.startsWith(`${folder}/`));
      const files = inside.filter(
        (path) =>
          !path
            .slice(folder.length + 1)
            .split('/')
            .some(isSkipped),
      );
      return inside.length > 0 ? files.toSorted() : undefined;
    },
  };
}
