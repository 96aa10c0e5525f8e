import type { ExportRequest, ExportResult } from '../tools/export/request';
import { exportProject } from './export-project';
import { loadReadOnly } from './load-read-only';

/** Plain data, so that it can be handed to a worker. */
export interface ExportJob {
  root: string;
  request: ExportRequest;
  /** Files as the window has them, by path, for showing what saving and exporting would change. Null is deleted. */
  unsaved?: Record<string, string | null>;
}

/** Exports what is on disk, by the same path as the command line, so that the bytes are the same. */
export async function runExportJob({ root, request, unsaved = {} }: ExportJob): Promise<ExportResult[]> {
  const { project, files } = await loadReadOnly(root);
  const handles = new Map(Array.from(files, ([handle, { path }]) => [path, handle]));
  const drafts = Object.entries(request.mode === 'check' ? unsaved : {});
  project.update(
    new Map(
      drafts.map(([path, text]) => [handles.get(path) ?? path, text === null ? undefined : { path, text }]),
    ),
  );
  return exportProject(project, root, request);
}
