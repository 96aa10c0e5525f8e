import { useEffect, useState } from 'react';
import type { ExportRequest, ExportResult } from '../../../shared/tools/export/request';
import { Failure, messageOf } from '../../../shared/base/failure';
import type { Workspace } from '../../../shared/core/workspace/workspace';
import { callHost } from '../../host/host';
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
  const question = JSON.stringify(request && [request, workspace.documents.version]) as string | undefined;
  const [answer, setAnswer] = useState<{ question: string; plan: Plan }>();
  useEffect(() => {
    if (question === undefined) return undefined;
    let isCurrent = true;
    const [asked] = JSON.parse(question) as [ExportRequest];
    const ask = async (): Promise<void> => {
      const plan = await callHost('exportProject', {
        request: { ...asked, mode: 'check' },
        unsaved: unsavedTexts(workspace),
      }).then(
        (results): Plan => ({ state: 'ready', results }),
        (error: unknown): Plan => ({
          state: 'refused',
          failure: error instanceof Failure ? error : new Failure(messageOf(error)),
        }),
      );
      if (isCurrent) setAnswer({ question, plan });
    };
    const timer = setTimeout(() => void ask(), PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [question, workspace]);
  return answer && answer.question === question ? answer.plan : { state: 'working' };
}
