/** What a workbook says about blocks of cells, such as `C1:D4`, written into the cells themselves. */
import type { SheetRow } from './sheet';

interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function columnIndexOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0] ?? '';
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function rangeOf(reference: string): Range {
  const [first = '', last = first] = reference.split(':');
  const rowOf = (address: string): number => Number(address.replace(/\D/g, ''));
  return { top: rowOf(first), bottom: rowOf(last), left: columnIndexOf(first), right: columnIndexOf(last) };
}

/** Visits the rows of each range from the top, until `visit` says that the range overlaps another. */
function eachRowIn(
  references: readonly string[],
  rows: readonly SheetRow[],
  visit: (row: SheetRow, range: Range, first: SheetRow) => boolean,
): void {
  const indexes = new Map(rows.map(({ number }, at) => [number, at]));
  for (const range of references.map(rangeOf)) {
    const start = indexes.get(range.top) ?? rows.length;
    for (let at = start; (rows[at]?.number ?? Infinity) <= range.bottom; at++)
      if (!visit(rows[at] as SheetRow, range, rows[start] as SheetRow)) break;
  }
}

/** A merged cell notes how wide it is, and stands for the cells below it. */
export function fillMerged(references: readonly string[], rows: readonly SheetRow[]): void {
  eachRowIn(references, rows, (row, { left, right }, first) => {
    const cell = first.cells[left];
    if (!cell || row.cells[left]?.isCopy) return false;
    row.cells[left] = { ...cell, width: right - left + 1, isCopy: row !== first };
    return true;
  });
}

/** An array formula is stored in its first cell alone, and leaves placeholders in the rest of its range. */
export function markUncomputed(references: readonly string[], rows: readonly SheetRow[]): void {
  eachRowIn(references, rows, (row, { left, right }, first) => {
    if (row !== first && row.cells[left]?.type === 'uncomputed') return false;
    for (let at = left; at <= Math.min(right, Math.max(left, row.cells.length - 1)); at++)
      row.cells[at] = { type: 'uncomputed', text: '' };
    return true;
  });
}
