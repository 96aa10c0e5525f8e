import type { FieldOf } from '../../../schemas/fields/descriptor';
import { valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { readTypedNumber } from '../../base/typed-number';
import { folded } from '../../base/wording';
import { wordsOfKey } from '../../core/project/infer-references';
import { areChances } from '../../core/project/infer-types';
import { wholeNumberIn } from '../../core/project/identity';
import { columnAt, type Column } from '../table';
import { pathOfHeader } from '../table/headers';
import { LONGEST_NUMBER, type DecimalMark } from './decimals';
import { findHeader, type Heading } from './header';
import { layoutOf, type RecordRows, type SheetLayout } from './layout';
import { manglingOf } from './mangling';
import { faultAt, RecordReader, type RowFault } from './record-reader';
import { cellTextAt, textsIn } from './remarks';
import type { Sheet } from './sheet';
import { layoutWithoutIds, notesOnLooseRows } from './without-ids';

const NO_FIELDS: FieldOf<'group'> = { type: 'group', label: 'Record', fields: {} };

export interface PlainRecords {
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

/** The columns that have percentages, and that would be declared as chances if those were numbers. */
function chanceColumns({ header, records }: SheetLayout): Set<number> {
  const rows = records.flatMap((record) => record.rows);
  const holdsChances = ({ index, column }: Heading): boolean => {
    if (!column || !rows.some((row) => cellTextAt(row, index).endsWith('%'))) return false;
    const numbers = textsIn(rows, index).map((text) => {
      const typed = text.length > LONGEST_NUMBER ? undefined : readTypedNumber(text, 'chance');
      return typed?.state === 'number' ? typed.value : NaN;
    });
    return areChances(wordsOfKey(column.path.findLast((step) => typeof step === 'string') ?? ''), numbers);
  };
  return new Set(header.headings.filter(holdsChances).map(({ index }) => index));
}

/** An id that is missing, or that a spreadsheet has made into a date or a rounded number. */
function idFault({ id, rows: [row] }: RecordRows, heading: Heading): RowFault | undefined {
  const cell = row.cells[heading.index];
  const isSuspect = cell && (cell.type !== undefined || /E\+\d+$/.test(id));
  const spoilt = isSuspect ? manglingOf(cell, 'name', '') : undefined;
  const reason = spoilt ?? (id === '' ? `This row has no ${heading.title}.` : undefined);
  return reason === undefined ? undefined : faultAt(row, heading, reason);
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
  if (!header) return { records: [], heldBack: [], notes: [], numbers: [] };
  if (header.row.fault) throw new Failure(`${file}: row ${header.row.number}. ${header.row.fault}`);
  const layout = header.id ? layoutOf(sheet, header) : layoutWithoutIds(sheet, header, find);
  const reader = new RecordReader(NO_FIELDS, layout, { file, decimal, chances: chanceColumns(layout) });
  const idKey = header.id?.column?.path[0]?.toString();
  const notes = [...reader.notes(), ...notesOnLooseRows(layout, file)];
  const plain: PlainRecords = { records: [], heldBack: [], notes, numbers: [] };
  for (const record of layout.records) {
    const fault = reader.shapeFault(record) ?? (header.id && idFault(record, header.id));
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
