import { messageOf } from '../../shared/base/failure';
import type { HostEvent } from '../../shared/host/calls';
import { switchProject } from '../features/projects/RecentProjects';
import { hasUnsavedWork, whenWorkIsSafe } from '../features/projects/UnsavedDialog';
import { bridge, callHost } from '../host/host';
import { reportError } from '../state/actions';
import { useApp } from '../state/app-state';
import { followAddress } from '../state/navigation';
import { openProject, projectBeforeReload, refreshFromDisk, rejoin } from '../state/open-project';
import { runUnlessCovered } from './run-command';
import { handleShortcut } from './shortcuts';

async function handleHostEvent(event: HostEvent): Promise<void> {
  switch (event.type) {
    case 'files-changed':
      return refreshFromDisk(event.paths);
    case 'command':
      return runUnlessCovered(event.id);
    case 'open-project':
      return event.folder === useApp.getState().project?.root ? undefined : switchProject(event.folder);
    case 'close-requested':
      return whenWorkIsSafe('closing', async (work) => {
        await useApp.getState().project?.backups.stop(work);
        await callHost('closeWindow', {});
      });
    case 'connection':
      return event.connected ? rejoin() : useApp.setState({ connected: false });
  }
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (hasUnsavedWork()) event.preventDefault();
}

export async function startApp(): Promise<void> {
  bridge.listen((event) => void handleHostEvent(event).catch(reportError));
  // Capturing puts the one history ahead of Monaco's and the browser's own.
  addEventListener('keydown', handleShortcut, { capture: true });
  addEventListener('popstate', followAddress);
  // Network drives and full watch tables report nothing, so coming back to the window looks again.
  addEventListener('focus', () => void refreshFromDisk(null).catch(reportError));
  // A file dropped beside its target would replace the page.
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  try {
    const host = await callHost('info', {});
    useApp.setState({ host });
    if (!host.desktop) addEventListener('beforeunload', askBeforeLeaving);
    const folder = projectBeforeReload() ?? host.initialProject ?? host.recent[0]?.root;
    if (folder) await openProject(folder);
    else useApp.setState({ opening: false });
    if (host.initialCommand) runUnlessCovered(host.initialCommand);
  } catch (error) {
    useApp.setState({ opening: false, refusal: messageOf(error) });
  }
}
