/** Sorts the rows of a sheet that has no id column, whose records are known by position. */
import { quoted } from '../../base/wording';
import type { FindColumn } from './column-finder';
import { findHeader, nameHeading, type Header } from './header';
import { layoutOf, type SheetLayout } from './layout';
import { cellTextAt, ID_WORD } from './remarks';
import { isBlank, type Sheet } from './sheet';

/** `ItemID`, `item_id`, `slug` and the like. */
const NAMING_TITLE = /[a-z](Id|ID)$|(^|[ _-])(id|Id|ID|[Kk]ey|[Ss]lug|[Cc]ode|[Nn]ame)$/;

const isNaming = (title: string): boolean => NAMING_TITLE.test(title) || ID_WORD.test(title);

/** Whether a column starts in the first row, and has no value twice. */
function tellsApart({ records }: SheetLayout, index: number): boolean {
  const texts = records.map(({ rows: [row] }) => cellTextAt(row, index));
  const filled = texts.filter((text) => text !== '');
  return texts[0] !== '' && new Set(filled).size === filled.length;
}

/** A first column that names the records stands in for an id, so that rows can continue them. */
export function layoutWithoutIds(sheet: Sheet, header: Header, find: FindColumn): SheetLayout {
  const layout = layoutOf(sheet, header);
  const first = header.headings.find(({ column }) => column);
  if (!first) return layout;
  if (isNaming(first.title)) {
    const named = findHeader(sheet, find, ({ key }) => key === first.column?.key);
    const byName = named?.row === header.row ? layoutOf(sheet, named) : undefined;
    if (byName && tellsApart(byName, first.index)) return byName;
  }
  // Otherwise only a row of types shows that the first rows describe the columns.
  const { describing, types } = layoutOf(sheet, { ...header, id: first });
  if (!types) return layout;
  return {
    ...layout,
    describing,
    types,
    records: layout.records.filter(({ rows }) => !describing.includes(rows[0])),
  };
}

/** Points out a row that is taken as a record, though it may continue the one above. */
export function notesOnLooseRows({ header, records }: SheetLayout, file: string): string[] {
  const key = header.headings.find(({ title }) => isNaming(title)) ?? header.headings[0];
  if (header.id || !key) return [];
  const name = nameHeading(header) ?? key;
  const loose = records
    .slice(1)
    .find(({ rows: [{ cells }] }) => isBlank(cells[key.index]) && isBlank(cells[name.index]));
  return loose
    ? [
        `Row ${loose.rows[0].number} of ${file} has no ${quoted(key.title)}, and is a record of its own. If such rows continue the one above, make that column the id field.`,
      ]
    : [];
}
