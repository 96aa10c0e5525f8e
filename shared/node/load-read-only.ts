import { builtInKinds } from '../kinds';
import { loadProject, type Loaded } from '../workspace/load';
import { readFolders, readRecordFile } from './read-files';

/** For work that saves no record. The files come without hashes. */
export function loadReadOnly(root: string): Promise<Loaded> {
  return loadProject(
    {
      read: async (paths) => paths.map((path) => readRecordFile(root, path)),
      load: async (folders) => readFolders(root, folders, { hashed: false }),
    },
    builtInKinds,
  );
}
