import { commands, type CommandId } from '../../shared/host/commands';
import { useApp } from '../state/app-state';

export const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** `CmdOrCtrl+D` as this system writes it. */
export function keysInWords(keys: string): string {
  return isMac
    ? keys.replace('CmdOrCtrl', '⌘').replace('Alt', '⌥').replace('Shift', '⇧').replaceAll('+', '')
    : keys.replace('CmdOrCtrl', 'Ctrl');
}

/** A command's shortcut as people read it. A browser keeps Ctrl+N for itself. */
export function shortcutOf(id: CommandId): string | undefined {
  const usable = commands[id].keys?.find(
    (keys) => useApp.getState().host?.desktop === true || keys !== 'CmdOrCtrl+N',
  );
  return usable && keysInWords(usable);
}

export function isGoToClick(event: { ctrlKey: boolean; metaKey: boolean }): boolean {
  return isMac ? event.metaKey : event.ctrlKey;
}
