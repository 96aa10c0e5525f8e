import type { Json } from '../../../schemas/base/json-value';
import { readTypedNumber } from '../../base/typed-number';
import { Failure } from '../../base/failure';
import type { Entry } from '../../core/project/entry';
import { quoted } from '../../base/wording';
import { cellValue, type Column } from './columns';
import type { CellRange } from './range';
import { textIn, type Cell } from './rows';

/** The rows and columns of a grid, as they are shown. */
export interface Shown {
  entries: readonly Entry[];
  columns: readonly Column[];
}

/** New texts for some cells of a record, which is named by its id where it may not exist yet. */
export interface RowEdit {
  record: Entry | string;
  cells: Cell[];
}

export type Arithmetic = 'add' | 'multiply';

export const isIdColumn = ({ field }: Column): boolean => field.type === 'id';

export function within({ entries, columns }: Shown, { top, left, bottom, right }: CellRange): Shown {
  return { entries: entries.slice(top, bottom + 1), columns: columns.slice(left, right + 1) };
}

/** A cell for which `textFor` has nothing is left alone. So are ids, unless nothing else is selected. */
export function cellEdits(
  { entries, columns }: Shown,
  textFor: (column: Column, entry: Entry, row: number, at: number) => string | undefined,
): RowEdit[] {
  return entries.map((record, row) => ({
    record,
    cells: columns.flatMap((column, at) => {
      const text = isIdColumn(column) && columns.length > 1 ? undefined : textFor(column, record, row, at);
      return text === undefined ? [] : [{ column, text }];
    }),
  }));
}

/** Figures are passed over, unless nothing else is selected: then the edit is refused, which says why. */
function withoutFigures({ entries, columns }: Shown): Shown {
  const stored = columns.filter((column) => !column.figure);
  return { entries, columns: stored.some((column) => !isIdColumn(column)) ? stored : columns };
}

export function setAll(selected: Shown, text: string): RowEdit[] {
  return cellEdits(withoutFigures(selected), () => text);
}

/** Copies the top row over the rest. A selection of one row takes the row above it. */
export function fillDown(shown: Shown, range: CellRange): RowEdit[] {
  const from = range.top === range.bottom ? range.top - 1 : range.top;
  const source = shown.entries[from]?.value;
  return source
    ? cellEdits(withoutFigures(within(shown, { ...range, top: from + 1 })), (column) =>
        textIn(column, source),
      )
    : [];
}

function operandFor({ field }: Column, arithmetic: Arithmetic, typed: string): number {
  // A factor may be a percentage, and is then read as a chance is.
  const unit = arithmetic === 'multiply' ? 'chance' : field.type === 'number' ? field.unit : undefined;
  const operand = readTypedNumber(typed, unit);
  if (operand.state === 'number') return operand.value;
  const why = operand.state === 'ambiguous' ? `could be ${operand.readings.join(' or ')}` : 'is not a number';
  throw new Failure(`${quoted(typed)} ${why}.`, 'call');
}

/** Changes the selection's numbers, and nothing else in it. A field of whole numbers is always rounded. */
export function calculate(
  selected: Shown,
  arithmetic: Arithmetic,
  typed: string,
  rounds: boolean,
): RowEdit[] {
  return cellEdits(selected, (column, entry) => {
    const value: Json | undefined = cellValue(column, entry.value);
    if (typeof value !== 'number') return undefined;
    const operand = operandFor(column, arithmetic, typed);
    const exact = arithmetic === 'add' ? value + operand : value * operand;
    // Without this, 0.1 + 0.2 would be saved as 0.30000000000000004, and 1.1 - 1 as 0.10000000000000009.
    const size = Math.max(Math.abs(exact), arithmetic === 'add' ? Math.abs(value) : 0);
    const places = Math.min(100, Math.max(0, 14 - Math.floor(Math.log10(size))));
    const result = Number(exact.toFixed(places));
    return String(
      rounds || (column.field.type === 'number' && column.field.integer) ? Math.round(result) : result,
    );
  });
}
