import type { KeyboardEvent } from 'react';
import { spotAfter } from '../../../shared/tools/table/range';
import { clearRange, fillRange } from './edits';
import { ROW_HEIGHT } from './look';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

/** The editor's own shortcuts that mean something else in a spreadsheet. */
export const OWN_KEYS = 'CmdOrCtrl+D F2';

const END = Infinity;

/** Whether a key would put a character in a text box, or start composing one. */
export function isTyping(event: KeyboardEvent): boolean {
  const isCommand = event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph'));
  const isCharacterCode = event.altKey && event.code.startsWith('Numpad');
  return (
    !isCommand &&
    (/^.$/u.test(event.key) || isCharacterCode || event.key === 'Dead' || event.key === 'Process')
  );
}

/** What a key does while no cell is being edited, if it does anything. */
export function actionOfKey(
  event: KeyboardEvent,
  table: Table,
  { active, reach, range, select }: Selection,
  startEditing: () => void,
): (() => void) | undefined {
  const { key, shiftKey } = event;
  const isCommand = event.ctrlKey || event.metaKey;
  if (event.altKey) return event.code === 'ArrowDown' ? startEditing : undefined;
  const rowsAPage = Math.max(1, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT) - 2);
  const to = spotAfter(shiftKey ? reach : active, key, isCommand, rowsAPage);
  if (to) return () => (shiftKey ? select(active, to) : select(to));
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : event.code.replace('Key', '');
  if (isCommand && letter === 'A')
    return () => select({ row: 0, column: 0 }, { row: END, column: END }, 'stay');
  if (isCommand && letter === 'D') return () => fillRange(table, range);
  switch (key) {
    case ' ':
      if (isCommand) return () => select({ ...active, row: 0 }, { ...reach, row: END }, 'stay');
      return shiftKey
        ? () => select({ ...active, column: 0 }, { ...reach, column: END }, 'stay')
        : startEditing;
    case 'Tab': {
      // At either end of a row it leaves the grid, so that the keyboard is never trapped.
      const column = active.column + (shiftKey ? -1 : 1);
      return table.columns[column] && (() => select({ ...active, column }));
    }
    case 'Enter':
    case 'F2':
      return startEditing;
    case 'Escape':
      return () => select(active);
    case 'Delete':
    case 'Backspace':
      return () => clearRange(table, range);
    default:
      return undefined;
  }
}
