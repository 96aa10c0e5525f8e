import { idFault } from '../../schemas/ids';
import { formatPath, samePath, type JsonObject, type Path } from '../../schemas/json-value';
import { Failure } from '../failure';
import { decimalEvidence, settled, type DecimalMark } from '../sheets/decimals';
import { bodyOf, isAlone, remarkIn, widthFault, type Header, type Heading } from '../sheets/header';
import { isRespelling, manglingOf, unguarded } from '../sheets/mangling';
import { columnLetters, isBlank, type Sheet, type SheetCell, type SheetRow } from '../sheets/sheet';
import { cellValue, readRow, textIn, type Cell, type Column } from '../table';
import { quoted } from '../wording';
import type { Intake } from './intake';

type Mapped = Heading & { column: Column };
type Reading = { text: string } | { fault: string };

const NAMES = ['id', 'partId', 'part', 'reference'];
const EMPTY: SheetCell = { text: '' };

const nameOf = ({ index, title }: Heading): string => `${columnLetters(index)} (${title})`;

function holdsOf({ field, known }: Column): Parameters<typeof manglingOf>[1] {
  if (!known) return 'unknown';
  if (NAMES.includes(field.type)) return 'name';
  return field.type === 'text' || field.type === 'term' ? 'text' : 'other';
}

/** Reads the rows of one sheet over the project's records. A row with a doubtful cell is skipped whole. */
export class RowReader {
  readonly #columns: Mapped[];
  readonly #rows: SheetRow[];
  /** The decimal mark in force in each column. */
  readonly #marks = new Map<Mapped, DecimalMark | 'both' | undefined>();
  /** The project's ids that a spreadsheet would take for numbers. */
  readonly #numericIds: Map<number, string>;

  constructor(
    private readonly intake: Intake,
    private readonly file: string,
    private readonly sheet: Sheet,
    private readonly header: Header,
  ) {
    this.#columns = header.headings.filter((heading): heading is Mapped => heading.column !== undefined);
    this.#rows = bodyOf(sheet, header);
    const evidenceIn = (some: readonly Mapped[]): DecimalMark | 'both' | undefined => {
      const typed = this.#rows.flatMap(({ cells }) => some.map(({ index }) => cells[index] ?? EMPTY));
      return decimalEvidence(typed.filter(({ type }) => !type).map(({ text }) => text.trim()));
    };
    const mark =
      intake.options.decimal ??
      evidenceIn(this.#columns.filter(({ column }) => column.field.type === 'number'));
    // A column that need not hold numbers speaks only for itself: its `1.2` may be a version.
    for (const heading of this.#columns) this.#marks.set(heading, mark ?? evidenceIn([heading]));
    const ids = intake.project.catalog.all(intake.kind.name).map(({ id }) => id);
    this.#numericIds = new Map(ids.filter((id) => /^\d/.test(id)).map((id) => [Number(id), id]));
  }

  takeAll(): void {
    const { plan } = this.intake;
    for (const heading of this.#columns) {
      const twin = this.#columns.find(({ column }) => column.key === heading.column.key);
      if (twin && twin !== heading)
        throw new Failure(
          `${this.file}: row ${this.header.row.number}, columns ${nameOf(twin)} and ${nameOf(heading)} are both ${quoted(heading.column.header)}. Remove or rename one.`,
        );
    }
    const titled = new Set(this.header.headings.map(({ index }) => index));
    const untitled = new Set<number>();
    for (const row of this.#rows) {
      if (this.#takeRow(row))
        row.cells.forEach((cell, at) => titled.has(at) || isBlank(cell) || untitled.add(at));
    }
    for (const at of untitled)
      plan.notes.push(`Column ${columnLetters(at)} of ${this.file} has no title, and is passed over.`);
  }

  #text(heading: Mapped, cell: SheetCell, record: JsonObject | undefined): Reading {
    const { column, inPercent } = heading;
    const [before, holds] = [textIn(column, record), holdsOf(column)];
    // A Japanese or Chinese keyboard types digits in full width.
    const typed =
      column.field.type === 'number'
        ? cell.text.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
        : cell.text;
    const text = unguarded(typed.trim(), holds === 'name');
    const fault = manglingOf(cell, holds, before);
    if (fault) return { fault };
    const old = cellValue(column, record);
    // A spreadsheet keeps 15 digits, so a number that has lost only the rest was not edited.
    const isRounded = typeof old === 'number' && text !== '' && Number(text) === Number(old.toPrecision(15));
    if (text === before || (isRounded && !/\.\d{3}$/.test(text))) return { text: before };
    const { field } = column;
    if (field.type !== 'number' && (field.type === 'text' || holds === 'name' || holds === 'text'))
      return { text };
    const reading =
      cell.type === 'number' ? { text } : settled(text, this.#marks.get(heading), this.sheet.delimiter);
    const isBareChance = field.type === 'number' && field.unit === 'chance' && inPercent && /\d$/.test(text);
    if ('fault' in reading || !isBareChance) return reading;
    return /^0?[.,]/.test(text)
      ? {
          fault: `${quoted(text)} stands under a title that says percent, so it could be a chance or a percentage. Write it with %.`,
        }
      : { text: `${reading.text}%` };
  }

  #idOf(heading: Mapped, cell: SheetCell): Reading {
    const { project, kind } = this.intake;
    const text = unguarded(cell.text.trim(), true);
    if (cell.type !== 'date' && project.catalog.find(kind.name, text)) return { text };
    const old = this.#numericIds.get(Number(text)) ?? '';
    const fault = manglingOf(cell, 'name', /^[1-9]/.test(text) && isRespelling(old, text) ? old : '');
    if (fault) return { fault };
    const reason = text === '' ? `This row has no ${heading.title}.` : idFault(text);
    return reason ? { fault: reason } : { text };
  }

  #takeRow(row: SheetRow): boolean {
    const { intake, file, sheet, header } = this;
    const { project, kind } = intake;
    const at = { file, line: row.number };
    const idHeading = this.#columns.find(({ column }) => samePath(column.path, ['id'])) as Mapped;
    const idCell = row.cells[idHeading.index] ?? EMPTY;
    const written = idCell.text.trim();
    const skip = (reason: string, heading?: Heading): false => {
      intake.skip({
        ...at,
        id: written === '' ? undefined : written,
        column: heading && nameOf(heading),
        reason,
      });
      return false;
    };
    const record = project.catalog.find(kind.name, unguarded(written, true))?.value;
    const remark = record ? undefined : remarkIn(row, header, idHeading);
    if (remark !== undefined) {
      intake.plan.notes.push(
        `Row ${row.number} of ${file} is passed over as a heading, remark or total: ${quoted(remark)}.`,
      );
      return false;
    }
    const misaligned = widthFault(sheet, header, row);
    if (misaligned) return skip(misaligned);
    const id = this.#idOf(idHeading, idCell);
    if ('fault' in id) return skip(id.fault, idHeading);
    if (!record && isAlone(row, header)) return skip('This row has an id and nothing else.', idHeading);

    const cells: (Cell & { heading: Mapped; raw: string })[] = [];
    for (const heading of this.#columns) {
      const { column, index } = heading;
      if (sheet.delimiter !== undefined && index >= row.cells.length) {
        const isNeeded = column.path.length === 1 && !column.field.optional && column.field.type !== 'list';
        if (isNeeded)
          return skip(
            'The row ends before this column. A cell may be missing, or the file cut short.',
            heading,
          );
        if (record) continue;
      }
      const cell = row.cells[index] ?? EMPTY;
      // A new row's place comes from the import, and must not be wiped by importing it again.
      if (isBlank(cell) && formatPath(column.path) === '$editor.order') continue;
      const reading = heading === idHeading ? id : this.#text(heading, cell, record);
      if ('fault' in reading) return skip(reading.fault, heading);
      cells.push({ column, heading, text: reading.text, raw: cell.text.trim() });
    }
    const ordered = record ? cells : inFieldOrder(cells, Object.keys(kind.field.fields));
    const { record: value, faults } = readRow(kind.field, record, ordered, project.settings.vocabulary);
    for (const { column, message } of faults)
      skip(message, cells.find((cell) => cell.column === column)?.heading);
    if (faults.length > 0) return false;
    const conversions = cells.flatMap(({ column, raw }): [Path, string][] => {
      const now = textIn(column, value);
      const isTold =
        column.field.type === 'number'
          ? /%|[.,]\d{3}$/.test(raw)
          : ['term', 'choice', 'condition'].includes(column.field.type);
      return isTold && now !== '' && now !== unguarded(raw, false)
        ? [[column.path, `${quoted(raw)} becomes ${quoted(now)}.`]]
        : [];
    });
    intake.take({ kind, id: id.text, value, at, isWhole: true }, conversions);
    return true;
  }
}

/** A new record's file is the same however the columns were arranged. */
function inFieldOrder<Each extends Cell>(cells: Each[], keys: string[]): Each[] {
  const rank = ({ column }: Cell): number =>
    (keys.indexOf(String(column.path[0])) + keys.length + 1) % (keys.length + 1);
  return cells.toSorted((a, b) => rank(a) - rank(b));
}
