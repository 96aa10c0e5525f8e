import type { Forecast } from '../../shared/core/workspace/save-preview';
import { useApp } from '../state/app-state';
import { forecast, isLinked } from '../state/before-saving';
import { useWorkspace } from '../state/live';
import { useAnswer, type Answer } from './use-answer';

/** What saving everything would do. The host patches and reads the game for it, so it waits for `delay` ms without an edit. */
export function useForecast(delay: number): Answer<Forecast> {
  const workspace = useWorkspace();
  const connected = useApp((state) => state.connected);
  const looks = useApp((state) => state.looksAtDisk);
  const isNeeded = connected && isLinked(workspace) && workspace.files.unsaved.size > 0;
  return useAnswer(
    isNeeded ? `${workspace.documents.version} ${looks}` : undefined,
    () => forecast(workspace),
    delay,
  );
}
