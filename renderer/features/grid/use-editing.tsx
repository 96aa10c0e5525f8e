import { useState, type ReactElement, type RefObject } from 'react';
import { flushSync } from 'react-dom';
import { recordRename } from '../../../shared/core/editing/rename';
import type { Entry } from '../../../shared/core/project/entry';
import type { Handle } from '../../../shared/core/store/draft';
import { cellValue, type Column } from '../../../shared/tools/table';
import { idInCell } from '../../../shared/tools/table/cells';
import { spotAfter, type CellPosition } from '../../../shared/tools/table/range';
import { isIdColumn } from '../../../shared/tools/table/range-edits';
import { currentWorkspace, notify, openDialog } from '../../state/app-state';
import { RenameDialog } from '../../dialogs/RenameDialog';
import { CellEditor, type EditMode } from './CellEditor';
import { applyEdits } from './edits';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

export interface Editing {
  /** Belongs in the active cell. */
  editor: ReactElement | undefined;
  /** Amending a checkbox ticks it. */
  start: (mode: EditMode, spot?: CellPosition) => void;
}

function write(entry: Entry, column: Column, text: string): void {
  if (isIdColumn(column))
    openDialog(<RenameDialog handle={entry.handle} plan={recordRename} proposed={idInCell(text)} />);
  else
    applyEdits(`Change ${column.header} of ${entry.title}`, entry.kind, [
      { record: entry, cells: [{ column, text }] },
    ]);
}

export function useEditing(
  grid: RefObject<HTMLElement | null>,
  table: Table,
  { active, select }: Selection,
): Editing {
  const [editing, setEditing] = useState<{ handle: Handle; key: string; mode: EditMode }>();
  const cellAt = (spot: CellPosition): { entry?: Entry; column?: Column } => ({
    entry: currentWorkspace().project.catalog.get(table.rows[spot.row] ?? ''),
    column: table.columns[spot.column],
  });

  const start: Editing['start'] = (mode, spot = active) => {
    const { entry, column } = cellAt(spot);
    if (!entry || !column) return;
    if (column.figure) return notify('info', `${column.header} is worked out, and cannot be typed in.`);
    if (entry.link?.faults?.[0]) return notify('info', entry.link.faults[0].message);
    if (!entry.value)
      return notify('warning', `Repair the JSON of ${entry.draft.path} first. The List view shows it.`);
    const value = cellValue(column, entry.value) ?? column.field.fallback;
    if (column.field.type === 'boolean' && mode === 'amending')
      return write(entry, column, String(value !== true));
    // The box has to have the focus before this keystroke ends, so that the character lands in it.
    flushSync(() => {
      select(spot);
      setEditing({ handle: entry.handle, key: column.key, mode });
    });
  };

  const { entry, column } = cellAt(active);
  if (!editing) return { start, editor: undefined };
  if (entry?.handle !== editing.handle || column?.key !== editing.key) {
    setEditing(undefined);
    return { start, editor: undefined };
  }
  const end = (text: string | undefined, move?: string): void => {
    const focusGrid = (): void => grid.current?.focus({ preventScroll: true });
    // A box that has lost the focus calls it back only if nothing else takes it, as when Save commits the text.
    if (grid.current?.contains(document.activeElement)) focusGrid();
    else setTimeout(() => document.activeElement === document.body && focusGrid());
    setEditing(undefined);
    const current = cellAt(active).entry;
    if (text !== undefined && current) write(current, column, text);
    const next = move === undefined ? undefined : spotAfter(active, move, false, 1);
    if (next) select(next);
  };
  return { start, editor: <CellEditor entry={entry} column={column} mode={editing.mode} onEnd={end} /> };
}
