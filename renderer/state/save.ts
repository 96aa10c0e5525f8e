import type { Handle } from '../../shared/core/store/draft';
import { pluralize } from '../../shared/base/wording';
import { reportError } from './actions';
import { currentWorkspace, notify, useApp, type Notice } from './app-state';
import { askBeforeSaving, isLinked } from './before-saving';

/** A save that has taken this long says that it is still waiting. */
const PATIENCE_MS = 1500;

let running = 0;
let lastReport: { notice?: Notice; written: number } = { written: 0 };

function reportSaved(justWritten: number, left: number): void {
  // A second press with nothing left to write must not take away the word that the first one worked.
  const isRepeat = justWritten === 0 && lastReport.notice && lastReport.notice === useApp.getState().notice;
  const written = isRepeat ? lastReport.written : justWritten;
  // Many linked records may share one file.
  const unit = isLinked(currentWorkspace()) ? 'record' : 'file';
  const rest =
    left > 0 ? ` ${pluralize(left, 'record has', 'records have')} edits that are still unsaved.` : '';
  notify('success', `${written > 0 ? `Saved ${pluralize(written, unit)}.` : 'Already saved.'}${rest}`);
  lastReport = { notice: useApp.getState().notice, written };
}

/** Returns whether everything asked for is now on disk. */
export async function save(handles?: readonly Handle[]): Promise<boolean> {
  const workspace = currentWorkspace();
  const { files } = workspace;
  const asking = askBeforeSaving(handles);
  if (asking && !(await asking)) return false;
  running++;
  const timer = setTimeout(() => useApp.setState({ isSaveLate: true }), PATIENCE_MS);
  try {
    // What was written is read from the disk versions, since typing and earlier saves change the unsaved count.
    const [before, [failure, ...others]] = await Promise.all([
      workspace
        .settled()
        .then(() => Array.from(files.unsaved, (handle) => ({ handle, was: files.savedOf(handle) }))),
      workspace.save(handles),
    ]);
    if (!failure) {
      reportSaved(
        before.filter(({ handle, was }) => files.savedOf(handle) !== was).length,
        files.unsaved.size,
      );
      return true;
    }
    const more = others.length > 0 ? ` ${pluralize(others.length, 'other file')} failed too.` : '';
    const retry = files.needsChoice(failure.handle)
      ? undefined
      : { label: 'Retry', run: () => void save(handles) };
    notify('error', `${failure.message}${more} Your edits are kept.`, retry);
  } catch (error) {
    reportError(error);
  } finally {
    clearTimeout(timer);
    if (--running === 0) useApp.setState({ isSaveLate: false });
  }
  return false;
}
