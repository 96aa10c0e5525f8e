import { datasetsOf, type Target } from '../../shared/tools/export/datasets';
import { forTarget } from '../../shared/tools/export/for-target';
import { renderTarget } from '../../shared/tools/export/render';
import { applyImport } from '../../shared/tools/import/apply';
import { planNewKind } from '../../shared/tools/import/new-kind';
import type { ImportOptions } from '../../shared/tools/import/plan';
import { readChosenFiles } from '../../shared/tools/import/sources';
import { findOnDisk, readSourcePath } from '../../shared/node/source-disk';
import type { Files } from './importing';
import { emptyProject, Folder } from './projects';
import { open } from './workspaces';

/** An empty project that takes files as the kind `things`, which the first import declares. */
export async function things() {
  const workspace = await open(emptyProject());
  const { project } = workspace;
  const text = (options: Partial<Target> = {}) => {
    const target = { name: 'game', out: 'export', ...options };
    const content = datasetsOf(project).map((dataset) => forTarget(project, dataset, target));
    return renderTarget(project, content, target).get('things.json')!;
  };
  return {
    project,
    text,
    exported: (target?: Partial<Target>) => JSON.parse(text(target)),
    /** Imports the first file, or the folder that it lies in. */
    async take(files: Files, options: ImportOptions = {}) {
      const folder = new Folder();
      for (const [name, content] of Object.entries(files)) folder.write(name, content);
      const chosen = readSourcePath(Object.keys(files)[0]!.split('/')[0]!, folder.root);
      const sources = await readChosenFiles([chosen], findOnDisk(folder.root));
      const { plan } = planNewKind(project, 'things', sources, options);
      workspace.transact('Import', (transaction) => applyImport(transaction, project, plan));
      const ids = project.catalog.all('things').map(({ id }) => id);
      return { ...plan, ids, said: plan.notes.join('\n'), refused: plan.refusal?.message };
    },
  };
}
