import { messageOf } from '../../shared/failure';
import { builtInKinds } from '../../shared/kinds';
import { counted, quoted } from '../../shared/wording';
import { BackupKeeper } from '../../shared/workspace/recovery';
import { Workspace } from '../../shared/workspace/workspace';
import { callHost, hostPort } from '../host/host';
import { notify, useApp } from './app-state';
import { startNavigating, syncAddress } from './navigation';

const LAST_PROJECT = 'lorewright.project';

/** The project that this tab had open before a reload. */
export function projectBeforeReload(): string | undefined {
  const [host, root] = JSON.parse(sessionStorage.getItem(LAST_PROJECT) ?? '[]') as string[];
  return host === location.pathname ? root : undefined;
}

export async function refreshFromDisk(paths: string[] | null): Promise<void> {
  const { project, opening, connected } = useApp.getState();
  if (!project || opening || !connected) return;
  const { reloaded, merged, conflicts } = await project.workspace.refresh(paths ?? undefined);
  if (conflicts > 0)
    notify(
      'warning',
      `${counted(conflicts, 'file')} changed on disk where you have edits. Choose which version to keep.`,
    );
  else if (merged > 0)
    notify('info', `Merged changes from disk into your edits of ${counted(merged, 'record')}.`);
  else if (reloaded > 0) notify('info', `Reloaded ${counted(reloaded, 'file')} that changed on disk.`);
}

function followTitle(workspace: Workspace, root: string): void {
  let wasUnsaved: boolean | undefined;
  const update = (): void => {
    const unsaved = workspace.files.unsaved.size > 0;
    const title = `${unsaved ? '● ' : ''}${workspace.project.name ?? root.split(/[\\/]/).at(-1)} – Lorewright`;
    if (title !== document.title) document.title = title;
    if (unsaved !== wasUnsaved) callHost('setUnsaved', { unsaved }).catch(() => undefined);
    wasUnsaved = unsaved;
  };
  update();
  workspace.documents.subscribe(update);
}

/** Work left unsaved in the project that was open stays in its backups, unless the caller discarded it. */
export async function openProject(folder: string): Promise<void> {
  const previous = useApp.getState().project;
  // The host writes to whichever project is open, so a save must not straddle the switch.
  await previous?.workspace.settled();
  await previous?.backups.stop('keep');
  useApp.setState({
    opening: true,
    project: undefined,
    dialog: undefined,
    notice: undefined,
    refusal: undefined,
  });
  try {
    const { root, exportFolder } = await callHost('openProject', { folder });
    const workspace = await Workspace.open(hostPort, builtInKinds);
    const backups = new BackupKeeper(workspace.documents, hostPort, (error) =>
      useApp.setState({ backupError: error ? messageOf(error) : undefined }),
    );
    const { restored, waiting } = await backups.start();
    if (previous) history.replaceState(null, '', '#/');
    sessionStorage.setItem(LAST_PROJECT, JSON.stringify([location.pathname, root]));
    useApp.setState({ opening: false, project: { root, workspace, backups, exportFolder } });
    startNavigating();
    workspace.documents.subscribe(syncAddress);
    followTitle(workspace, root);
    const more =
      waiting > 0
        ? ' Another window left edits to the same files; they come back the next time you open the project.'
        : '';
    if (restored.length > 0)
      notify('info', `Recovered unsaved work in ${counted(restored.length, 'record')}.${more}`);
    // Changes reported while the project was still loading were not acted on.
    await refreshFromDisk(null);
  } catch (error) {
    if (previous && previous.root !== folder) await openProject(previous.root);
    if (useApp.getState().project) notify('error', messageOf(error));
    else
      useApp.setState({ opening: false, refusal: `Could not open ${quoted(folder)}. ${messageOf(error)}` });
  }
}

/** The server knows nothing of a window that has been away, so it is told everything again. */
export async function rejoin(): Promise<void> {
  const { project } = useApp.getState();
  if (project) await callHost('openProject', { folder: project.root, rejoining: true });
  useApp.setState({ connected: true });
  await project?.backups.resend();
  await refreshFromDisk(null);
}
