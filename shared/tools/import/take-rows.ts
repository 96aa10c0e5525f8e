import { idFaultFor, typedId, withId } from '../../core/project/identity';
import { valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import type { Reading } from '../sheets/cell-reader';
import type { Heading } from '../sheets/header';
import { hasTableAbove, type SheetLayout, type RecordRows } from '../sheets/layout';
import { isRespelling, manglingOf, roundings, unguarded } from '../sheets/mangling';
import { faultAt, RecordReader, type ReadCell, type RecordReading } from '../sheets/record-reader';
import type { SheetCell } from '../sheets/sheet';
import { textIn } from '../table';
import { idInCell } from '../table/cells';
import { quoted } from '../../base/wording';
import type { ImportCollector } from './collector';

/** Reads id cells. One that a spreadsheet has made out of an id of the project is a fault, and no new record. */
function idReader({ project, kind }: ImportCollector, { title }: Heading): (cell: SheetCell) => Reading {
  const ids = project.catalog.all(kind.name).flatMap(({ id }) => (/^\d/.test(id) ? [id] : []));
  const byNumber = new Map(ids.map((id) => [Number(id), id]));
  const byRounding = new Map(ids.flatMap((id) => roundings(id).map((rounded) => [rounded, id])));
  return (cell) => {
    const text = idInCell(unguarded(cell.text.trim(), true));
    const isDoubtful = cell.type === 'date' || (cell.type === 'number' && byRounding.has(text));
    if (!isDoubtful && project.catalog.find(kind.name, text)) return { text };
    const old = byRounding.get(text) ?? byNumber.get(Number(text)) ?? '';
    const fault =
      manglingOf(cell, 'name', /^[1-9]/.test(text) && isRespelling(old, text) ? old : '') ??
      (text === '' ? `This row has no ${title}.` : idFaultFor(kind, text));
    return fault ? { fault } : { text };
  };
}

/** The cells whose value is spelt in another way than the file has it. */
function conversionsIn(cells: readonly ReadCell[], value: JsonObject): [Path, string][] {
  return cells.flatMap(({ column, raw }): [Path, string][] => {
    const isTold =
      column.field.type === 'number'
        ? /%|[.,]\d{3}$|[.,]\d*0$|^0\d/.test(raw)
        : ['term', 'choice', 'condition'].includes(column.field.type) ||
          (typeof valueAt(value, column.path) === 'number' && /[.,]\d*0$|^0\d|e/i.test(raw));
    const now = isTold ? textIn(column, value) : '';
    return now !== '' && now !== unguarded(raw, false)
      ? [[column.path, `${quoted(raw)} becomes ${quoted(now)}.`]]
      : [];
  });
}

/** Lays the records of a sheet with an id column over the project's. */
export function takeRows(collector: ImportCollector, file: string, layout: SheetLayout): void {
  const { project, kind, options, plan } = collector;
  const heading = layout.header.id as Heading;
  const vocabularies = project.settings.vocabulary;
  const reader = new RecordReader(kind.field, layout, { file, decimal: options.decimal, vocabularies });
  const readId = idReader(collector, heading);
  const read = (record: RecordRows, id: Reading): RecordReading => {
    const fault = reader.shapeFault(record);
    if (fault) return { faults: [fault] };
    if ('fault' in id) return { faults: [faultAt(record.rows[0], heading, id.fault)] };
    return reader.read(record, project.catalog.find(kind.name, id.text)?.value, id.text);
  };
  for (const note of reader.notes()) plan.notes.push(note);
  if (hasTableAbove(layout))
    collector.passOver(
      `Passed over in ${file}, though it may hold records: the table above row ${layout.header.row.number}.`,
    );
  for (const record of layout.records) {
    const [{ number: line, cells }] = record.rows;
    const id = readId(cells[heading.index] ?? { text: '' });
    const reading = read(record, id);
    if ('faults' in reading)
      for (const { line: at, ...fault } of reading.faults)
        collector.skip({ file, line: at, id: record.id || undefined, ...fault });
    else if ('text' in id) {
      const stored = project.catalog.find(kind.name, id.text);
      const written = stored?.hasId ? stored.writtenId : typedId(project.catalog, kind, id.text);
      const value = withId(kind, reading.value, written);
      collector.take(
        { kind, id: String(written), value, at: { file, line }, isWhole: true },
        conversionsIn(reading.cells, value),
      );
    }
  }
}
