import type { Json, Path } from '../../schemas/base/json-value';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { reported } from '../../shared/core/problems/problem';
import { Workspace } from '../../shared/core/workspace/workspace';
import type { Folder } from './projects';

/** Opens a folder as the editor does, over real files. */
export function open(folder: Folder, kinds = builtInKinds) {
  return Workspace.open(diskPort(folder.root), kinds);
}

/** `address` reads `monsters/fire_imp`. */
export function entryOf(workspace: Workspace, address: string) {
  const [kind, id = kind] = address.split('/');
  const entry = workspace.project.catalog.find(kind!, id!);
  if (!entry) throw new Error(`No record ${address}`);
  return entry;
}

export function setField(
  workspace: Workspace,
  address: string,
  path: Path,
  value: Json | undefined,
  gesture?: string,
) {
  const { handle } = entryOf(workspace, address);
  workspace.transact(
    `Change ${path.join('.')}`,
    (transaction) => transaction.set(handle, path, value),
    gesture,
  );
  return handle;
}

/** The errors and warnings of a folder, as `validate --json` lists them. */
export async function problemsOf(folder: Folder) {
  return (await open(folder)).project.problems.filter(({ severity }) => severity !== 'advice').map(reported);
}
