import type { Json } from '../../schemas/json-value';
import { readTypedNumber } from '../editing/typed-number';
import { Failure } from '../failure';
import type { Entry } from '../project/entry';
import { quoted } from '../wording';
import { cellValue, type Column } from './columns';
import type { Range } from './range';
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

export function within({ entries, columns }: Shown, { top, left, bottom, right }: Range): Shown {
  return { entries: entries.slice(top, bottom + 1), columns: columns.slice(left, right + 1) };
}

/** A cell for which `textFor` has nothing is left alone. So are ids, unless nothing else is selected. */
function each(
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

export function setAll(selected: Shown, text: string): RowEdit[] {
  return each(selected, () => text);
}

/** Copies the top row over the rest. A selection of one row takes the row above it. */
export function fillDown(shown: Shown, range: Range): RowEdit[] {
  const from = range.top === range.bottom ? range.top - 1 : range.top;
  const source = shown.entries[from]?.value;
  return source ? each(within(shown, { ...range, top: from + 1 }), (column) => textIn(column, source)) : [];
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
  return each(selected, (column, entry) => {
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

export interface Paste {
  edits: RowEdit[];
  /** Where the cells went, unless they went by id. */
  range?: Range;
  /** How many cells fell off the edge of the grid. */
  overflow: number;
}

/**
 * Lays a block at the selection's corner, repeated if it fits the selection a whole number of times.
 * Rows that bring their ids go to the records with those ids, wherever they are.
 */
export function paste(shown: Shown, selection: Range, block: readonly (readonly string[])[]): Paste {
  const { top, left } = selection;
  const width = block.reduce((most, row) => Math.max(most, row.length), 1);
  const columns = shown.columns.slice(left, left + width);
  const isHeader = width > 1 && columns.every(({ header }, at) => block[0]?.[at] === header);
  const rows = isHeader ? block.slice(1) : block;
  if (width > 1 && columns[0] && isIdColumn(columns[0])) {
    const edits = rows
      .filter((row) => row.some((text) => text.trim() !== ''))
      .map(([id = '', ...texts]) => ({
        record: id.trim(),
        cells: columns.slice(1, texts.length + 1).map((column, at) => ({ column, text: texts[at] ?? '' })),
      }));
    return { edits, overflow: edits.length * (width - columns.length) };
  }
  const span = (selected: number, size: number): number => (selected % size === 0 ? selected : size);
  const [down, across] = [
    span(selection.bottom - top + 1, rows.length),
    span(selection.right - left + 1, width),
  ];
  const range = { top, left, bottom: top + down - 1, right: left + across - 1 };
  const target = within(shown, range);
  return {
    edits: each(target, (_column, _entry, row, at) => rows[row % rows.length]?.[at % width]),
    range: rows.length > 0 ? range : undefined,
    overflow: down * across - target.entries.length * target.columns.length,
  };
}
