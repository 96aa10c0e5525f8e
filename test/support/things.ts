import { withId, pathForId } from '../../shared/core/project/identity';
import { exportProject } from '../../shared/node/export-project';
import { Folder } from './projects';
import { open } from './workspaces';

export const NEXT = { key: 'next', type: 'reference', kind: 'things', integer: true };

type Row = [id: string | number, fields?: any, keys?: string[]];

/** A saved project with an own kind `things`, whose records are in the order given. */
export async function thingsProject(declaration: object, rows: Row[], settings: object = {}) {
  const ownKinds = [{ name: 'things', fields: [NEXT], ...declaration }];
  const folder = new Folder().write('project.json', { formatVersion: 1, ownKinds, ...settings });
  const { catalog, settings: resolved } = (await open(folder)).project;
  const [kind, claimed] = [resolved.registry.get('things')!, new Set<string>()];
  for (const [order, [id, fields, keys]] of rows.entries())
    folder.write(
      pathForId(catalog, kind, id, { claimed }),
      withId(kind, { ...fields, $editor: { order } }, id, keys),
    );
  return folder;
}

/** Exports a saved project with one target, and returns that target's folder. */
export async function exportedWith(folder: Folder, target: object = {}) {
  folder.change(
    'project.json',
    (settings) => (settings.exportTargets = [{ name: 'a', out: 'out', ...target }]),
  );
  await exportProject((await open(folder)).project, folder.root, { mode: 'write' });
  return new Folder(folder.path('out'));
}
