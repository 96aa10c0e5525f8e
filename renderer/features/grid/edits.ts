import { editCells } from '../../../shared/tools/table/edit-cells';
import type { Kind } from '../../../shared/core/project/kind';
import type { Paste } from '../../../shared/tools/table/paste';
import { cellCount, type CellRange } from '../../../shared/tools/table/range';
import {
  fillDown,
  isIdColumn,
  setAll,
  within,
  type RowEdit,
  type Shown,
} from '../../../shared/tools/table/range-edits';
import { pluralize, noun, quoted } from '../../../shared/base/wording';
import { edit } from '../../state/actions';
import { currentWorkspace, notify } from '../../state/app-state';
import { formatNumber } from '../../ui/format';
import type { Table } from './use-table';

/** One undo step, with a word about whatever was added or left out. */
export function applyEdits(
  label: string,
  kind: Kind,
  edits: readonly RowEdit[],
  { overflow = 0, unusedTitles }: Partial<Paste> = {},
): void {
  const outcome = edit(label, (transaction) =>
    editCells(transaction, currentWorkspace().project, kind, edits),
  );
  if (!outcome) return;
  const { created, changed, refusals } = outcome;
  const [refusal, ...others] = refusals;
  const records = (count: number): string => pluralize(count, noun(kind.singular), noun(kind.plural));
  const unused = unusedTitles?.map(quoted).join(', ');
  const notes = [
    unusedTitles && 'The first row was read as titles.',
    created > 0 && `Added ${records(created)}.`,
    changed > (unusedTitles || created + refusals.length + overflow > 0 ? 0 : 1) &&
      `Changed ${records(changed)}.`,
    unused && `Left out, for want of a column of its own: ${unused}.`,
    refusal,
    others.length > 0 && `${formatNumber(others.length)} more could not be changed either.`,
    overflow > 0 &&
      `${pluralize(overflow, 'cell')} did not fit in the grid. Rows that start with an id add records.`,
  ].filter(Boolean);
  if (notes.length > 0)
    notify(refusal !== undefined || overflow > 0 || unused ? 'warning' : 'info', notes.join(' '));
}

/** Such as "12 cells of Base power", for undo labels and titles. */
export function rangeName({ columns }: Table, range: CellRange): string {
  const of = range.left === range.right ? ` of ${columns[range.left]?.header}` : '';
  return pluralize(cellCount(range), 'cell') + of;
}

/** The cells of a range that a bulk change may touch, and what to call them. */
export function editableIn(table: Table, range: CellRange): { selected: Shown; name: string } {
  const { entries, columns: all } = within(table.shown(), range);
  const columns = all.filter((column) => !column.figure && (all.length === 1 || !isIdColumn(column)));
  const of = columns.length === 1 ? ` of ${columns[0]?.header}` : '';
  return { selected: { entries, columns }, name: pluralize(entries.length * columns.length, 'cell') + of };
}

export function clearRange(table: Table, range: CellRange): void {
  applyEdits(`Clear ${rangeName(table, range)}`, table.kind, setAll(within(table.shown(), range), ''));
}

export function fillRange(table: Table, range: CellRange): void {
  applyEdits(`Fill down ${rangeName(table, range)}`, table.kind, fillDown(table.shown(), range));
}
