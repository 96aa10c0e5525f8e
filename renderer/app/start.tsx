import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import type { HostEvent } from '../../shared/host/calls';
import { switchProject } from '../features/projects/RecentProjects';
import { hasUnsavedWork, whenWorkIsSafe } from '../features/projects/UnsavedDialog';
import { callHost } from '../host/host';
import { reportError } from '../state/actions';
import { useApp } from '../state/app-state';
import { followAddress } from '../state/navigation';
import { refreshFromDisk, rejoin } from '../state/open-project';
import { dropRepeatedClicks } from '../ui/double-clicks';
import { App } from './App';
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

export function hearHost(event: HostEvent): void {
  handleHostEvent(event).catch(reportError);
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  if (!useApp.getState().host?.desktop && hasUnsavedWork()) event.preventDefault();
}

/** Draws the window and listens to it. `opened` settles once the first project is open, or has failed to. */
export async function startApp(opened: Promise<void>): Promise<void> {
  const root = document.getElementById('root');
  if (root)
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    );
  dropRepeatedClicks();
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
  addEventListener('beforeunload', askBeforeLeaving);
  await opened;
  const command = useApp.getState().host?.initialCommand;
  if (command) runUnlessCovered(command);
}
