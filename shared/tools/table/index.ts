export { cellText, readCell, type Vocabularies } from './cells';
export {
  cellField,
  cellValue,
  columnAt,
  columnFor,
  columnsOf,
  shownValue,
  type Column,
  type ListMode,
} from './columns';
export { readRow, textIn, withCells, type Cell, type CellChange } from './rows';
