import { isObject, type Json } from '../../../schemas/base/json-value';
import { plainRecords } from '../sheets/plain-records';
import type { Sheet } from '../sheets/sheet';
import { notesOnNumbers } from '../sources/respelt-numbers';
import { SourceList, SourceObject, type Origin, type SourceValue } from '../sources/source-value';
import type { ImportCollector } from './collector';
import type { Examined } from './examine';
import type { FoundRecord } from './find-records';
import { nameMappedTo } from './find-table';
import { takeData } from './take-data';

function sourceOf(value: Json, at: Origin): SourceValue {
  if (Array.isArray(value))
    return new SourceList(
      at,
      value.map((item) => sourceOf(item, at)),
    );
  if (!isObject(value)) return value;
  const object = new SourceObject(at);
  for (const [key, child] of Object.entries(value)) object.fields.set(key, sourceOf(child, at));
  return object;
}

/** A sheet whose columns no kind describes, or that has no ids. Its rows come in as a list of records would. */
export function examinePlainSheet(collector: ImportCollector, file: string, sheet: Sheet): Examined {
  const { options, plan } = collector;
  const idTitle = nameMappedTo(options.mapping, collector.idField ?? 'id');
  const { heldBack, notes, numbers, ...read } = plainRecords(sheet, {
    file,
    idTitle,
    decimal: options.decimal,
  });
  const records = read.records.map(({ line, value }): FoundRecord => ({
    object: sourceOf(value, { file, line }) as SourceObject,
    group: [],
  }));
  const take = (): void => {
    if (heldBack[0]) collector.refuseShiftedPositions(`${file}:${heldBack[0].line}`, heldBack[0].reason);
    takeData(collector, file, { records, faults: [], passedOver: [] });
    for (const fault of heldBack) collector.skip({ file, ...fault });
    for (const note of [...notes, ...notesOnNumbers(file, numbers)]) plan.notes.push(note);
  };
  return { verdict: records.length + heldBack.length > 0 ? 'fits' : 'empty', take, merit: 0, isTable: true };
}
