import { Box, useTheme } from '@mui/material';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Locator } from '../../shared/base/json/locate';
import type { Entry } from '../../shared/core/project/entry';
import { isEditable } from '../../shared/core/store/draft';
import { currentWorkspace, useApp } from '../state/app-state';
import { goToSource } from '../state/navigation';
import { isGoToClick } from '../ui/keys';
import { spotIn } from './assistance';
import { bindModel } from './bind-model';
import { monaco, sharedOptions } from './monaco';
import { referenceAt } from './spot';

type Editor = monaco.editor.IStandaloneCodeEditor;

function createEditor(container: HTMLElement): Editor {
  const editor = monaco.editor.create(container, {
    ...sharedOptions,
    model: null,
    ariaLabel: 'JSON of the record',
    quickSuggestions: { strings: true, other: true, comments: false },
    wordBasedSuggestions: 'off',
    suggest: { insertMode: 'replace' },
  });
  const { history } = currentWorkspace();
  editor.onDidBlurEditorText(() => history.endGesture());
  editor.onDidChangeCursorPosition(
    ({ reason }) => reason === monaco.editor.CursorChangeReason.Explicit && history.endGesture(),
  );
  editor.onMouseUp(({ event, target }) => {
    const model = editor.getModel();
    const spot = isGoToClick(event) && model && target.position ? spotIn(model, target.position) : undefined;
    const reference = spot && referenceAt(spot);
    if (reference) goToSource(reference);
  });
  return editor;
}

/** `takesFocus` is false where a form stands beside it, since a jump then goes to the form. */
export function JsonEditor({ entry, takesFocus }: { entry: Entry; takesFocus: boolean }): ReactElement {
  const { handle } = entry;
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const { mode } = useTheme().palette;
  const readOnly = !isEditable(entry.draft);
  const reveal = useApp((state) => (state.reveal?.handle === handle ? state.reveal : undefined));

  useEffect(() => monaco.editor.setTheme(`lorewright-${mode}`), [mode]);
  useEffect(() => {
    const created = container.current ? createEditor(container.current) : undefined;
    setEditor(created);
    return () => created?.dispose();
  }, []);
  useEffect(() => {
    if (!editor) return undefined;
    const model = bindModel(handle, (range) => {
      editor.revealRangeInCenterIfOutsideViewport(range);
      // While the keyboard is here, an edit from elsewhere is most likely an undo.
      if (editor.hasTextFocus() && !currentWorkspace().history.next('redo')?.diff.has(handle)) return;
      editor.setPosition(monaco.Range.getEndPosition(range));
    });
    editor.setModel(model);
    // Restoring a view is what makes Monaco colour the visible lines now, and not at the next idle moment.
    editor.restoreViewState(editor.saveViewState());
    return () => model.dispose();
  }, [editor, handle]);
  useEffect(() => editor?.updateOptions({ readOnly }), [editor, readOnly]);
  useEffect(() => {
    const text = editor?.getValue();
    if (!editor || !reveal?.focus || text === undefined) return;
    const { line, column } = reveal.position ?? new Locator(text).atPath(reveal.path);
    editor.setPosition({ lineNumber: line, column });
    editor.revealLineInCenterIfOutsideViewport(line);
    if (takesFocus) editor.focus();
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- a jump is answered once, and not again when the record breaks
  }, [editor, reveal]);

  return <Box ref={container} data-testid="json-editor" sx={{ flex: 1, minHeight: 0 }} />;
}
