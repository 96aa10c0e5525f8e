import { useEffect, useEffectEvent, type RefObject } from 'react';
import { shownValue, textIn, type Column } from '../../../shared/tools/table';
import { clipboardHtml, clipboardText, rowsOfClipboard } from '../../../shared/tools/table/clipboard';
import { copiedFigure } from '../../../shared/tools/table/figure-columns';
import { existingColumn } from '../../../shared/tools/table/columns';
import { paste } from '../../../shared/tools/table/paste';
import { within } from '../../../shared/tools/table/range-edits';
import { applyEdits, clearRange, rangeName } from './edits';
import type { Selection } from './use-selection';
import type { Table } from './use-table';

const EVENTS = ['copy', 'cut', 'paste'] as const;

/** The events are heard on the document, since that is where they go while no text is selected. */
export function useClipboard(
  grid: RefObject<HTMLElement | null>,
  table: Table,
  { range, select }: Selection,
): void {
  const copy = (data: DataTransfer): void => {
    const { entries, columns } = within(table.shown(), range);
    const rows = entries.map((entry) =>
      columns.map((column) => ({
        text: column.figure ? copiedFigure(column.figure(entry)) : textIn(column, entry.value),
        isText: !['number', 'boolean'].includes(typeof shownValue(column, entry)),
      })),
    );
    data.setData('text/plain', clipboardText(rows.map((row) => row.map(({ text }) => text))));
    data.setData('text/html', clipboardHtml(rows));
  };
  const take = (text: string): void => {
    const { kind, allColumns, columns } = table;
    const titled = (title: string): Column | undefined =>
      allColumns.find(({ header }) => header === title) ??
      existingColumn(kind.field, title, allColumns) ??
      columns.find(({ figure, header }) => figure && header.toLowerCase() === title.toLowerCase());
    const pasted = paste(table.shown(), range, rowsOfClipboard(text), titled);
    const to = pasted.range;
    applyEdits(to ? `Paste ${rangeName(table, to)}` : 'Paste rows', kind, pasted.edits, pasted);
    if (to) select({ row: to.top, column: to.left }, { row: to.bottom, column: to.right }, 'stay');
  };
  const handle = useEffectEvent((event: ClipboardEvent) => {
    const data = event.clipboardData;
    if (!data || document.activeElement !== grid.current) return;
    event.preventDefault();
    if (event.type !== 'paste') copy(data);
    else if (data.types.includes('text/plain')) take(data.getData('text/plain'));
    if (event.type === 'cut') clearRange(table, range);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => handle(event);
    for (const type of EVENTS) document.addEventListener(type, listener);
    return () => EVENTS.forEach((type) => document.removeEventListener(type, listener));
  }, []);
}
