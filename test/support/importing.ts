import { join } from 'node:path';
import { applyImport } from '../../shared/tools/import/apply';
import type { ImportOptions } from '../../shared/tools/import/plan';
import { planImport } from '../../shared/tools/import/plan-import';
import { readSources } from '../../shared/tools/import/sources';
import { findOnDisk, readSourceFile } from '../../shared/node/source-disk';
import { checkout, emptyProject, Folder } from './projects';
import { open } from './workspaces';

export const INPUTS = join(checkout, 'test/fixtures/inputs');

export type Files = Record<string, string | Uint8Array | object>;

/** Writes real files, and reads the first few of them as the command line would. */
export function sourcesOf(files: Files, count = 1) {
  const folder = new Folder();
  for (const [name, content] of Object.entries(files)) folder.write(name, content);
  const chosen = Object.keys(files).slice(0, count);
  return readSources(
    chosen.map((name) => readSourceFile(name, folder.root)),
    findOnDisk(folder.root),
  );
}

interface Options extends ImportOptions {
  into?: Folder;
  count?: number;
}

/** Plans an import and applies it, unsaved. */
export async function imported(
  kind: string,
  files: Files,
  { into = emptyProject(), count, ...options }: Options = {},
) {
  const workspace = await open(into);
  const { project } = workspace;
  const sources = await sourcesOf(files, count);
  const planNow = () => planImport(project, project.settings.registry.get(kind)!, sources, options);
  const plan = planNow();
  workspace.transact('Import', (transaction) => applyImport(transaction, project, plan));
  const records = (name = kind): any[] =>
    project.catalog.all(name).map(({ value }) => {
      const { $editor: _, ...content } = value!;
      return content;
    });
  return {
    plan,
    workspace,
    again: planNow,
    records,
    record: (id: string, name = kind) => records(name).find((each) => each.id === id),
    ids: records().map(({ id }) => id),
    refusal: plan.refusal?.message,
  };
}
