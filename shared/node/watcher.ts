import { watch, type FSWatcher } from 'chokidar';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { parentOf } from '../tools/sources/source-files';
import type { GameInputs } from './game-disk';
import { pathFrom, slashed } from './inside';

const QUIET_MS = 60;
const LONGEST_WAIT_MS = 500;

export interface Watcher {
  close(): Promise<void>;
}

const OPTIONS = { ignoreInitial: true, followSymlinks: false, ignorePermissionErrors: true };

/** Follows only the game's files that were read or looked for, and the folders on the way to them. */
function watchGame({ boundary, files, folders }: GameInputs): FSWatcher {
  const wanted = new Set<string>([boundary]);
  for (const file of [...files, ...folders])
    for (let path = file; path.length > boundary.length && !wanted.has(path); path = parentOf(path))
      wanted.add(path);
  const isListed = (path: string): boolean =>
    folders.some(
      (folder) => path.startsWith(`${folder}/`) && !/\/(\.|node_modules)/.test(path.slice(folder.length)),
    );
  return watch(boundary || '/', {
    ...OPTIONS,
    ignored(native) {
      const path = slashed(native).replace(/\/$/, '');
      return !wanted.has(path) && !isListed(path);
    },
  });
}

/**
 * Reports changed record files in batches, so that a switch of branch is one reload. Null means that
 * anything may have changed, and comes first, for what happened while the watcher was starting. With a `game` it is
 * always null, since any file may then change any linked record.
 */
export function watchProject(
  root: string,
  folders: readonly string[],
  onChange: (paths: string[] | null) => void,
  game?: GameInputs,
): Watcher {
  let batch: Set<string> | null = new Set();
  let timer: NodeJS.Timeout | undefined;
  let deadline: number | undefined;
  const note = (path: string | null): void => {
    batch = path === null || game ? null : (batch?.add(path) ?? null);
    deadline ??= Date.now() + LONGEST_WAIT_MS;
    clearTimeout(timer);
    timer = setTimeout(
      () => {
        const paths = batch && [...batch];
        [batch, deadline] = [new Set(), undefined];
        onChange(paths);
      },
      Math.max(0, Math.min(QUIET_MS, deadline - Date.now())),
    );
  };
  const watcher = watch(root, {
    ...OPTIONS,
    ignored(path) {
      const segments = pathFrom(root, path).split('/');
      const [top = ''] = segments;
      return (
        top !== '' &&
        top !== SETTINGS_FILE &&
        (!folders.includes(top) || segments.some((segment) => segment.startsWith('.')))
      );
    },
  });
  watcher.on('all', (event, path) => {
    if (event === 'addDir' || event === 'unlinkDir') note(null);
    else if (path.endsWith('.json')) note(pathFrom(root, path));
  });
  const watchers = game ? [watcher, watchGame(game).on('all', () => note(null))] : [watcher];
  for (const each of watchers) each.on('ready', () => note(null));
  // Out of watch handles, say. Saves still check hashes, and the window looks again when it gains focus.
  for (const each of watchers) each.on('error', () => note(null));
  return {
    async close() {
      await Promise.all(watchers.map((each) => each.close()));
      clearTimeout(timer);
    },
  };
}
