import type { Column } from './columns';
import type { CellRange } from './range';
import { cellEdits, isIdColumn, within, type RowEdit, type Shown } from './range-edits';

type Row = readonly string[];
/** Where each of a block's columns goes, if it goes anywhere. */
type Targets = readonly (Column | undefined)[];
type ColumnFinder = (title: string) => Column | undefined;

export interface Paste {
  edits: RowEdit[];
  /** Where the cells went, unless ids or titles placed them. */
  range?: CellRange;
  /** How many cells fell off the edge of the grid. */
  overflow: number;
  /** Present when the first row was titles: those that name no column, or one that was already named. */
  unusedTitles?: string[];
}

const isFilled = (text: string): boolean => text.trim() !== '';

/**
 * The columns that a block's first row names, if it is a row of titles. A value can be spelt like a
 * column's key, as `element` is, so one loose match does not make a title.
 */
function titledColumns(
  block: readonly Row[],
  under: Column | undefined,
  find: ColumnFinder,
): Targets | undefined {
  const titles = (block[0] ?? []).map((title) => title.trim());
  const columns = titles.map((title) => find(title));
  const named = columns.filter((column) => column !== undefined);
  const count = titles.filter(isFilled).length;
  const isExact = columns.some((column, at) => column?.header === titles[at]);
  const hasRows = block.length > 1;
  const isTitles =
    (count > 1 && named.length === count) ||
    (hasRows && (named.some(isIdColumn) || (isExact && named.length * 2 >= count))) ||
    (hasRows && count === 1 && under !== undefined && columns[0]?.key === under.key);
  const isFirst = (column: Column | undefined, at: number): boolean =>
    columns.findIndex((other) => other?.key === column?.key) === at;
  return isTitles ? columns.map((column, at) => (isFirst(column, at) ? column : undefined)) : undefined;
}

function cellsOf(row: Row, targets: Targets): RowEdit['cells'] {
  return row.flatMap((text, at) => {
    const column = targets[at];
    return column && !isIdColumn(column) ? { column, text } : [];
  });
}

/** Rows go to the records whose ids they bring, and without ids to the rows from `top` down. */
function pasteRows({ entries }: Shown, top: number, rows: readonly Row[], targets: Targets): Paste {
  const idAt = targets.findIndex((column) => column && isIdColumn(column));
  const result: Paste = { edits: [], overflow: 0 };
  for (const [at, row] of rows.entries()) {
    if (idAt >= 0 && !row.some(isFilled)) continue;
    const record = idAt >= 0 ? (row[idAt] ?? '').trim() : entries[top + at];
    const cells = cellsOf(row, targets);
    if (record === undefined) result.overflow += cells.length;
    else result.edits.push({ record, cells });
    result.overflow += row.slice(targets.length).filter(isFilled).length;
  }
  return result;
}

/**
 * Lays a block at the selection's corner, repeated if it fits the selection a whole number of times.
 * Titles choose the columns instead, by `find`, and ids choose the records.
 */
export function paste(
  shown: Shown,
  selection: CellRange,
  block: readonly Row[],
  find: ColumnFinder = (title) => shown.columns.find(({ header }) => header === title),
): Paste {
  const { top, left } = selection;
  const width = block.reduce((most, row) => Math.max(most, row.length), 1);
  const columns = shown.columns.slice(left, left + width);
  const titled = titledColumns(block, columns[0], find);
  if (titled) {
    const [titles = [], ...rows] = block;
    const isUnused = (at: number): boolean => !titled[at] && block.some((row) => isFilled(row[at] ?? ''));
    const unusedTitles = titles.flatMap((title, at) =>
      isUnused(at) ? title.trim() || `column ${at + 1}` : [],
    );
    return { ...pasteRows(shown, top, rows, titled), unusedTitles };
  }
  if (width > 1 && columns[0] && isIdColumn(columns[0])) return pasteRows(shown, top, block, columns);
  const span = (selected: number, size: number): number => (selected % size === 0 ? selected : size);
  const [down, across] = [
    span(selection.bottom - top + 1, block.length),
    span(selection.right - left + 1, width),
  ];
  const range = { top, left, bottom: top + down - 1, right: left + across - 1 };
  const target = within(shown, range);
  return {
    edits: cellEdits(target, (_column, _entry, row, at) => block[row % block.length]?.[at % width]),
    range,
    overflow: down * across - target.entries.length * target.columns.length,
  };
}
