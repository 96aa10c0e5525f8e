import { labelAt } from '../../schemas/fields/walk';
import type { Path } from '../../schemas/base/json-value';
import { GRID_VIEWS } from '../../schemas/settings/grid-views';
import { SETTINGS_FILE } from '../../schemas/settings/project';
import { applyQuickFix, quickFixLabel } from '../../shared/core/editing/quick-fix';
import { messageOf } from '../../shared/base/failure';
import { parseJson } from '../../shared/base/json/parse';
import { differences } from '../../shared/base/json/patch';
import { dropsOf } from '../../shared/core/project/drops';
import { shownTitle } from '../../shared/core/project/shown-title';
import type { Diff, Handle } from '../../shared/core/store/draft';
import type { Direction } from '../../shared/core/store/history';
import type { Transaction } from '../../shared/core/store/transaction';
import type { QuickFix, Problem } from '../../shared/core/problems/problem';
import { currentWorkspace, notify, useApp, type Notice } from './app-state';
import { goToRecord } from './navigation';

export function reportError(error: unknown): void {
  notify('error', messageOf(error));
}

/** Makes one labelled undo step. A refusal is shown to the user, and gives undefined. */
export function edit<Result>(
  label: string,
  change: (transaction: Transaction) => Result,
  gesture?: string,
): Result | undefined {
  try {
    return currentWorkspace().transact(label, change, gesture);
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** Such as "Base power of Fire Imp", for undo labels. */
export function fieldName(handle: Handle, path: Path): string {
  const { project } = currentWorkspace();
  const entry = project.catalog.get(handle);
  return entry ? `${labelAt(entry.kind.field, entry.value, path)} of ${shownTitle(project, entry)}` : '';
}

export function quickFix(problem: Problem, how: QuickFix): void {
  const created = edit(quickFixLabel(how), (transaction) =>
    applyQuickFix(transaction, currentWorkspace().project, problem, how),
  );
  if (created !== undefined) goToRecord(created);
}

export function revert(handle: Handle): void {
  const workspace = currentWorkspace();
  workspace.revert(handle);
  if (workspace.documents.hasEdits(handle))
    notify(
      'info',
      'This record still uses a name that was changed elsewhere. Revert the renamed record too.',
    );
}

/** Whether a step changed only other records' drops of the open one, whose page shows them. */
function changesDropsOf(open: Handle | undefined, diff: Diff): boolean {
  const { catalog } = currentWorkspace().project;
  const item = open === undefined || diff.has(open) ? undefined : catalog.get(open);
  return [...diff.keys()].every((handle) => {
    const source = catalog.get(handle);
    return source && dropsOf(source).some(({ itemId }) => itemId === item?.id);
  });
}

/** Shows the first field that a step changed. Returns false where it stays on a page that may show it already. */
function revealChange(diff: Diff): boolean {
  const { route } = useApp.getState();
  if (route.type === 'page' || changesDropsOf(route.handle, diff)) return false;
  const survivors = [...diff].filter(([, { after }]) => after);
  const [handle, change] = survivors.find(([each]) => each === route.handle) ?? survivors[0] ?? [];
  if (handle === undefined || !change) return false;
  const [before, after] = [change.before, change.after].map((draft) => parseJson(draft?.text ?? '').value);
  const path = before === undefined || after === undefined ? undefined : differences(before, after)[0]?.path;
  // A view is saved from the grid, and its menu is where the change shows.
  const isView = change.after?.path === SETTINGS_FILE && path?.[0] === GRID_VIEWS;
  if (!isView || handle === route.handle) goToRecord(handle, path, false);
  return true;
}

/** Offers an action on the history's next step, and withdraws the offer once another step is next. */
export function offerForStep(direction: Direction, notice: Required<Notice>): void {
  const { history, documents } = currentWorkspace();
  const step = history.next(direction);
  useApp.setState({ notice });
  const unsubscribe = documents.subscribe(() => {
    if (history.next(direction) === step) return;
    unsubscribe();
    if (useApp.getState().notice === notice) useApp.setState({ notice: undefined });
  });
}

function undoOrRedo(direction: Direction): void {
  const workspace = currentWorkspace();
  const result = workspace[direction]();
  if (result.outcome === 'done') {
    const isShown = revealChange(result.diff);
    const [handle] = [...result.diff].find(([, { after }]) => after) ?? [];
    const show =
      !isShown && handle !== undefined ? { label: 'Show', run: () => goToRecord(handle) } : undefined;
    notify('info', `${direction === 'undo' ? 'Undid' : 'Redid'}: ${result.label}`, show);
  } else if (result.outcome === 'blocked') {
    const message = `Cannot ${direction} “${result.label}”: someone else has since changed the same part of ${result.file}.`;
    const action = { label: 'Skip this step', run: () => workspace.skip(direction) };
    offerForStep(direction, { severity: 'warning', message, action });
  }
}

export const undo = (): void => undoOrRedo('undo');
export const redo = (): void => undoOrRedo('redo');
