import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Handle } from '../../../shared/core/store/draft';
import { columnOf } from '../../../shared/tools/table/display';
import { contains, rangeBetween, type CellRange, type CellPosition } from '../../../shared/tools/table/range';
import { currentWorkspace, useApp } from '../../state/app-state';
import { addressOf } from '../../state/navigation';
import { changeLayout } from '../../state/grid-layout';
import { NO_FILTERS, type Table } from './use-table';

export interface Selection {
  /** The cell that takes typing. Its record is the open one, which the preview shows. */
  active: CellPosition;
  /** The opposite corner. */
  reach: CellPosition;
  range: CellRange;
  /** The cell to bring into sight. It is a new object each time that one is asked for. */
  sight: CellPosition | undefined;
  /** Spots past an edge stop at it. The grid scrolls to `reach` unless it is told to stay. */
  select: (active: CellPosition, reach?: CellPosition, scroll?: 'follow' | 'stay') => void;
}

/** Cells are remembered by record and column key, so that they stay selected while columns come and go. */
interface Held {
  key?: string;
  reach?: { from: Handle | undefined; to: Handle | undefined; key: string | undefined; rows: Table['rows'] };
  sight?: CellPosition;
}

/** Browsers refuse to change the address as often as a held key repeats. */
const ADDRESS_DELAY_MS = 250;

function open(kind: string, handle: Handle | undefined): void {
  const id = currentWorkspace().project.catalog.get(handle ?? '')?.id;
  useApp.setState({ route: { type: 'records', kind, handle, id }, reveal: undefined });
}

export function useSelection(table: Table, opened: Handle | undefined): Selection {
  const { kind, rows, columns } = table;
  const [held, setHeld] = useState<Held>({});
  const places = useMemo(() => new Map(rows.map((each, at) => [each, at])), [rows]);
  const spotOf = (row: Handle | undefined, key: string | undefined): CellPosition => ({
    row: places.get(row ?? '') ?? 0,
    column: Math.max(
      0,
      columns.findIndex((column) => column.key === key),
    ),
  });
  const reveal = useApp((state) => (state.reveal?.handle === opened ? state.reveal : undefined));
  const revealed =
    reveal && places.has(reveal.handle)
      ? { ...spotOf(opened, held.key), column: columnOf(columns, reveal.path) }
      : undefined;
  // Undoing a change to a range opens one of its records, and leaves the range selected all the same.
  const staysInRange =
    revealed !== undefined &&
    !reveal?.focus &&
    held.reach?.rows === rows &&
    contains(
      rangeBetween(spotOf(held.reach.from, held.key), spotOf(held.reach.to, held.reach.key)),
      revealed,
    );
  const handle = staysInRange ? held.reach?.from : opened;
  const active = spotOf(handle, held.key);
  const corner = held.reach?.from === handle && held.reach?.rows === rows ? held.reach : undefined;
  const reach = corner ? spotOf(corner.to, corner.key) : active;
  const range = rangeBetween(active, reach);

  const bounded = ({ row, column }: CellPosition): CellPosition => ({
    row: Math.max(0, Math.min(rows.length - 1, row)),
    column: Math.max(0, Math.min(columns.length - 1, column)),
  });
  const followed = useRef<Handle>(undefined);
  const select: Selection['select'] = (to, other = to, scroll = 'follow') => {
    const [first, second] = [bounded(to), bounded(other)];
    const from = rows[first.row];
    setHeld({
      key: columns[first.column]?.key,
      reach: { from, to: rows[second.row], key: columns[second.column]?.key, rows },
      sight: scroll === 'follow' ? second : undefined,
    });
    followed.current = from;
    if (from !== undefined && from !== handle) open(kind.name, from);
  };

  /** A record opened from elsewhere gets past the filters. One that they take away gives way to its neighbour. */
  const lastRow = useRef(0);
  const keepOpenRecordShown = useEffectEvent(() => {
    const isFromElsewhere = handle !== undefined && handle !== followed.current;
    if (!places.has(handle ?? '')) {
      if (isFromElsewhere) table.setFilters(NO_FILTERS);
      else if (rows.length > 0) select({ ...active, row: handle === undefined ? lastRow.current : 0 });
    } else if (isFromElsewhere) {
      select(active);
    }
  });
  useEffect(() => keepOpenRecordShown(), [handle, places]);
  useEffect(() => {
    lastRow.current = active.row;
  });

  const answerReveal = useEffectEvent(() => {
    // No cell can repair a record's JSON, so a jump to that fault goes on to the record's own view.
    if (reveal?.focus && !currentWorkspace().project.catalog.get(reveal.handle)?.value)
      changeLayout(kind.name, { view: 'list' });
    else if (staysInRange) open(kind.name, handle);
    else if (revealed) select(revealed);
  });
  const isRevealShown = revealed !== undefined;
  // oxlint-disable-next-line react/set-state-in-effect -- a jump is an event, which arrives through the store
  useEffect(() => answerReveal(), [reveal, isRevealShown]);

  useEffect(() => {
    const timer = setTimeout(
      () => history.replaceState({ ...history.state, handle }, '', addressOf(useApp.getState().route)),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [handle]);

  return { active, reach, range, sight: held.sight, select };
}
