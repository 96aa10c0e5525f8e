import ArrowDownwardIcon from '@mui/icons-material/ArrowDownward';
import ArrowUpwardIcon from '@mui/icons-material/ArrowUpward';
import UnfoldMoreIcon from '@mui/icons-material/UnfoldMore';
import { memo, type PointerEvent, type ReactElement } from 'react';
import { getOwn } from '../../../schemas/base/json-value';
import type { Column } from '../../../shared/tools/table';
import { changeLayout, cycleSort } from '../../state/grid-layout';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

const NARROWEST = 48;
const SMALL = { fontSize: 14 };
const ARROWS = {
  ascending: <ArrowUpwardIcon style={SMALL} />,
  descending: <ArrowDownwardIcon style={SMALL} />,
  none: <UnfoldMoreIcon style={SMALL} />,
};

const Heading = memo(function Heading({
  column: { header, field, known },
}: {
  column: Column;
}): ReactElement {
  const parts = header.split(' › ');
  const unit = field.type === 'number' && field.unit !== 'chance' && field.unit;
  return (
    <span className={known ? 'text' : 'text faint'}>
      {parts.length > 1 && <small className="text">{parts.slice(0, -1).join(' › ')}</small>}
      {parts.at(-1)}
      {unit && ` (${unit})`}
    </span>
  );
});

export function GridHeader({ table, selection }: { table: Table; selection: Selection }): ReactElement {
  const { kind, columns, widths, layout, filters } = table;
  const { active, range, select } = selection;
  const resize = ({ currentTarget, pointerId, clientX }: PointerEvent, { key }: Column): void => {
    const cell = currentTarget.parentElement;
    if (!cell || !currentTarget.hasPointerCapture(pointerId)) return;
    const width = Math.max(NARROWEST, Math.round(clientX - cell.getBoundingClientRect().left));
    changeLayout(kind.name, { widths: { ...layout.widths, [key]: width } });
  };
  return (
    <div role="rowgroup" className="head" style={{ width: 'max-content' }}>
      <div role="row" aria-rowindex={1}>
        {columns.map((column, at) => {
          const direction = layout.sort?.key === column.key ? layout.sort.direction : undefined;
          return (
            <div
              key={column.key}
              role="columnheader"
              className="cell"
              aria-label={column.header}
              aria-sort={direction}
              aria-selected={at >= range.left && at <= range.right}
              title={
                column.known ? column.field.help || column.header : 'The project does not declare this field.'
              }
              style={{ width: widths[at] }}
              onClick={({ shiftKey, target }) => {
                if (target instanceof Element && target.closest('.sort, .resize')) return;
                select(
                  { row: 0, column: shiftKey ? active.column : at },
                  { row: Infinity, column: at },
                  'stay',
                );
              }}
            >
              <Heading column={column} />
              <button
                type="button"
                className="sort"
                tabIndex={-1}
                aria-label={`Sort by ${column.header}`}
                title={`Sort by ${column.header}`}
                onClick={() => cycleSort(kind.name, layout.sort, column.key)}
              >
                {ARROWS[direction ?? 'none']}
              </button>
              <span
                className="resize"
                onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
                onPointerMove={(event) => resize(event, column)}
              />
            </div>
          );
        })}
      </div>
      {filters.columns && (
        <div role="row" aria-rowindex={2} data-own-undo="">
          {columns.map(({ key, header, field }, at) => (
            <div key={key} role="gridcell" className="cell filtering" style={{ width: widths[at] }}>
              <input
                className="filter"
                aria-label={`Filter ${header}`}
                placeholder={field.type === 'number' ? '> < =' : 'Filter'}
                title="Part of a text, =whole text, or a bound such as >10. Start with ! for the opposite."
                value={getOwn(filters.columns, key) ?? ''}
                onChange={({ target }) =>
                  table.setFilters({ ...filters, columns: { ...filters.columns, [key]: target.value } })
                }
              />
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
