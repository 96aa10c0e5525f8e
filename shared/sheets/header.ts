import type { Field } from '../../schemas/fields/descriptor';
import { columnFor, type Column } from '../table';
import { folded } from '../table/headers';
import { unguarded } from './mangling';
import { isBlank, type Sheet, type SheetRow } from './sheet';

/** Title rows, notes and a legend may all stand above the header. */
const SEARCHED_ROWS = 50;

export interface Heading {
  index: number;
  title: string;
  /** Absent for a column that is to be left out. */
  column: Column | undefined;
  /** The title says `(%)`, so that the cells need not. */
  inPercent: boolean;
}

export interface Header {
  row: SheetRow;
  headings: Heading[];
}

const loose = (header: string): string => folded(header).replace(/[›>./:]/g, '');

/** Matches titles to columns as people write them: in any case, with a unit, with or without `›`. */
export function columnFinder(root: Field, inUse: readonly Column[]): (title: string) => Column | undefined {
  const byLooseName = new Map<string, Column | undefined>();
  for (const column of inUse) {
    for (const name of new Set([column.header, column.path.join('')].map(loose)))
      byLooseName.set(name, byLooseName.has(name) ? undefined : column);
  }
  const exact = (title: string): Column | undefined => {
    const column = columnFor(root, title, inUse);
    if (column && (inUse.includes(column) || title.includes('"'))) return column;
    return byLooseName.get(loose(title)) ?? column;
  };
  return (title) => {
    const column = exact(title);
    if (!column || column.known || inUse.includes(column)) return column;
    const plain = exact(title.replace(/\s*(\([^()]*\)|\[\D*\]|[*:%])$/, ''));
    return plain?.known ? plain : column;
  };
}

export function titleOf(cell: SheetRow['cells'][number]): string {
  return unguarded(cell?.text.trim() ?? '', false)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s*\n\s*/g, ' ');
}

/** The row that names the most known columns, and among equals the first of the widest. */
export function findHeader({ rows }: Sheet, find: (title: string) => Column | undefined): Header | undefined {
  let best: { header: Header; merit: number } | undefined;
  const filled = rows.filter(({ cells }) => !cells.every(isBlank)).slice(0, SEARCHED_ROWS);
  for (const row of filled) {
    const headings = row.cells.flatMap((cell, index): Heading[] => {
      const title = titleOf(cell);
      if (title === '') return [];
      return [
        {
          index,
          title,
          column: title.length > 300 ? undefined : find(title),
          inPercent: /%[)\]]?$/.test(title),
        },
      ];
    });
    const known = new Set(headings.flatMap(({ column }) => (column?.known ? [column.key] : [])));
    const hasId = headings.some(({ column }) => column?.field.type === 'id');
    const merit = known.size > 0 ? known.size + (hasId ? 1000 : 0) : 1 - 1 / (1 + headings.length);
    if (!best || merit > best.merit) best = { header: { row, headings }, merit };
  }
  return best?.header;
}

/** The rows under a header, without empty ones and without the header again, as after a page break. */
export function bodyOf({ rows }: Sheet, { row: top, headings }: Header): SheetRow[] {
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    headings.length > 1 && headings.every(({ index, title }) => titleOf(cells[index]) === title);
  return rows.filter((row) => row.number > top.number && !row.cells.every(isBlank) && !repeatsHeader(row));
}

/** In a text file a delimiter too many or too few shifts cells under the wrong titles. */
export function widthFault({ delimiter }: Sheet, { row: top }: Header, row: SheetRow): string | undefined {
  const isWider = delimiter !== undefined && !row.cells.slice(top.cells.length).every(isBlank);
  return (
    row.fault ??
    (isWider
      ? `This row has ${row.cells.length} cells and the header has ${top.cells.length}. Put quotes around a cell that holds the separator.`
      : undefined)
  );
}

const filledTexts = ({ cells }: SheetRow): string[] =>
  cells.flatMap((cell) => (cell && !isBlank(cell) ? [cell.text.trim()] : []));

export function isAlone(row: SheetRow, { headings }: Header): boolean {
  return headings.length > 2 && filledTexts(row).length === 1;
}

/** The text of a row that people put among the records: a heading, a remark or a line of totals. */
export function remarkIn(row: SheetRow, header: Header, id: Heading): string | undefined {
  const [first = '', ...others] = filledTexts(row);
  const written = row.cells[id.index]?.text.trim() ?? '';
  if (row.fault || (written !== '' && written !== first)) return undefined;
  const isTotal =
    /^((sub|grand)[ -]?)?(totals?|sum|summe):?$/i.test(first) &&
    others.every((text) => /^[-\d.,%\s]+$/.test(text)) &&
    header.headings.some(({ column, index }) => column?.field.optional !== true && isBlank(row.cells[index]));
  // A whole record with another separator also stands in one cell, and is no remark.
  const isSentence =
    isAlone(row, header) && !isBlank(row.cells[0]) && /\s/.test(first) && !/[,;\t|]\S/.test(first);
  return isTotal || isSentence || (written === first && first.startsWith('# ')) ? first : undefined;
}
