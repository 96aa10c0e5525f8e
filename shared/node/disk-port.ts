import { SETTINGS_FILE } from '../../schemas/project';
import type { FilePort } from '../workspace/file-port';
import { withLock } from './lock';
import { readFolders, readRecordFile } from './read-files';
import { defaultDataFolder, projectDataFolder } from './user-data';
import { writeFiles } from './write-files';

/** `root` is the project folder's real path. */
export function diskPort(root: string, dataFolder: string = defaultDataFolder()): FilePort {
  return {
    load: async (folders) => readFolders(root, folders),
    read: async (paths) => paths.map((path) => readRecordFile(root, path)),
    async scan(folders) {
      const files = [readRecordFile(root, SETTINGS_FILE), ...readFolders(root, folders)];
      return Object.fromEntries(files.flatMap((file) => (file ? [[file.path, file.hash]] : [])));
    },
    write: (writes) => withLock(projectDataFolder(dataFolder, root, 'locks'), () => writeFiles(root, writes)),
  };
}
