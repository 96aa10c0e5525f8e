import { builtInKinds } from '../game';
import { loadProject, type Loaded } from '../core/workspace/load';
import { recover } from './interrupted';
import { readFolders, readRecordFile } from './read-files';

/** For work that saves no record. The files come without hashes. */
export async function loadReadOnly(root: string): Promise<Loaded> {
  await recover(root);
  return loadProject(
    {
      read: async (paths) => paths.map((path) => readRecordFile(root, path)),
      load: async (folders) => readFolders(root, folders, { hashed: false }),
    },
    builtInKinds,
    'read',
  );
}
