import type { ExportRequest, ExportResult } from '../../../shared/tools/export/request';
import { Failure, messageOf } from '../../../shared/base/failure';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { callHost } from '../../host/host';
import { useAnswer } from '../../linked/use-answer';
import { useWorkspace } from '../../state/live';

const PAUSE_MS = 200;

export type Plan =
  | { state: 'working' }
  | { state: 'ready'; results: ExportResult[] }
  | { state: 'refused'; failure: Failure };

function unsavedTexts({ files, documents }: Workspace): Record<string, string | null> {
  const handles = [...files.unsaved];
  const vacated = handles
    .flatMap((handle) => files.savedOf(handle) ?? [])
    .map(({ path }): [string, null] => [path, null]);
  const written = handles
    .flatMap((handle) => documents.draftOf(handle) ?? [])
    .map(({ path, text }): [string, string] => [path, text]);
  return Object.fromEntries<string | null>([...vacated, ...written]);
}

/** What an export would change, unsaved edits included. It writes nothing. */
export function useExportPlan(request: Omit<ExportRequest, 'mode'> | undefined): Plan {
  const workspace = useWorkspace();
  const { value, isCurrent } = useAnswer(
    request && JSON.stringify([request, workspace.documents.version]),
    () =>
      callHost('exportProject', {
        request: { ...request, mode: 'check' },
        unsaved: unsavedTexts(workspace),
      }).then(
        (results): Plan => ({ state: 'ready', results }),
        (error: unknown): Plan => ({
          state: 'refused',
          failure: error instanceof Failure ? error : new Failure(messageOf(error)),
        }),
      ),
    PAUSE_MS,
  );
  return value && isCurrent ? value : { state: 'working' };
}
