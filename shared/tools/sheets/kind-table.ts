import { Failure } from '../../base/failure';
import type { Entry } from '../../core/project/entry';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { cellValue, columnsOf, textIn } from '../table';
import { noun } from '../../base/wording';
import type { SheetTable } from './sheet';

/** Every record has a cell in every column, so records with keys of their own would make a sheet of size squared. */
function refuseTooWide(kind: Kind, columns: number): void {
  if (columns > 1000)
    throw new Failure(
      `The fields of ${noun(kind.plural)} come to more than 1,000 columns, the most that a sheet is written with. Export them as JSON, or move the keys that few records share into one group.`,
    );
}

/** A kind's records as rows. Those that are not readable JSON have no cells, and are left out. */
export function kindTable({ catalog }: Project, kind: Kind): { table: SheetTable; leftOut: Entry[] } {
  const entries = catalog.all(kind.name);
  const records = entries.flatMap(({ value }) => (value ? [value] : []));
  refuseTooWide(kind, new Set(records.flatMap((record) => Object.keys(record))).size);
  const columns = columnsOf(kind.field, records, 'spread');
  refuseTooWide(kind, columns.length);
  const rows = records.map((record) =>
    columns.map((column) => {
      const [value, text] = [cellValue(column, record), textIn(column, record)];
      return typeof value === 'number' && text === String(value) ? value : text;
    }),
  );
  return {
    table: { name: kind.plural, header: columns.map(({ header }) => header), rows, frozenColumns: 1 },
    leftOut: entries.filter(({ value }) => !value),
  };
}
