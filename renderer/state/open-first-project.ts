import { messageOf } from '../../shared/base/failure';
import { callHost } from '../host/host';
import { useApp } from './app-state';
import { openProject, projectBeforeReload } from './open-project';

/** Opens the project that the window starts with, if there is one. It must need none of the screens' code. */
export async function openFirstProject(): Promise<void> {
  try {
    const host = await callHost('info', {});
    useApp.setState({ host });
    const folder = projectBeforeReload() ?? host.initialProject ?? host.recent[0]?.root;
    if (folder) await openProject(folder);
    else useApp.setState({ opening: false });
  } catch (error) {
    useApp.setState({ opening: false, refusal: messageOf(error) });
  }
}
