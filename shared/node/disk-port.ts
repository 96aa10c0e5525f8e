import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import type { DiskFile, FilePort } from '../core/workspace/file-port';
import { exclusively, recover } from './interrupted';
import { readFolders, readRecordFile } from './read-files';
import { writeFiles } from './write-files';

/** Windows and macOS open `Fire.json` when asked for `fire.json`, which would list a renamed file twice. */
function underItsOwnName(root: string, file: DiskFile | null): DiskFile | null {
  if (!file || file.fault?.code === 'unreadable-file') return file;
  try {
    return basename(realpathSync.native(join(root, file.path))).normalize() ===
      basename(file.path).normalize()
      ? file
      : null;
  } catch {
    return file;
  }
}

/** `root` is the project folder's real path. Every call first settles a change that was cut short. */
export function diskPort(root: string): FilePort {
  return {
    async load(folders) {
      await recover(root);
      return readFolders(root, folders);
    },
    async read(paths) {
      await recover(root);
      return paths.map((path) => underItsOwnName(root, readRecordFile(root, path)));
    },
    async scan(folders) {
      await recover(root);
      const files = [readRecordFile(root, SETTINGS_FILE), ...readFolders(root, folders)];
      return Object.fromEntries(files.flatMap((file) => (file ? [[file.path, file.hash]] : [])));
    },
    write: (writes) => exclusively([root], () => writeFiles(root, writes)),
  };
}
