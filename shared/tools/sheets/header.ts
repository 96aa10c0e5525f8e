import type { Column } from '../table';
import type { FindColumn } from './column-finder';
import { hasNumber, isBlank, isFilled, MOST_COLUMNS_READ, type Sheet, type SheetRow } from './sheet';
import {
  isFieldRow,
  splitsTitles,
  titleOf,
  titlesIn,
  withGroups,
  withItems,
  withSubtitles,
  type Title,
} from './titles';

/** Title rows, notes and a legend may all stand above the header. */
const SEARCHED_ROWS = 50;
export const LONGEST_TITLE = 300;

export interface Heading extends Title {
  /** Absent for a column that is to be left out. */
  column: Column | undefined;
  /** The title says `(%)`, so that the cells need not. */
  inPercent: boolean;
}

export interface Header {
  /** The row that holds the id's title. */
  row: SheetRow;
  /** That row, and those above and below it that hold parts of titles. */
  rows: SheetRow[];
  headings: Heading[];
  id: Heading | undefined;
}

/** A row that is marked as the fields, or else one with an id, the most known columns, or the most titles. */
function meritOf({ row, headings, id }: Header): number {
  if (isFieldRow(row)) return Infinity;
  const known = new Set(headings.flatMap(({ column }) => (column?.known ? [column.key] : [])));
  return id || known.size > 0 ? known.size + (id ? 1000 : 0) : 1 - 1 / (1 + headings.length);
}

const keysIn = ({ headings }: Header): number =>
  headings.filter(({ title }) => /^[a-z_][\w.]*$/.test(title)).length;

/**
 * Of two rows that title the same columns equally well, the one in a program's spelling has the keys.
 * With records between them they title two tables, and the first is taken.
 */
function isBetter(other: Header, best: Header, rows: readonly SheetRow[]): boolean {
  const [theirs, ours] = [meritOf(other), meritOf(best)];
  if (theirs !== ours || ours === Infinity) return theirs > ours;
  if (rows.slice(rows.indexOf(best.row) + 1, rows.indexOf(other.row)).some(hasNumber)) return false;
  return other.id !== undefined && other.id.index === best.id?.index && keysIn(other) > keysIn(best);
}

/** Whether a row without an id holds the lower halves of titles, and is no row of remarks or values. */
function holdsSubtitles({ row: top, headings, id }: Header, row: SheetRow): boolean {
  if (isFieldRow(top) || isFieldRow(row)) return isFieldRow(row);
  const isPlain = ({ column, index }: Heading): boolean =>
    column?.known === true &&
    !/^(group|map|list|variants|either|any)$/.test(column.field.type) &&
    isFilled(row.cells[index]);
  return (
    id !== undefined &&
    !isFilled(row.cells[id.index]) &&
    !headings.some(isPlain) &&
    splitsTitles(top, headings, row)
  );
}

/** The indexes of the columns that have a cell in some rows. */
export function columnsInUse(rows: readonly SheetRow[]): Set<number> {
  const used = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, at) => isFilled(cell) && used.add(at));
  return used;
}

/** Finds the header among a sheet's first rows, and joins the titles that take several rows or columns. */
export function findHeader(
  sheet: Sheet,
  byTitle: FindColumn,
  isId: (column: Column) => boolean = ({ field }) => field.type === 'id',
): Header | undefined {
  const find: FindColumn = (title) => (title.length > LONGEST_TITLE ? undefined : byTitle(title));
  const headerAt = (row: SheetRow, rows: SheetRow[], titles: readonly Title[]): Header => {
    const headings = titles.map((each) => ({
      ...each,
      column: find(each.title),
      inPercent: /%[)\]]?$/.test(each.title),
    }));
    return { row, rows, headings, id: headings.find(({ column }) => column && isId(column)) };
  };
  const filled = sheet.rows.filter(({ cells }) => cells.some(isFilled));
  const searched = filled.slice(0, SEARCHED_ROWS);
  const wide = searched.find(({ cells }) => cells.findLastIndex(isFilled) >= MOST_COLUMNS_READ);
  if (wide) {
    const fault = 'It has more than 16,384 columns, the most that a sheet can have.';
    return { row: { ...wide, fault }, rows: [wide], headings: [], id: undefined };
  }
  const [first, ...others] = searched.map((row) => headerAt(row, [row], titlesIn(row)));
  if (!first) return undefined;
  let header = others.reduce((best, other) => (isBetter(other, best, searched) ? other : best), first);
  const { row } = header;
  const at = searched.indexOf(row);
  for (const below of searched.slice(at + 1)) {
    const last = header.rows.at(-1) as SheetRow;
    if (holdsSubtitles(header, below))
      header = headerAt(row, [...header.rows, below], withSubtitles(last, header.headings, below));
    else if (!titleOf(below.cells[0]).startsWith('##')) break;
  }
  const above = searched[at - 1];
  const titles = above
    ? withGroups(above, header.headings, (title) => find(title)?.known === true)
    : header.headings;
  const isGrouped = above && titles.some((title, index) => title !== header.headings[index]);
  const used = columnsInUse(filled.slice(at + 1).filter((each) => !header.rows.includes(each)));
  const items = withItems(header.rows, titles, (index) => used.has(index));
  return headerAt(row, isGrouped ? [above, ...header.rows] : header.rows, items);
}

/** The column that names a record for people. A row with a new name there is a record that lacks its id. */
export function nameHeading({ headings }: Header): Heading | undefined {
  return headings.find(
    ({ column }) =>
      column?.path.length === 1 && /^(base|display)?_?(name|title)$/i.test(String(column.path[0])),
  );
}

/** The rows under a header, without empty ones and without the header again, as after a page break. */
export function bodyOf(sheet: Sheet, { row: top, rows }: Header): SheetRow[] {
  const titles = titlesIn(top).map(({ index }) => ({ index, title: titleOf(top.cells[index]) }));
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    titles.length > 1 && titles.every(({ index, title }) => titleOf(cells[index]) === title);
  return sheet.rows.filter(
    (row) =>
      row.number > top.number && !rows.includes(row) && row.cells.some(isFilled) && !repeatsHeader(row),
  );
}

/** In a text file a delimiter too many or too few shifts cells under the wrong titles. */
export function widthFault({ delimiter }: Sheet, { rows }: Header, row: SheetRow): string | undefined {
  if (row.fault !== undefined) return row.fault;
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (delimiter === undefined || row.cells.slice(width).every(isBlank)) return undefined;
  return `This row has ${row.cells.length} cells and the header has ${width}. Put quotes around a cell that holds the separator.`;
}
