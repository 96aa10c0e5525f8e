import { commandIds, commands } from '../../shared/host/commands';
import { isMac } from '../ui/keys';
import { hasOwnUndo, runUnlessCovered } from './run-command';

/** Goes by the letter on the key where it is a Latin one, and otherwise by the key's place. */
function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z,]$/i.test(key)) return key.toUpperCase();
  return /^(Key|Digit)/.test(code) ? code.slice(-1) : key.replace('Arrow', '');
}

export function handleShortcut(event: KeyboardEvent): void {
  if (event.isComposing || (isMac ? event.ctrlKey : event.metaKey)) return;
  const isTyping =
    event.target instanceof Element && event.target.matches('input, textarea, .monaco-editor *');
  // On a Mac, Option types characters and moves by words.
  if (isMac && event.altKey && isTyping) return;
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  const keys = [...modifiers, keyName(event)].filter(Boolean).join('+');
  const id = commandIds.find((each) => commands[each].keys?.includes(keys));
  if (!id || ((id === 'undo' || id === 'redo') && hasOwnUndo(document.activeElement))) return;
  // A spreadsheet has its own meaning for keys such as Ctrl+D and F2.
  if (event.target instanceof Element && event.target.closest(`[data-own-keys~="${keys}"]`)) return;
  event.preventDefault();
  event.stopPropagation();
  runUnlessCovered(id);
}
