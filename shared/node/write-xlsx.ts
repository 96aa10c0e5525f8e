import writeXlsxFile, { type Cell, type CellObject } from 'write-excel-file/node';
import { Failure } from '../base/failure';
import { guarded } from '../tools/sheets/mangling';
import { columnLetters, type SheetTable } from '../tools/sheets/sheet';

const MOST_CHARACTERS = 32_767;
const [NARROWEST, WIDEST] = [9, 60];

/** Characters that XML forbids would be dropped, so they take the workbook's own escape, as does that escape. */
function escaped(text: string): string {
  // The library looks texts up in a plain object, where `constructor` is taken. It drops this mark afterwards.
  if (text in Object.prototype) return `${text}\ufffe`;
  return text.replace(
    /_(?=x[\da-fA-F]{4}_)|[^\P{Cc}\n\t]|[\ufdd0-\ufdef\ufffd-\uffff]/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function widthOf({ header, rows }: SheetTable, column: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), 0);
  // A long header wraps, so that a column of small numbers stays narrow.
  const title = header[column]?.length ?? 0;
  return Math.min(
    WIDEST,
    Math.max(NARROWEST, longest + 2, title > 16 ? Math.ceil(title / 2) + 5 : title + 3),
  );
}

export async function writeXlsx(table: SheetTable): Promise<Uint8Array> {
  const widths = table.header.map((_, column) => widthOf(table, column));
  const isNumeric = table.header.map((_, column) =>
    table.rows.some((row) => typeof row[column] === 'number'),
  );
  // The text format keeps `007` and `=` as they are typed, in cells that are still empty too.
  const textCell = (text: string): CellObject => ({
    type: String,
    format: '@',
    value: escaped(guarded(text, 'workbook')),
  });
  const header = table.header.map((title): Cell => ({
    ...textCell(title),
    fontWeight: 'bold',
    backgroundColor: '#E8EAF0',
    wrap: true,
    alignVertical: 'center',
  }));
  const rows = table.rows.map((row, at) =>
    row.map((value, column): Cell => {
      if (typeof value === 'number') return { type: Number, value, alignVertical: 'top' };
      if (value === '' && isNumeric[column]) return null;
      if (value.length > MOST_CHARACTERS)
        throw new Failure(
          `Cell ${columnLetters(column)}${at + 2} (${table.header[column]}) has more than the 32,767 characters that a workbook's cell can hold. Write CSV instead.`,
        );
      return {
        ...textCell(value),
        alignVertical: 'top',
        wrap: widths[column] === WIDEST || value.includes('\n'),
      };
    }),
  );
  return writeXlsxFile([header, ...rows], {
    sheet: table.name.replace(/[[\]/\\:*?']/g, ' ').slice(0, 31),
    columns: widths.map((width) => ({ width })),
    stickyRowsCount: 1,
    stickyColumnsCount: table.frozenColumns,
  }).toBuffer();
}
