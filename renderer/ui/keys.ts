import { commands, type CommandId } from '../../shared/host/commands';
import { useApp } from '../state/app-state';

export const isMac = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A command's shortcut as people read it. A browser keeps Ctrl+N for itself. */
export function shortcutOf(id: CommandId): string | undefined {
  const usable = commands[id].keys?.find(
    (keys) => useApp.getState().host?.desktop === true || keys !== 'CmdOrCtrl+N',
  );
  return isMac
    ? usable?.replace('CmdOrCtrl', '⌘').replace('Alt', '⌥').replace('Shift', '⇧').replaceAll('+', '')
    : usable?.replace('CmdOrCtrl', 'Ctrl');
}

export function isGoToClick(event: { ctrlKey: boolean; metaKey: boolean }): boolean {
  return isMac ? event.metaKey : event.ctrlKey;
}
