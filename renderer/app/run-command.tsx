import { project as settingsKind } from '../../schemas/settings/project';
import { recordRename } from '../../shared/core/editing/rename';
import type { CommandId } from '../../shared/host/commands';
import type { Entry } from '../../shared/core/project/entry';
import { isSourceStandIn } from '../../shared/core/project/linked';
import { viewsOf } from '../features';
import { ExportDialog } from '../features/export/ExportDialog';
import { NewProjectDialog } from '../features/projects/NewProjectDialog';
import { OpenGameDialog } from '../features/projects/OpenGameDialog';
import { chooseProject, RecentDialog } from '../features/projects/RecentProjects';
import { DeleteDialog } from '../features/records/DeleteDialog';
import { NewRecordDialog } from '../features/records/NewRecordDialog';
import { RenameDialog } from '../dialogs/RenameDialog';
import { RenameTermDialog } from '../dialogs/RenameTermDialog';
import { showRecord } from '../features/records/show-record';
import { redo, reportError, revert, undo } from '../state/actions';
import { currentWorkspace, openDialog, useApp } from '../state/app-state';
import { goToKind } from '../state/navigation';
import { save } from '../state/save';
import { setThemeMode } from '../ui/theme';
import { Palette } from './Palette';

function openEntry(): Entry | undefined {
  const { route, project } = useApp.getState();
  return route.type === 'records' && route.handle !== undefined
    ? project?.workspace.project.catalog.get(route.handle)
    : undefined;
}

/** The settings can be edited and saved like a record, but not copied, renamed or deleted. */
function onRecord(run: (entry: Entry) => void): () => void {
  return () => {
    const entry = openEntry();
    if (entry && entry.kind.name !== settingsKind.name && !isSourceStandIn(entry)) run(entry);
  };
}

/** Ids and field names are handed over when their box is left, which a shortcut must not skip. */
function commitTyping(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || focused.dataset.commitsOnBlur === undefined) return;
  focused.blur();
  // A form's picker keeps the keyboard, as its other boxes do.
  if (focused.matches('[data-path] .lw-picker input')) focused.focus();
}

/** Search boxes and dialogs hold no content, so their text has the browser's own undo. */
export function hasOwnUndo(element: Element | null): boolean {
  const isTextBox = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  return (
    isTextBox && element.closest('[role="dialog"], [type="search"], [data-own-undo], .find-widget') !== null
  );
}

const handlers: Record<CommandId, () => unknown> = {
  newRecord() {
    const { route } = useApp.getState();
    const kindName = route.type === 'records' ? route.kind : undefined;
    const { NewDialog } = viewsOf(kindName ?? '');
    openDialog(NewDialog ? <NewDialog /> : <NewRecordDialog kindName={kindName} />);
  },
  duplicate: onRecord((entry) => openDialog(<NewRecordDialog kindName={entry.kind.name} original={entry} />)),
  delete: onRecord((entry) => openDialog(<DeleteDialog handle={entry.handle} />)),
  rename: onRecord(({ handle }) => openDialog(<RenameDialog handle={handle} plan={recordRename} />)),
  renameTerm: () => openDialog(<RenameTermDialog />),
  save() {
    const entry = openEntry();
    // With the open record already saved, or none open, Save means whatever is left.
    return save(entry && currentWorkspace().files.unsaved.has(entry.handle) ? [entry.handle] : undefined);
  },
  saveAll: () => save(),
  revert() {
    const entry = openEntry();
    if (entry) revert(entry.handle);
  },
  export: () => openDialog(<ExportDialog />),
  newProject: () => openDialog(<NewProjectDialog />),
  openProject: chooseProject,
  openGame: () => openDialog(<OpenGameDialog />),
  recentProjects: () => openDialog(<RecentDialog />),
  undo: () => (hasOwnUndo(document.activeElement) ? document.execCommand('undo') : undo()),
  redo: () => (hasOwnUndo(document.activeElement) ? document.execCommand('redo') : redo()),
  showForm: () => showRecord('form'),
  showJson: () => showRecord('json'),
  showBoth: () => showRecord('both'),
  themeSystem: () => setThemeMode('system'),
  themeLight: () => setThemeMode('light'),
  themeDark: () => setThemeMode('dark'),
  quickOpen: () => openDialog(<Palette key="records" start="" run={runCommand} />),
  palette: () => openDialog(<Palette key="commands" start=">" run={runCommand} />),
  settings: () => goToKind(settingsKind.name),
  back: () => history.back(),
  forward: () => history.forward(),
};

const NEEDS_NO_PROJECT = new Set<CommandId>([
  'newProject',
  'openProject',
  'openGame',
  'recentProjects',
  'themeSystem',
  'themeLight',
  'themeDark',
]);

/** These read the records, or take the box away without its ever losing the focus. */
const ENDS_TYPING = new Set<CommandId>([
  'save',
  'saveAll',
  'showForm',
  'showJson',
  'showBoth',
  'settings',
  'back',
  'forward',
]);

export function runCommand(id: CommandId): void {
  if (ENDS_TYPING.has(id)) commitTyping();
  if (useApp.getState().project ?? NEEDS_NO_PROJECT.has(id))
    Promise.resolve(handlers[id]()).catch(reportError);
}

const OVER_A_DIALOG = new Set<CommandId>(['themeSystem', 'themeLight', 'themeDark']);

/** For a shortcut or the application menu, which an open dialog does not shut out by itself. */
export function runUnlessCovered(id: CommandId): void {
  const isTextUndo = (id === 'undo' || id === 'redo') && hasOwnUndo(document.activeElement);
  const isCovered =
    useApp.getState().dialog !== undefined || document.querySelector('.MuiDialog-root') !== null;
  // The palette may replace itself, but never a dialog that holds what was typed.
  const swapsPalette = (id === 'quickOpen' || id === 'palette') && useApp.getState().dialog?.type === Palette;
  if (!isCovered || swapsPalette || OVER_A_DIALOG.has(id) || isTextUndo) runCommand(id);
}
