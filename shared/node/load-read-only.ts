import { builtInKinds } from '../game';
import { loadProject, type Loaded } from '../core/workspace/load';
import { diskPort } from './disk-port';

/** For work that saves no record. The files come without hashes. */
export function loadReadOnly(root: string): Promise<Loaded> {
  return loadProject(diskPort(root, { hashed: false }), builtInKinds, 'read');
}
