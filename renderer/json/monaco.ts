import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import { MONOSPACE } from '../ui/theme';

export { monaco };

self.MonacoEnvironment = {
  getWorker: (_id, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

// Completion, hover and problems come from the descriptors. Monaco's own would follow a record's
// `$schema` line to wherever it points, and would know no ids.
jsonDefaults.setModeConfiguration({
  foldingRanges: true,
  selectionRanges: true,
  documentFormattingEdits: true,
});

// Monaco's own tokenizer arrives after the first text is shown, which then stays plain until the browser is idle.
monaco.languages.setMonarchTokensProvider('json', {
  tokenizer: {
    root: [
      [/"(?:[^"\\]|\\.)*"(?=\s*:)/, 'string.key'],
      [/"(?:[^"\\]|\\.)*"?/, 'string.value'],
      [/-?\d[\d.eE+-]*/, 'number'],
      [/true|false|null/, 'keyword'],
    ],
  },
});

monaco.editor.defineTheme('lorewright-light', { base: 'vs', inherit: true, rules: [], colors: {} });
monaco.editor.defineTheme('lorewright-dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: { 'editor.background': '#1b1e26' },
});

export const sharedOptions = {
  automaticLayout: true,
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  fontFamily: MONOSPACE,
  fontSize: 13,
  lineNumbersMinChars: 3,
  wordWrap: 'on',
  padding: { top: 10 },
  stickyScroll: { enabled: false },
  // A project's text stays text: no links to follow, and no prompt about its line separators.
  links: false,
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
  occurrencesHighlight: 'off',
} satisfies monaco.editor.IEditorOptions;
