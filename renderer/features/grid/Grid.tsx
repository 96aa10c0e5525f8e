import { useCallback, useRef, type ReactElement, type ReactNode } from 'react';
import { Panel } from 'react-resizable-panels';
import type { Kind } from '../../../shared/core/project/kind';
import type { Handle } from '../../../shared/core/store/draft';
import { COLUMN, Divider, Split } from '../../ui/Split';
import { GridStatus } from './GridStatus';
import { GridTable } from './GridTable';
import { GridToolbar } from './GridToolbar';
import { MissingColumns } from './MissingColumns';
import { Overview } from './Overview';
import { useRowActions } from './use-row-actions';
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

const [WITH_OVERVIEW, ROWS_ALONE] = [['overview', 'rows'], ['rows']];

export function Grid({ kind, handle, tools, empty }: Props): ReactElement {
  const grid = useRef<HTMLDivElement>(null);
  const table = useTable(kind);
  const selection = useSelection(table, handle);
  const focusGrid = useCallback(() => grid.current?.focus({ preventScroll: true }), []);
  const actions = useRowActions(table, selection, focusGrid);
  const hasOverview = table.layout.chart !== undefined || table.layout.groups !== undefined;
  return (
    <>
      <GridToolbar table={table} selection={selection} focusGrid={focusGrid}>
        {tools}
      </GridToolbar>
      {table.total === 0 ? (
        empty
      ) : (
        <>
          <MissingColumns table={table} />
          <Split
            id="grid-overview"
            orientation="vertical"
            panelIds={hasOverview ? WITH_OVERVIEW : ROWS_ALONE}
          >
            {hasOverview && (
              <>
                <Panel id="overview" defaultSize="58%" minSize={150} style={COLUMN}>
                  <Overview table={table} open={handle} actions={actions} />
                </Panel>
                <Divider aria-label="Chart height" />
              </>
            )}
            <Panel id="rows" minSize={64} style={COLUMN}>
              <GridTable grid={grid} table={table} selection={selection} />
            </Panel>
          </Split>
          <GridStatus table={table} selection={selection} />
        </>
      )}
    </>
  );
}
