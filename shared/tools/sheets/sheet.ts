/** A cell as a file holds it. CSV has only texts; a workbook also knows what it took the cell for. */
export interface SheetCell {
  text: string;
  /** A `number` is written with a decimal point, whatever the locale. `uncomputed` is a formula with no result. */
  type?: 'number' | 'date' | 'time' | 'error' | 'uncomputed';
  /** A date whose format has a year, a month and a day, so that it was probably meant as one. */
  showsWholeDate?: boolean;
  /** How many columns a merged cell covers. */
  width?: number;
  /** Stands for a cell above, which is merged down to here. */
  isCopy?: boolean;
}

export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  /** May have holes, where a workbook has no cell. */
  cells: (SheetCell | undefined)[];
  fault?: string;
}

export interface Sheet {
  name: string;
  rows: SheetRow[];
  /** Absent in a workbook. */
  delimiter?: string;
  hidden?: boolean;
}

/** What is written: a header, and cells that are numbers only where a spreadsheet should compute with them. */
export interface SheetTable {
  name: string;
  header: string[];
  rows: (string | number)[][];
  /** How many columns stay in sight while scrolling sideways. */
  frozenColumns: number;
}

export type SheetFormat = 'csv' | 'tsv' | 'xlsx';

export const isBlank = (cell: SheetCell | undefined): boolean =>
  !cell || (cell.text.trim() === '' && cell.type !== 'uncomputed');

/** Whether a cell has content of its own, and not that of a merged cell above. */
export const isFilled = (cell: SheetCell | undefined): cell is SheetCell => !isBlank(cell) && !cell?.isCopy;

export const NUMBER = /^[+-]?\d[\d.,\s]*%?$/;

/** Rows of titles, types and remarks have no number, date or formula, and most records do. */
export const hasNumber = ({ cells }: SheetRow): boolean =>
  cells.some((cell) => isFilled(cell) && (cell.type !== undefined || NUMBER.test(cell.text.trim())));

/** How far apart rows usually are. Some programs write an empty line after each. */
export function usualSpacing({ rows }: Sheet): number {
  const numbers = rows.flatMap(({ number, cells }) => (cells.some(isFilled) ? [number] : []));
  return numbers.reduce(
    (least, number, at) => Math.min(least, number - (numbers[at - 1] ?? -Infinity)),
    Infinity,
  );
}

/** As many as a workbook can have. */
export const MOST_COLUMNS_READ = 16_384;

/** 0 is `A` and 26 is `AA`. */
export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}
