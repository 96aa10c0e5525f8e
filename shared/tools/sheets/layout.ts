/** Sorts a sheet's rows into records and everything else. It needs no kind. */
import { quoted } from '../../base/wording';
import { bodyOf, nameHeading, type Header } from './header';
import { unguarded } from './mangling';
import { describingRows, filledTexts, isOtherHeader, isRemark, cellTextAt } from './remarks';
import { hasNumber, isBlank, isFilled, usualSpacing, type Sheet, type SheetRow } from './sheet';

export interface RecordRows {
  /** As it is written. */
  id: string;
  /** The row with the id, and those that continue its lists. */
  rows: [SheetRow, ...SheetRow[]];
}

export interface SheetLayout {
  sheet: Sheet;
  header: Header;
  records: RecordRows[];
  /** Rows above the header, such as a caption. */
  above: SheetRow[];
  /** Rows right under the header that describe its columns. */
  describing: SheetRow[];
  /** The one of those that gives each column's type. */
  types: SheetRow | undefined;
  /** Comments, headings and totals among the records. */
  remarks: SheetRow[];
}

/** `isStored` says whether a record has this id already. The row of such a record is never a remark. */
export function layoutOf(
  sheet: Sheet,
  header: Header,
  isStored: (id: string) => boolean = () => false,
): SheetLayout {
  const { id, row: top, rows: titleRows } = header;
  const body = bodyOf(sheet, header);
  const above = sheet.rows.filter(
    (row) => row.number < top.number && !titleRows.includes(row) && row.cells.some(isFilled),
  );
  const layout: SheetLayout = {
    sheet,
    header,
    records: [],
    above,
    describing: [],
    types: undefined,
    remarks: [],
  };
  if (!id) return { ...layout, records: body.map((row) => ({ id: '', rows: [row] })) };
  const { rows: describing, types } = describingRows(body, header, id);
  const name = nameHeading(header)?.index ?? -1;
  let open: RecordRows | undefined;
  let otherHeader: SheetRow | undefined;
  const spacing = usualSpacing(sheet);
  for (const [at, row] of body.entries()) {
    const idCell = row.cells[id.index];
    const written = idCell?.text.trim() ?? '';
    // What is marked in a column of its own is passed over whatever its id.
    const isMarked = id.index > 0 && cellTextAt(row, 0).startsWith('##');
    const isRecord = !isMarked && isStored(unguarded(written, true));
    const hasOwnName = open && !['', cellTextAt(open.rows[0], name)].includes(cellTextAt(row, name));
    const last = body[at - 1] ?? top;
    const standsApart = last === layout.remarks.at(-1) || last.number < row.number - spacing;
    if (!isRecord && describing.has(row)) layout.describing.push(row);
    else if (!isRecord && layout.records.length > 0 && isOtherHeader(row, header, id, standsApart)) {
      layout.remarks.push(row);
      otherHeader = row;
    } else if (!isRecord && isRemark(row, header, id)) {
      layout.remarks.push(row);
      // The rows that continue a record that is commented out belong to no other record.
      if (written !== '' && filledTexts(row).length > 2) open = undefined;
    } else if (otherHeader) {
      const fault = `This row stands under the titles of row ${otherHeader.number}, which are not those of row ${top.number}. Give each table a sheet of its own.`;
      layout.records.push({ id: written, rows: [{ ...row, fault }] });
    } else if (open && (idCell?.isCopy || (isBlank(idCell) && !hasOwnName))) open.rows.push(row);
    else {
      const record: RecordRows = { id: written, rows: [row] };
      layout.records.push(record);
      open = isBlank(idCell) ? undefined : record;
    }
  }
  return { ...layout, types: types && layout.describing.includes(types) ? types : undefined };
}

/** Whether the rows above the header are a table with ids of its own, and not just a caption. */
export function hasTableAbove({ above, header }: SheetLayout): boolean {
  const { id } = header;
  const at = id ? above.findIndex((row) => isOtherHeader(row, header, id, true)) : -1;
  return at >= 0 && above.slice(at + 1).some(hasNumber);
}

const excerpt = (row: SheetRow): string => {
  const text = filledTexts(row).join(', ');
  return quoted(text.length > 80 ? `${text.slice(0, 80)}…` : text);
};

/** Names every row that is not read as a record. */
export function notesOnRows({ above, describing, remarks }: SheetLayout, file: string): string[] {
  const note =
    (why: string) =>
    (row: SheetRow): string =>
      `Row ${row.number} of ${file} is passed over as ${why}: ${excerpt(row)}.`;
  return [
    ...above.map(note('standing above the header')),
    ...describing.map(note('types or remarks on the columns')),
    ...remarks.map(note('a heading, remark or total')),
  ];
}
