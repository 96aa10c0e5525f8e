import type { JsonObject } from '../../../schemas/base/json-value';
import { cellValue, textIn, type Column } from '../table';
import { quoted } from '../../base/wording';
import { decimalEvidence, LONGEST_NUMBER, settled, type DecimalMark } from './decimals';
import type { SheetLayout } from './layout';
import type { Mapped } from './lists';
import { manglingOf, unguarded } from './mangling';
import type { SheetCell } from './sheet';

export type Reading = { text: string } | { fault: string };

const NAMES = ['id', 'partId', 'part', 'reference'];

function holdsOf({ field, known }: Column): Parameters<typeof manglingOf>[1] {
  if (!known) return 'unknown';
  if (NAMES.includes(field.type)) return 'name';
  return field.type === 'text' || field.type === 'term' ? 'text' : 'other';
}

/** Undoes what a spreadsheet and its locale did to a cell's text, or says why that cannot be done. */
export class CellReader {
  /** The decimal mark in force in each column. */
  readonly #marks = new Map<number, DecimalMark | 'both' | undefined>();
  readonly #delimiter: string | undefined;

  constructor(
    { sheet, records }: SheetLayout,
    headings: readonly Mapped[],
    decimal: DecimalMark | undefined,
  ) {
    const typed = new Map(headings.map(({ index }): [number, string[]] => [index, []]));
    for (const { cells } of records.flatMap(({ rows }) => rows))
      cells.forEach((cell, at) => cell && !cell.type && typed.get(at)?.push(cell.text.trim()));
    const evidenceIn = (some: readonly Mapped[]): DecimalMark | 'both' | undefined =>
      decimalEvidence(some.flatMap(({ index }) => typed.get(index) ?? []));
    const mark = decimal ?? evidenceIn(headings.filter(({ column }) => column.field.type === 'number'));
    // A column that need not hold numbers speaks only for itself: its `1.2` may be a version.
    for (const heading of headings) this.#marks.set(heading.index, mark ?? evidenceIn([heading]));
    this.#delimiter = sheet.delimiter;
  }

  read(
    { index, inPercent }: Mapped,
    column: Column,
    cell: SheetCell,
    record: JsonObject | undefined,
  ): Reading {
    const { field } = column;
    const old = cellValue(column, record);
    const [before, holds] = [textIn(column, record), holdsOf(column)];
    // A Japanese or Chinese keyboard types digits in full width.
    const typed =
      field.type === 'number'
        ? cell.text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
        : cell.text;
    const text = unguarded(typed.trim(), holds === 'name');
    const fault = manglingOf(cell, holds, before);
    if (fault) return { fault };
    // A spreadsheet keeps 15 digits, so a number that has lost only the rest was not edited.
    const isRounded = typeof old === 'number' && text !== '' && Number(text) === Number(old.toPrecision(15));
    if (text === before || (isRounded && !/\.\d{3}$/.test(text))) return { text: before };
    if (field.type === 'text' || holds === 'name' || holds === 'text') return { text };
    if (field.type === 'number' && text.length > LONGEST_NUMBER)
      return { fault: `${quoted(`${text.slice(0, 20)}…`)} is not a number.` };
    const reading =
      cell.type === 'number' ? { text } : settled(text, this.#marks.get(index), this.#delimiter);
    const isBareChance = field.type === 'number' && field.unit === 'chance' && inPercent && /\d$/.test(text);
    if ('fault' in reading || !isBareChance) return reading;
    return /^0?[.,]/.test(text)
      ? {
          fault: `${quoted(text)} stands under a title that says percent, so it could be a chance or a percentage. Write it with %.`,
        }
      : { text: `${reading.text}%` };
  }
}
