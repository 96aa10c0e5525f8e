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

/** As many as a workbook can have. */
export const MOST_COLUMNS_READ = 16_384;

/** 0 is `A` and 26 is `AA`. */
export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}
