import type { Entry } from '../project/entry';
import type { Kind } from '../project/kind';
import type { Project } from '../project/project';
import { cellValue, columnsOf, textIn } from '../table';
import type { Table } from './sheet';

/** A kind's records as rows. Those that are not readable JSON have no cells, and are left out. */
export function kindTable({ catalog }: Project, kind: Kind): { table: Table; leftOut: Entry[] } {
  const entries = catalog.all(kind.name);
  const records = entries.flatMap(({ value }) => (value ? [value] : []));
  const columns = columnsOf(kind.field, records, 'spread');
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
