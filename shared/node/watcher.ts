import { watch } from 'chokidar';
import { relative, sep } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';

const QUIET_MS = 60;
const LONGEST_WAIT_MS = 500;

export interface Watcher {
  close(): Promise<void>;
}

/**
 * Reports changed record files in batches, so that a switch of branch is one reload. Null means that
 * anything may have changed, and comes first, for what happened while the watcher was starting.
 */
export function watchProject(
  root: string,
  folders: readonly string[],
  onChange: (paths: string[] | null) => void,
): Watcher {
  const inProject = (path: string): string => relative(root, path).split(sep).join('/');
  let batch: Set<string> | null = new Set();
  let timer: NodeJS.Timeout | undefined;
  let deadline: number | undefined;
  const note = (path: string | null): void => {
    batch = path === null ? null : (batch?.add(path) ?? null);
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
    ignoreInitial: true,
    followSymlinks: false,
    ignorePermissionErrors: true,
    ignored(path) {
      const segments = inProject(path).split('/');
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
    else if (path.endsWith('.json')) note(inProject(path));
  });
  watcher.on('ready', () => note(null));
  // Out of watch handles, say. Saves still check hashes, and the window looks again when it gains focus.
  watcher.on('error', () => note(null));
  return {
    async close() {
      await watcher.close();
      clearTimeout(timer);
    },
  };
}
