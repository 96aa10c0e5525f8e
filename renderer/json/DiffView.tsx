import { Box, useTheme } from '@mui/material';
import { useEffect, useRef, type ReactElement } from 'react';
import { monaco, sharedOptions } from './monaco';

/** Two versions of a file, side by side and read-only. */
export function DiffView({ left, right }: { left: string; right: string }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  const { mode } = useTheme().palette;
  useEffect(() => monaco.editor.setTheme(`lorewright-${mode}`), [mode]);
  useEffect(() => {
    if (!container.current) return undefined;
    const editor = monaco.editor.createDiffEditor(container.current, {
      ...sharedOptions,
      readOnly: true,
      renderSideBySide: true,
      useInlineViewWhenSpaceIsLimited: false,
      renderOverviewRuler: false,
      renderGutterMenu: false,
    });
    const [original, modified] = [
      monaco.editor.createModel(left, 'json'),
      monaco.editor.createModel(right, 'json'),
    ];
    editor.setModel({ original, modified });
    editor.revealFirstDiff();
    return () => {
      editor.setModel(null);
      for (const part of [editor, original, modified]) part.dispose();
    };
  }, [left, right]);
  return (
    <Box ref={container} data-testid="diff-view" sx={{ height: '50vh', border: 1, borderColor: 'divider' }} />
  );
}
