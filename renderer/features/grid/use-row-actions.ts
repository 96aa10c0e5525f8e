import { useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Entry } from '../../../shared/core/project/entry';
import type { Handle } from '../../../shared/core/store/draft';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

/** What the chart and the groups do to the grid. It stays the same object, so it never draws them again. */
export interface RowActions {
  /** Leaves only these rows in the grid, and selects them. With none, every row comes back. */
  pick: (entries: readonly Entry[]) => void;
  /** Opens a record, with the active cell in a column if the grid shows it. */
  open: (entry: Entry, column?: string) => void;
  focusGrid: () => void;
}

/** A selection that waits for the rows that it is made in. */
type Wanted = 'every row' | { handle: Handle; column?: string };

export function useRowActions(table: Table, selection: Selection, focusGrid: () => void): RowActions {
  const [wanted, setWanted] = useState<{ cells: Wanted }>();
  const latest = useRef(table);
  useLayoutEffect(() => {
    latest.current = table;
  });
  const select = useEffectEvent((cells: Wanted) => {
    if (cells === 'every row')
      return selection.select({ row: 0, column: 0 }, { row: Infinity, column: Infinity }, 'stay');
    const row = table.rows.indexOf(cells.handle);
    const column = table.columns.findIndex(({ key }) => key === cells.column);
    if (row >= 0) selection.select({ row, column: column < 0 ? selection.active.column : column });
  });
  useEffect(() => wanted && select(wanted.cells), [wanted]);
  return useMemo(
    () => ({
      pick(entries) {
        const { filters, setFilters } = latest.current;
        const picked = entries.length > 0 ? new Set(entries.map(({ handle }) => handle)) : undefined;
        if (picked ?? filters.picked) setFilters({ ...filters, picked });
        if (picked) setWanted({ cells: 'every row' });
      },
      open({ handle }, column) {
        const { filters, setFilters } = latest.current;
        if (filters.picked?.has(handle) === false) setFilters({ ...filters, picked: undefined });
        setWanted({ cells: { handle, column } });
      },
      focusGrid,
    }),
    [focusGrid],
  );
}
