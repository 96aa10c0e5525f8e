import { messageOf } from '../../shared/base/failure';
import { builtInKinds } from '../../shared/game';
import { pluralize, quoted } from '../../shared/base/wording';
import { whenConflictsEnd } from '../../shared/core/workspace/outside-changes';
import { BackupKeeper, type BackupPort } from '../../shared/core/workspace/recovery';
import { Workspace } from '../../shared/core/workspace/workspace';
import { callHost, hostPort } from '../host/host';
import { notify, useApp, type OpenProject } from './app-state';
import { startNavigating, syncAddress } from './navigation';

const LAST_PROJECT = 'lorewright.project';

/** The project that this tab had open before a reload. */
export function projectBeforeReload(): string | undefined {
  const [host, root] = JSON.parse(sessionStorage.getItem(LAST_PROJECT) ?? '[]') as string[];
  return host === location.pathname ? root : undefined;
}

/** The notice goes when the last conflict does, unless another has taken its place. */
function askForChoice({ documents }: Workspace, what: string): void {
  notify('warning', `${what} changed on disk where you have edits. Choose which version to keep.`);
  const { notice } = useApp.getState();
  whenConflictsEnd(documents, () => {
    if (useApp.getState().notice === notice) useApp.setState({ notice: undefined });
  });
}

export async function refreshFromDisk(paths: string[] | null): Promise<void> {
  const { project, opening, connected } = useApp.getState();
  if (!project || opening || !connected) return;
  const { reloaded, merged, conflicts } = await project.workspace.refresh(paths ?? undefined);
  useApp.setState(({ looksAtDisk }) => ({ looksAtDisk: looksAtDisk + 1 }));
  const unit = project.workspace.project.settings.sources.length > 0 ? 'record' : 'file';
  if (conflicts > 0) askForChoice(project.workspace, pluralize(conflicts, unit));
  else if (merged > 0)
    notify('info', `Merged changes from disk into your edits of ${pluralize(merged, 'record')}.`);
  else if (reloaded > 0) notify('info', `Reloaded ${pluralize(reloaded, unit)} that changed on disk.`);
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

function keeperOf({ documents }: Workspace, port: BackupPort): BackupKeeper {
  return new BackupKeeper(documents, port, (error) =>
    useApp.setState({ backupError: error ? messageOf(error) : undefined }),
  );
}

/** Goes back to a project as the window still holds it, with its unsaved edits and its history. */
async function returnTo(project: OpenProject): Promise<void> {
  await callHost('openProject', { folder: project.root, rejoining: true });
  // What other windows have left since waits for a real opening, or it would be laid over these edits.
  const recover: BackupPort['recover'] = () => Promise.resolve({ backups: {}, waiting: 0 });
  const backups = keeperOf(project.workspace, { ...hostPort, recover });
  useApp.setState({ opening: false, project: { ...project, backups } });
  await backups.start();
  await refreshFromDisk(null);
}

/** What becomes of unsaved edits when their project is left. Kept ones come back when it is next opened. */
export type UnsavedWork = 'keep' | 'discard';

/** A project that fails to open costs nothing: the one before it comes back whole, whatever `work` says. */
export async function openProject(folder: string, work: UnsavedWork = 'keep'): Promise<void> {
  const previous = useApp.getState().project;
  // The host writes to whichever project is open, so a save must not straddle the switch.
  await previous?.workspace.settled();
  await previous?.backups.stop(work);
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
    const backups = keeperOf(workspace, hostPort);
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
      notify('info', `Recovered unsaved work in ${pluralize(restored.length, 'record')}.${more}`);
    // Changes reported while the project was still loading were not acted on.
    await refreshFromDisk(null);
  } catch (error) {
    if (previous && !useApp.getState().project) await returnTo(previous).catch(() => undefined);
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
