import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { Path } from '../../schemas/base/json-value';
import type { HostInfo } from '../../shared/host/calls';
import type { Handle } from '../../shared/core/store/draft';
import type { BackupKeeper } from '../../shared/core/workspace/recovery';
import type { Workspace } from '../../shared/core/workspace/workspace';

export interface OpenProject {
  root: string;
  workspace: Workspace;
  backups: BackupKeeper;
  exportFolder: string;
}

export type Route =
  /** `id` is what the address says, which matters while no record answers to it. */
  | { type: 'records'; kind: string; handle?: Handle; id?: string }
  | { type: 'page'; page: string; argument?: string };

/** `workbench` falls back to the form for a kind that has none. */
export type View = 'workbench' | 'form' | 'json' | 'both';

export interface Notice {
  severity: 'success' | 'info' | 'warning' | 'error';
  message: string;
  action?: { label: string; run: () => void };
}

/** A request to bring a field into sight. Each is a new object, so that the same field can be asked for twice. */
export interface Reveal {
  handle: Handle;
  path: Path;
  /** Whether the keyboard moves there too. */
  focus: boolean;
  /** A workbench that lacks the field offers its own first box, in place of giving way to the form. */
  orFirstBox?: boolean;
  position?: { line: number; column: number };
}

export interface AppState {
  host?: HostInfo;
  opening: boolean;
  project?: OpenProject;
  /** Why the last attempt to open a project failed. */
  refusal?: string;
  route: Route;
  view: View;
  /** The record that is shown as text because it could not be read, whatever the view. */
  repairing?: Handle;
  reveal?: Reveal;
  dialog?: ReactElement;
  notice?: Notice;
  connected: boolean;
  /** Rises whenever the disk has been read again, for what shows more of it than the records hold. */
  looksAtDisk: number;
  backupError?: string;
  /** Whether a save has been waiting for long enough to be worth a word. */
  isSaveLate?: boolean;
}

const VIEW_KEY = 'lorewright.view';
const storedView = (['form', 'json', 'both'] as const).find(
  (view) => view === localStorage.getItem(VIEW_KEY),
);

export const useApp = create<AppState>(() => ({
  opening: true,
  route: { type: 'records', kind: '' },
  view: storedView ?? 'workbench',
  connected: true,
  looksAtDisk: 0,
}));

/** For event handlers. Components use the hooks in `./live`, which also follow changes. */
export function currentWorkspace(): Workspace {
  const { project } = useApp.getState();
  if (!project) throw new Error('No project is open.');
  return project.workspace;
}

export function setView(view: View): void {
  localStorage.setItem(VIEW_KEY, view);
  useApp.setState({ view, repairing: undefined });
}

export function openDialog(dialog: ReactElement): void {
  useApp.setState({ dialog });
}

export function closeDialog(): void {
  useApp.setState({ dialog: undefined });
}

export function notify(severity: Notice['severity'], message: string, action?: Notice['action']): void {
  useApp.setState({ notice: { severity, message, action } });
}
