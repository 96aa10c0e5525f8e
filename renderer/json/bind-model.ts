import { replacementBetween, retype, withLineFeeds } from '../../shared/base/json/retype';
import type { Handle } from '../../shared/core/store/draft';
import type { Problem } from '../../shared/core/problems/problem';
import { edit } from '../state/actions';
import { currentWorkspace } from '../state/app-state';
import { handleOfModel, rangeOf } from './assistance';
import { monaco } from './monaco';

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  advice: monaco.MarkerSeverity.Info,
};

function markerOf({
  severity,
  message,
  code,
  line,
  column,
  endLine,
  endColumn,
}: Problem): monaco.editor.IMarkerData {
  return {
    severity: SEVERITIES[severity],
    message,
    code,
    startLineNumber: line,
    startColumn: column,
    endLineNumber: endLine,
    endColumn,
  };
}

/**
 * Makes a model that is a view of one record. Every keystroke is a transaction at once, with no delay
 * in which a switch of record could send it elsewhere. Disposing of the model ends the binding.
 */
export function bindModel(
  handle: Handle,
  onOutsideEdit: (range: monaco.IRange) => void,
): monaco.editor.ITextModel {
  const { documents, project } = currentWorkspace();
  const textNow = (): string | undefined => documents.draftOf(handle)?.text;
  const model = monaco.editor.createModel(withLineFeeds(textNow() ?? ''), 'json');
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  handleOfModel.set(model, handle);
  let isFollowing = false;
  let marked: readonly Problem[] | undefined;

  const follow = (): void => {
    const text = textNow();
    if (text === undefined) return;
    const { start, end, text: inserted } = replacementBetween(model.getValue(), withLineFeeds(text));
    if (start < end || inserted !== '') {
      isFollowing = true;
      model.applyEdits([{ range: rangeOf(model, start, end), text: inserted }]);
      isFollowing = false;
      onOutsideEdit(rangeOf(model, start, start + inserted.length));
    }
    if (marked === project.problemsOf(handle)) return;
    marked = project.problemsOf(handle);
    monaco.editor.setModelMarkers(model, 'lorewright', marked.map(markerOf));
  };

  model.onDidChangeContent(() => {
    const entry = project.catalog.get(handle);
    if (isFollowing || !entry) return;
    edit(
      `Edit the JSON of ${entry.title}`,
      (transaction) => transaction.setText(handle, retype(entry.draft.text, model.getValue())),
      `json ${handle}`,
    );
  });
  model.onWillDispose(documents.subscribe(follow));
  follow();
  return model;
}
