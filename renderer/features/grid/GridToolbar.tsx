import CalculateIcon from '@mui/icons-material/CalculateOutlined';
import FilterListIcon from '@mui/icons-material/FilterList';
import InsertChartIcon from '@mui/icons-material/InsertChartOutlined';
import ReportIcon from '@mui/icons-material/ReportOutlined';
import SegmentIcon from '@mui/icons-material/Segment';
import SwapVertIcon from '@mui/icons-material/SwapVert';
import VerticalAlignBottomIcon from '@mui/icons-material/VerticalAlignBottom';
import ViewListIcon from '@mui/icons-material/ViewListOutlined';
import { Box, Button, Stack, TextField, ToggleButton } from '@mui/material';
import { memo, useLayoutEffect, useRef, type ReactElement, type ReactNode, type RefObject } from 'react';
import type { Column } from '../../../shared/tools/table';
import type { CellRange } from '../../../shared/tools/table/range';
import { noun } from '../../../shared/base/wording';
import { notify, openDialog } from '../../state/app-state';
import { keysInWords } from '../../ui/keys';
import { ToolButton } from '../../ui/ToolButton';
import { BulkDialog } from './BulkDialog';
import { ColumnMenu } from './ColumnMenu';
import { editableIn, fillRange } from './edits';
import { changeLayout, cycleSort } from '../../state/grid-layout';
import { firstChart, firstGroups } from './column-choices';
import { ViewMenu } from './ViewMenu';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

interface Props {
  table: Table;
  selection: Selection;
  focusGrid: () => void;
  children: ReactNode;
}

function Toggle({
  label,
  on,
  onChange,
  children,
}: {
  label: string;
  on: boolean;
  onChange: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <ToggleButton
      value={label}
      color="primary"
      aria-label={label}
      title={label}
      selected={on}
      onChange={onChange}
      sx={{ p: '5px', border: 0 }}
    >
      {children}
    </ToggleButton>
  );
}

const ViewTools = memo(function ViewTools({
  table,
  range,
  focusGrid,
}: Pick<Props, 'table' | 'focusGrid'> & { range: RefObject<CellRange> }): ReactElement {
  const { kind, layout, filters, setFilters } = table;
  const selectedColumns = (): Column[] => table.columns.slice(range.current.left, range.current.right + 1);
  return (
    <>
      <Button
        variant="outlined"
        startIcon={<ViewListIcon />}
        aria-label="Show as a list"
        title="Back to the list, with the selected record open"
        onClick={() => changeLayout(kind.name, { view: 'list' })}
      >
        List
      </Button>
      <TextField
        type="search"
        placeholder="Search"
        value={filters.query}
        data-own-undo=""
        onChange={({ target }) => setFilters({ ...filters, query: target.value })}
        onKeyDown={({ key }) => (key === 'Enter' || key === 'ArrowDown') && focusGrid()}
        sx={{ flex: '1 1 90px', maxWidth: 200, mx: 0.5 }}
        slotProps={{
          htmlInput: { 'aria-label': `Search ${noun(kind.plural)}`, style: { padding: '6px 8px' } },
        }}
      />
      <Toggle
        label="Filter by column"
        on={filters.columns !== undefined}
        onChange={() => setFilters({ ...filters, columns: filters.columns ? undefined : {} })}
      >
        <FilterListIcon />
      </Toggle>
      <Toggle
        label="Only rows with problems"
        on={filters.onlyProblems}
        onChange={() => setFilters({ ...filters, onlyProblems: !filters.onlyProblems })}
      >
        <ReportIcon />
      </Toggle>
      <Toggle
        label="Group rows"
        on={layout.groups !== undefined}
        onChange={() =>
          changeLayout(kind.name, {
            groups: layout.groups ? undefined : firstGroups(table, selectedColumns()),
          })
        }
      >
        <SegmentIcon />
      </Toggle>
      <Toggle
        label="Chart"
        on={layout.chart !== undefined}
        onChange={() =>
          changeLayout(kind.name, { chart: layout.chart ? undefined : firstChart(table, selectedColumns()) })
        }
      >
        <InsertChartIcon />
      </Toggle>
      <ViewMenu table={table} />
    </>
  );
});

/** These read the range when they are used, so that moving the selection does not draw them again. */
const RangeTools = memo(function RangeTools({
  table,
  range,
  focusGrid,
  children,
}: Omit<Props, 'selection'> & { range: RefObject<CellRange> }): ReactElement {
  const { kind } = table;
  const isEmpty = table.rows.length === 0;
  return (
    <>
      <ColumnMenu table={table} />
      <ToolButton
        label="Fill down"
        hint={`Fill down (${keysInWords('CmdOrCtrl+D')})`}
        disabled={isEmpty}
        onClick={() => {
          fillRange(table, range.current);
          focusGrid();
        }}
      >
        <VerticalAlignBottomIcon />
      </ToolButton>
      <Button
        color="inherit"
        startIcon={<CalculateIcon />}
        disabled={isEmpty}
        onClick={() => {
          const editable = editableIn(table, range.current);
          if (editable.selected.columns.length > 0) openDialog(<BulkDialog kind={kind} {...editable} />);
          else
            notify(
              'info',
              'Figures are worked out, and cannot be changed. Select the fields that they come from.',
            );
        }}
      >
        Set, add, multiply
      </Button>
      <Box sx={{ ml: 'auto', display: 'flex', alignItems: 'center' }}>{children}</Box>
    </>
  );
});

export function GridToolbar({ table, selection, focusGrid, children }: Props): ReactElement {
  const column = table.columns[selection.active.column];
  const range = useRef(selection.range);
  useLayoutEffect(() => {
    range.current = selection.range;
  });
  return (
    <Stack
      direction="row"
      role="toolbar"
      aria-label="Grid"
      sx={{
        p: 0.75,
        gap: 0.25,
        alignItems: 'center',
        flexWrap: 'wrap',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <ViewTools table={table} range={range} focusGrid={focusGrid} />
      <ToolButton
        label="Sort by the selected column"
        hint={`Sort by ${column?.header}`}
        onClick={() => {
          cycleSort(table.kind.name, table.layout.sort, column?.key ?? '');
          focusGrid();
        }}
      >
        <SwapVertIcon />
      </ToolButton>
      <RangeTools table={table} range={range} focusGrid={focusGrid}>
        {children}
      </RangeTools>
    </Stack>
  );
}
