import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { sum } from '../../../shared/rules/figure';
import { namesOf } from '../../../shared/tools/table/cell-words';
import type { CellPosition } from '../../../shared/tools/table/range';
import { useApp } from '../../state/app-state';
import { useWorkspace } from '../../state/live';
import { actionOfKey, isTyping, OWN_KEYS } from './grid-keys';
import { GridHeader } from './GridHeader';
import { GridRow } from './GridRow';
import { ACTIVE_CELL, HEADER_HEIGHT, ROW_HEIGHT, Scroller } from './look';
import { useClipboard } from './use-clipboard';
import { useEditing } from './use-editing';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

interface Props {
  grid: RefObject<HTMLDivElement | null>;
  table: Table;
  selection: Selection;
}

function spotOf({ target }: MouseEvent): CellPosition | undefined {
  const cell =
    target instanceof Element && !target.closest('.editor') && target.closest<HTMLElement>('[data-row]');
  return cell ? { row: Number(cell.dataset.row), column: Number(cell.dataset.column) } : undefined;
}

export function GridTable({ grid, table, selection }: Props): ReactElement {
  const { project, files } = useWorkspace();
  const { kind, rows, columns, widths } = table;
  const { active, reach, range, sight, select } = selection;
  const headerRows = table.filters.columns ? 2 : 1;
  const headerHeight = HEADER_HEIGHT + (headerRows - 1) * ROW_HEIGHT;
  const { editor, start } = useEditing(grid, table, selection);
  useClipboard(grid, table, selection);

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 6,
    useFlushSync: false,
    // The active row stays, so that scrolling away loses neither the focus nor what is being typed.
    rangeExtractor: (visible) =>
      [...new Set([...defaultRangeExtractor(visible), active.row])].toSorted((a, b) => a - b),
  });

  const bringIntoSight = useEffectEvent(({ row, column }: CellPosition) => {
    const box = grid.current;
    if (!box) return;
    const [top, left] = [row * ROW_HEIGHT, sum(widths.slice(0, column))];
    box.scrollTop = Math.min(
      top,
      Math.max(box.scrollTop, top + ROW_HEIGHT + headerHeight - box.clientHeight),
    );
    const shown = Math.max(box.scrollLeft, left + (widths[column] ?? 0) - box.clientWidth);
    box.scrollLeft = Math.min(left - (widths[0] ?? 0), shown);
  });
  useLayoutEffect(() => sight && bringIntoSight(sight), [sight]);

  const hasDialog = useApp((state) => state.dialog !== undefined);
  const jump = useApp((state) => (state.reveal?.focus ? state.reveal : undefined));
  useEffect(() => {
    if (!hasDialog) grid.current?.focus({ preventScroll: true });
  }, [grid, hasDialog]);
  useEffect(() => jump && grid.current?.focus({ preventScroll: true }), [grid, jump]);

  const body = useRef<HTMLDivElement>(null);
  const [isDragging, setDragging] = useState(false);
  const dragTo = useEffectEvent(({ clientX, clientY, buttons }: globalThis.MouseEvent) => {
    if (buttons === 0 || !body.current) return setDragging(false);
    const { left, top } = body.current.getBoundingClientRect();
    const row = Math.floor((clientY - top) / ROW_HEIGHT);
    const isOverIds =
      active.column === 0 && clientX - left - (grid.current?.scrollLeft ?? 0) < (widths[0] ?? 0);
    const column = isOverIds
      ? 0
      : widths.findLastIndex((_, at) => sum(widths.slice(0, at)) <= clientX - left);
    if (row !== reach.row || column !== reach.column) select(active, { row, column });
  });
  useEffect(() => {
    if (!isDragging) return undefined;
    const listener = (event: globalThis.MouseEvent): void => dragTo(event);
    addEventListener('mousemove', listener);
    return () => removeEventListener('mousemove', listener);
  }, [isDragging]);

  const onMouseDown = (event: MouseEvent): void => {
    const { target } = event;
    const spot = spotOf(event);
    if (!spot && !(target instanceof Element && target.closest('[role="columnheader"]'))) return;
    // The focus stays on the grid itself, and never goes to a checkbox or a sort button.
    event.preventDefault();
    grid.current?.focus({ preventScroll: true });
    if (!spot || event.button !== 0) return;
    select(event.shiftKey ? active : spot, spot, 'stay');
    setDragging(true);
  };
  const onClick = (event: MouseEvent): void => {
    const spot = spotOf(event);
    const isTick = event.target instanceof HTMLInputElement && !event.shiftKey;
    if (spot && (isTick || event.detail === 2)) start('amending', spot);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget || rows.length === 0) return;
    const action = actionOfKey(event, table, selection, () => start('amending'));
    if (action) {
      event.preventDefault();
      action();
    } else if (isTyping(event)) {
      start('replacing');
    }
  };

  return (
    <Scroller
      ref={grid}
      role="grid"
      tabIndex={0}
      aria-label={kind.plural}
      aria-multiselectable
      aria-rowcount={rows.length + headerRows}
      aria-activedescendant={rows.length > 0 ? ACTIVE_CELL : undefined}
      data-own-keys={OWN_KEYS}
      onMouseDown={onMouseDown}
      onMouseUp={() => setDragging(false)}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <GridHeader table={table} selection={selection} />
      <div
        ref={body}
        role="rowgroup"
        style={{ position: 'relative', width: sum(widths), height: virtualizer.getTotalSize() }}
      >
        {virtualizer.getVirtualItems().map(({ index }) => {
          const entry = project.catalog.get(rows[index] ?? '');
          const isSelected = index >= range.top && index <= range.bottom;
          return (
            entry && (
              <GridRow
                key={entry.handle}
                entry={entry}
                index={index}
                rowIndex={index + headerRows + 1}
                columns={columns}
                widths={widths}
                problems={project.problemsOf(entry.handle)}
                unsaved={files.unsaved.has(entry.handle)}
                figures={JSON.stringify(
                  columns.flatMap(({ figure, remark }) =>
                    figure ? [figure(entry), remark?.(entry)?.message] : [],
                  ),
                )}
                names={namesOf(project.catalog, entry.references)}
                startsGroup={table.groupStarts.has(index)}
                left={isSelected ? range.left : -1}
                right={isSelected ? range.right : -1}
                active={index === active.row ? active.column : -1}
                editor={index === active.row ? editor : undefined}
              />
            )
          );
        })}
      </div>
    </Scroller>
  );
}
