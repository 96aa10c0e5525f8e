import { realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { SETTINGS_FILE } from '../../schemas/project';
import type { DiskFile, FilePort } from '../workspace/file-port';
import { withLock } from './lock';
import { readFolders, readRecordFile } from './read-files';
import { defaultDataFolder, projectDataFolder } from './user-data';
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

/** `root` is the project folder's real path. */
export function diskPort(root: string, dataFolder: string = defaultDataFolder()): FilePort {
  return {
    load: async (folders) => readFolders(root, folders),
    read: async (paths) => paths.map((path) => underItsOwnName(root, readRecordFile(root, path))),
    async scan(folders) {
      const files = [readRecordFile(root, SETTINGS_FILE), ...readFolders(root, folders)];
      return Object.fromEntries(files.flatMap((file) => (file ? [[file.path, file.hash]] : [])));
    },
    write: (writes) => withLock(projectDataFolder(dataFolder, root, 'locks'), () => writeFiles(root, writes)),
  };
}
