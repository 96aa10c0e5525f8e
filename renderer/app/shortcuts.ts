import { commandIds, commands } from '../../shared/host/commands';
import { isComposing } from '../ui/composing';
import { isMac } from '../ui/keys';
import { hasOwnUndo, runUnlessCovered } from './run-command';

const TAKES_TEXT = 'input, textarea, .monaco-editor *, [role="grid"]';

/** Goes by the letter on the key where it is a Latin one, and otherwise by the key's place. */
function keyName({ key, code }: KeyboardEvent): string {
  if (/^[a-z,]$/i.test(key)) return key.toUpperCase();
  return /^(Key|Digit)/.test(code) ? code.slice(-1) : key.replace('Arrow', '');
}

/** Whether Alt has been down since a zero, with which a character's code begins. */
let isInCharacterCode = false;

/** Whether a key is a step in typing a character, however much it looks like a shortcut. */
function typesCharacter(event: KeyboardEvent): boolean {
  const { key, code, altKey, target } = event;
  if (isComposing(event)) return true;
  // On a Mac, Option types characters and moves by words.
  if (isMac) return altKey && target instanceof Element && target.matches(TAKES_TEXT);
  isInCharacterCode = altKey && (key === '0' || (isInCharacterCode && /^\d$/.test(key)));
  // Without Num Lock, the digits of a code come as arrows.
  return isInCharacterCode || (altKey && code.startsWith('Numpad')) || event.getModifierState('AltGraph');
}

export function handleShortcut(event: KeyboardEvent): void {
  if (typesCharacter(event) || (isMac ? event.ctrlKey : event.metaKey)) return;
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'CmdOrCtrl',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  const keys = [...modifiers, keyName(event)].filter(Boolean).join('+');
  const id = commandIds.find((each) => commands[each].keys?.includes(keys));
  if (!id || ((id === 'undo' || id === 'redo') && hasOwnUndo(document.activeElement))) return;
  // This also keeps the key from macOS's menu bar, which acts on any that the page leaves alone.
  event.preventDefault();
  // A spreadsheet has its own meaning for keys such as Ctrl+D and F2.
  if (event.target instanceof Element && event.target.closest(`[data-own-keys~="${keys}"]`)) return;
  event.stopPropagation();
  runUnlessCovered(id);
}
