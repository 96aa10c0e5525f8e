/** A cell, by its place among the rows and columns that are shown. */
export interface CellPosition {
  row: number;
  column: number;
}

/** Both ends are included. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function rangeBetween(a: CellPosition, b: CellPosition): CellRange {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.column, b.column),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.column, b.column),
  };
}

export function contains({ top, left, bottom, right }: CellRange, { row, column }: CellPosition): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

export function cellCount({ top, left, bottom, right }: CellRange): number {
  return (bottom - top + 1) * (right - left + 1);
}

/** Where a key leads from a cell, before the edges are minded. With `far` it goes as far as it can. */
export function spotAfter(
  from: CellPosition,
  key: string,
  far: boolean,
  rowsAPage: number,
): CellPosition | undefined {
  const step = far ? Infinity : 1;
  switch (key) {
    case 'ArrowUp':
      return { ...from, row: from.row - step };
    case 'ArrowDown':
      return { ...from, row: from.row + step };
    case 'ArrowLeft':
      return { ...from, column: from.column - step };
    case 'ArrowRight':
      return { ...from, column: from.column + step };
    case 'PageUp':
      return { ...from, row: from.row - rowsAPage };
    case 'PageDown':
      return { ...from, row: from.row + rowsAPage };
    case 'Home':
      return { row: far ? 0 : from.row, column: 0 };
    case 'End':
      return { row: far ? Infinity : from.row, column: Infinity };
    default:
      return undefined;
  }
}
