import type { Field, FieldOf } from '../../../schemas/fields/descriptor';
import { formatPath, type JsonObject } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { readRow, textIn, type Cell, type Vocabularies } from '../table';
import { formatList, quoted } from '../../base/wording';
import { CellReader } from './cell-reader';
import type { DecimalMark } from './decimals';
import { columnsInUse, LONGEST_TITLE, widthFault, type Heading } from './header';
import { notesOnRows, type SheetLayout, type RecordRows } from './layout';
import { isOpen, rowLists, type Mapped, type RowList } from './lists';
import { placeCells } from './place-cells';
import { isAlone, cellTextAt } from './remarks';
import { columnLetters, isBlank, isFilled, usualSpacing, type SheetCell, type SheetRow } from './sheet';
import { TEXT_TYPE } from './type-words';

/** Why a record is held back. `column` has its letters and its title. */
export interface RowFault {
  line: number;
  column?: string;
  reason: string;
}

/** A cell on its way into a record. `raw` is its text as the file has it. */
export interface ReadCell extends Cell {
  row: SheetRow;
  heading: Heading;
  raw: string;
}

export type RecordReading = { value: JsonObject; cells: ReadCell[] } | { faults: RowFault[] };

interface ReaderOptions {
  file: string;
  decimal?: DecimalMark;
  vocabularies?: Vocabularies;
  /** The indexes of undeclared columns in which `15%` is 0.15. */
  chances?: ReadonlySet<number>;
}

const EMPTY: SheetCell = { text: '' };
const TEXT: Field = { type: 'text', label: 'Text', optional: true };
const CHANCE: Field = { type: 'number', label: 'Chance', unit: 'chance', optional: true };

const nameOf = ({ index, title }: Heading): string => `${columnLetters(index)} (${title})`;

export const faultAt = (row: SheetRow, heading: Heading | undefined, reason: string): RowFault => ({
  line: row.number,
  column: heading && nameOf(heading),
  reason,
});

/** Reads the records of one sheet. A record with a doubtful cell in any of its rows is held back whole. */
export class RecordReader {
  readonly #headings: Mapped[];
  /** The columns that are read as lists, because some record goes on in following rows. */
  readonly #lists: ReadonlyMap<Mapped, RowList>;
  readonly #spacing: number;
  readonly #cells: CellReader;
  readonly #titled: ReadonlyMap<number, Heading>;

  constructor(
    private readonly root: FieldOf<'group'>,
    private readonly layout: SheetLayout,
    private readonly options: ReaderOptions,
  ) {
    const { headings } = layout.header;
    this.#headings = headings.filter((heading): heading is Mapped => heading.column !== undefined);
    const byKey = new Map<string, Mapped>();
    for (const heading of this.#headings.filter(({ item }) => !item)) {
      const twin = byKey.get(heading.column.key);
      if (twin)
        throw new Failure(
          `${options.file}: row ${layout.header.row.number}, columns ${nameOf(twin)} and ${nameOf(heading)} are both ${quoted(heading.column.header)}. Remove or rename one.`,
        );
      byKey.set(heading.column.key, heading);
    }
    this.#lists = rowLists(root, layout, this.#headings);
    this.#spacing = usualSpacing(layout.sheet);
    this.#cells = new CellReader(layout, this.#headings, options.decimal);
    this.#titled = new Map(headings.map((heading) => [heading.index, heading]));
  }

  /** What is wrong with the rows as a whole, before any cell is read. */
  shapeFault({ rows }: RecordRows): RowFault | undefined {
    const { sheet, header } = this.layout;
    for (const [at, row] of rows.entries()) {
      const misaligned = widthFault(sheet, header, row);
      if (misaligned) return faultAt(row, undefined, misaligned);
      // Saved as CSV, a merged title leaves its later columns with none.
      const index = row.cells.findIndex(
        (cell, each) => isFilled(cell) && !this.#titled.has(each) && this.#titled.has(each - 1),
      );
      if (index >= 0)
        return {
          line: row.number,
          column: `${columnLetters(index)} (no title)`,
          reason: `This cell has no title, and may belong with column ${columnLetters(index - 1)}. Give its column a title of its own.`,
        };
      const last = rows[at - 1];
      if (last && last.number < row.number - this.#spacing && !row.cells[header.id?.index ?? -1]?.isCopy)
        return faultAt(
          row,
          header.id,
          `This row has no id and stands apart, so it may or may not continue row ${rows[0].number}. Move it up, or give it an id.`,
        );
    }
    return undefined;
  }

  /** Lays a record's rows over what is `stored` of it. `id` replaces the text of the id's cell. */
  read(record: RecordRows, stored: JsonObject | undefined, id?: string): RecordReading {
    const { rows } = record;
    const { header } = this.layout;
    if (!stored && rows.length === 1 && isAlone(rows[0], header))
      return { faults: [faultAt(rows[0], header.id, 'This row has an id and nothing else.')] };
    const cells = this.#readCells(record, stored, id);
    if (!Array.isArray(cells)) return { faults: [cells] };
    const ordered = stored ? cells : inFieldOrder(cells, Object.keys(this.root.fields));
    const { record: value, faults } = readRow(this.root, stored, ordered, this.options.vocabularies);
    if (faults.length === 0) return { value, cells };
    const byColumn = new Map(cells.map((cell) => [cell.column, cell]));
    return {
      faults: faults.map(({ column, message }) => {
        const { row, heading } = byColumn.get(column) as ReadCell;
        return faultAt(row, heading, message);
      }),
    };
  }

  /** What the sheet itself says of a column that no kind declares. */
  #fieldToldBy({ index, type = '' }: Heading): Field | undefined {
    const { types } = this.layout;
    if (TEXT_TYPE.test(types ? cellTextAt(types, index) : type)) return TEXT;
    return this.options.chances?.has(index) ? CHANCE : undefined;
  }

  #readCells(
    record: RecordRows,
    stored: JsonObject | undefined,
    id: string | undefined,
  ): ReadCell[] | RowFault {
    const { sheet, header } = this.layout;
    const placed = placeCells(this.root, this.#headings, this.#lists, record, stored);
    if (!Array.isArray(placed)) return faultAt(placed.row, placed.heading, placed.reason);
    const cells = new Map<string, ReadCell>();
    for (const { row, heading, column: place, cell = EMPTY } of placed) {
      const { path, field, known } = place;
      if (sheet.delimiter !== undefined && heading.index >= row.cells.length && !this.#lists.has(heading)) {
        if (path.length === 1 && !field.optional && field.type !== 'list')
          return faultAt(
            row,
            heading,
            'The row ends before this column. A cell may be missing, or the file cut short.',
          );
        if (stored) continue;
      }
      // A new row's place comes from the import, and must not be wiped by importing it again.
      if (isBlank(cell) && (known ? formatPath(path) === '$editor.order' : textIn(place, stored) === ''))
        continue;
      const told = isOpen(place) ? this.#fieldToldBy(heading) : undefined;
      const column = told ? { ...place, field: told } : place;
      const reading =
        heading === header.id && id !== undefined
          ? { text: id }
          : this.#cells.read(heading, column, cell, stored);
      if ('fault' in reading) return faultAt(row, heading, reading.fault);
      // The cells of one list of plain values are read as its lines.
      const earlier = cells.get(column.key);
      if (earlier) earlier.text += `\n${reading.text}`;
      else cells.set(column.key, { column, row, heading, text: reading.text, raw: cell.text.trim() });
    }
    return [...cells.values()];
  }

  /** Says which rows and columns are not read, and which columns became lists. */
  notes(): string[] {
    const { file } = this.options;
    const { records, header } = this.layout;
    const used = [...columnsInUse(records.flatMap(({ rows }) => rows))];
    const [first, second] = records.find(({ rows }) => rows.length > 1)?.rows ?? [];
    const lists = [...new Set([...this.#lists.values()].map(({ key }) => quoted(key)))];
    return [
      ...notesOnRows(this.layout, file),
      ...(first && second
        ? [
            `Rows of ${file} that have no id of their own continue the record above, as row ${second.number} does row ${first.number}.${lists.length > 0 ? ` Read as lists in every record: ${formatList(lists, 'and')}.` : ''}`,
          ]
        : []),
      ...used
        .filter((at) => !this.#titled.has(at) && !this.#titled.has(at - 1))
        .map((at) => `Column ${columnLetters(at)} of ${file} has no title, and is passed over.`),
      ...header.headings
        .filter(({ title }) => title.length > LONGEST_TITLE)
        .map(
          ({ index }) =>
            `Column ${columnLetters(index)} of ${file} has a title of more than ${LONGEST_TITLE} characters, and is passed over.`,
        ),
    ];
  }
}

/** A new record's file is the same however the columns were arranged. */
function inFieldOrder(cells: ReadCell[], keys: string[]): ReadCell[] {
  const rank = ({ column }: Cell): number =>
    (keys.indexOf(String(column.path[0])) + keys.length + 1) % (keys.length + 1);
  return cells.toSorted((a, b) => rank(a) - rank(b));
}
