import type { FieldOf } from '../../../schemas/fields/descriptor';
import { valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { wholeNumberIn } from '../../core/project/identity';
import { columnAt, type Column } from '../table';
import { folded, pathOfHeader } from '../table/headers';
import type { DecimalMark } from './decimals';
import { findHeader, type Header } from './header';
import { layoutOf, type SheetLayout } from './layout';
import { faultAt, RecordReader, type RowFault } from './record-reader';
import type { Sheet } from './sheet';

const NO_FIELDS: FieldOf<'group'> = { type: 'group', label: 'Record', fields: {} };

export interface PlainRecords {
  /** The key that the id's column gives. Without such a column, every row is a record. */
  idKey: string | undefined;
  records: { line: number; value: JsonObject }[];
  heldBack: (RowFault & { id?: string })[];
  notes: string[];
  /** The cells that became numbers, each as it is written and as it is read. */
  numbers: [string, number][];
}

/** A title is a key as it is written, or a path: `stats › hp`, `stats.hp`, `drops[0].item`. */
function pathOf(title: string): Path {
  if (!/^[a-z_]\w*(\.[a-z_]\w*|\[\d{1,3}\])+$/i.test(title)) return pathOfHeader(NO_FIELDS, title);
  return (title.match(/\w+/g) ?? []).map((step) => (/^\d/.test(step) ? Number(step) : step));
}

/** Without ids to tell records by, only a row of types shows that the first rows describe the columns. */
function layoutWithoutIds(sheet: Sheet, header: Header): SheetLayout {
  const layout = layoutOf(sheet, header);
  const { describing, types } = layoutOf(sheet, {
    ...header,
    id: header.headings.find(({ column }) => column),
  });
  if (!types) return layout;
  return {
    ...layout,
    describing,
    types,
    records: layout.records.filter(({ rows }) => !describing.includes(rows[0])),
  };
}

/** Reads a sheet as records of no known kind. Each cell is a number, a truth value, JSON or a text, as it looks. */
export function plainRecords(
  sheet: Sheet,
  { file, idTitle = 'id', decimal }: { file: string; idTitle?: string; decimal?: DecimalMark },
): PlainRecords {
  const isId = ({ path }: Column): boolean =>
    path.length === 1 && folded(String(path[0])) === folded(idTitle);
  const find = (title: string): Column | undefined => {
    const path = pathOf(title);
    return path.length > 0 ? columnAt(NO_FIELDS, path) : undefined;
  };
  const header = findHeader(sheet, find, isId);
  if (!header) return { idKey: undefined, records: [], heldBack: [], notes: [], numbers: [] };
  if (header.row.fault) throw new Failure(`${file}: row ${header.row.number}. ${header.row.fault}`);
  const layout = header.id ? layoutOf(sheet, header) : layoutWithoutIds(sheet, header);
  const reader = new RecordReader(NO_FIELDS, layout, { file, decimal });
  const idKey = header.id?.column?.path[0]?.toString();
  const plain: PlainRecords = { idKey, records: [], heldBack: [], notes: reader.notes(), numbers: [] };
  for (const record of layout.records) {
    const lacksId =
      header.id && record.id === ''
        ? faultAt(record.rows[0], header.id, `This row has no ${header.id.title}.`)
        : undefined;
    const fault = reader.shapeFault(record) ?? lacksId;
    const reading = fault ? { faults: [fault] } : reader.read(record, undefined);
    if ('faults' in reading) {
      plain.heldBack.push(...reading.faults.map((each) => ({ ...each, id: record.id || undefined })));
      continue;
    }
    // An id is a whole number or a text, whatever else it looks like.
    const id = idKey === undefined ? '' : reading.value[idKey];
    const isKept = typeof id === 'string' || id === wholeNumberIn(record.id);
    if (idKey !== undefined && !isKept) reading.value[idKey] = record.id;
    plain.records.push({ line: record.rows[0].number, value: reading.value });
    for (const { column, raw } of reading.cells) {
      const value = valueAt(reading.value, column.path);
      if (typeof value === 'number') plain.numbers.push([raw.replace(/,(?!\d{3})/, '.'), value]);
    }
  }
  return plain;
}
