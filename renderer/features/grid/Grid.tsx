import { useCallback, useRef, type ReactElement, type ReactNode } from 'react';
import type { Kind } from '../../../shared/core/project/kind';
import type { Handle } from '../../../shared/core/store/draft';
import { GridStatus } from './GridStatus';
import { GridTable } from './GridTable';
import { GridToolbar } from './GridToolbar';
import { useSelection } from './use-selection';
import { useTable } from './use-table';

interface Props {
  kind: Kind;
  /** The open record, whose row holds the active cell. */
  handle: Handle | undefined;
  /** Buttons for the end of the toolbar. */
  tools: ReactNode;
  /** Stands in for the table while the kind has no records. */
  empty: ReactNode;
}

export function Grid({ kind, handle, tools, empty }: Props): ReactElement {
  const grid = useRef<HTMLDivElement>(null);
  const table = useTable(kind);
  const selection = useSelection(table, handle);
  const focusGrid = useCallback(() => grid.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <GridToolbar table={table} selection={selection} focusGrid={focusGrid}>
        {tools}
      </GridToolbar>
      {table.total === 0 ? (
        empty
      ) : (
        <>
          <GridTable grid={grid} table={table} selection={selection} />
          <GridStatus table={table} selection={selection} />
        </>
      )}
    </>
  );
}
