import { formatPath } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import type { Kind } from '../../core/project/kind';
import { columnFinder } from '../sheets/column-finder';
import { findHeader } from '../sheets/header';
import { layoutOf } from '../sheets/layout';
import type { Sheet } from '../sheets/sheet';
import { columnFor, columnsOf, type Column } from '../table';
import { folded, formatList, noun, quoted } from '../../base/wording';
import { gatherRecords, type TableRequest } from './find-table';
import { examinePlainSheet } from './plain-sheet';
import { hasObjectInLists, holdsObjects, idKeyIn } from './table-shapes';
import type { ImportCollector } from './collector';
import { fieldNamed, requiredFields, type KeysFor } from './likeness';
import { childrenOf, isContainer, SourceList, type SourceValue } from '../sources/source-value';
import { takeData } from './take-data';
import { takeRows } from './take-rows';

/** What one export or sheet is worth to a kind. `merit` counts the fields that the kind knows, and a `failure` is a fault in place of a shape. `isLone` marks one object without an id, which may as well be a module's settings. */
export type Examined =
  | {
      verdict: 'fits' | 'empty' | 'unreadable';
      take: () => void;
      merit: number;
      isLone?: boolean;
      isTable?: boolean;
    }
  | { verdict: 'other'; why?: string; failure?: Failure; mayHoldRecords?: boolean };

/** A part that holds several tables, each of which is examined by itself. */
export interface Several {
  verdict: 'several';
  tables: Map<string, SourceValue>;
}

function otherShape({ judge, kind }: ImportCollector, keysFor: KeysFor): Examined {
  const rival = judge.rival(keysFor);
  if (rival)
    return { verdict: 'other', why: `Its records look like ${noun(rival.plural)} (${quoted(rival.name)}).` };
  const declared = Object.keys(kind.field.fields).filter((key) => !key.startsWith('$'));
  const required = kind.own ? declared : ['id', ...requiredFields(kind)];
  const some = (keys: readonly string[]): string =>
    formatList([...new Set(keys)].slice(0, 10).map(quoted), 'and');
  return {
    verdict: 'other',
    mayHoldRecords: true,
    why: `Its records have ${some(keysFor(kind))}, where ${noun(kind.plural)} have ${some(required)}.`,
  };
}

const hasGroupsOfObjects = (value: SourceValue): boolean =>
  isContainer(value) &&
  childrenOf(value).some((group) => group instanceof SourceList && hasObjectInLists(group));

export function examineData(
  collector: ImportCollector,
  file: string,
  value: SourceValue,
  request: TableRequest,
): Examined | Several {
  const { judge, identity, options } = collector;
  const gathered = gatherRecords(value, { ...options, ...request, judge, identity });
  const { records, faults, misfit, siblings } = gathered;
  if (siblings) {
    const unreadable = faults.map(({ key = '…', cause }) => [key, cause] as const);
    return { verdict: 'several', tables: new Map([...siblings, ...unreadable]) };
  }
  const take = (): void => takeData(collector, file, gathered);
  const keys = records.slice(0, 20).flatMap(({ object }) => [...object.fields.keys()]);
  const merit = new Set(keys.filter((key) => fieldNamed(collector.kind, key))).size;
  const [first] = records;
  if (first) {
    const isTable = first.parent !== undefined;
    const isLone = !isTable && idKeyIn(first.object, collector.idField ?? 'id') === undefined;
    return { verdict: 'fits', take, merit, isTable, isLone };
  }
  if (misfit) return otherShape(collector, () => misfit);
  if (faults.some(({ cause }) => !cause.isFunction)) return { verdict: 'unreadable', take, merit };
  const isEmpty = isContainer(value) && childrenOf(value).length === 0;
  return isEmpty
    ? { verdict: 'empty', take, merit }
    : { verdict: 'other', mayHoldRecords: holdsObjects(value) || hasGroupsOfObjects(value) };
}

export function examineSheet(collector: ImportCollector, file: string, sheet: Sheet): Examined {
  const { project, kind, options, judge, plan, idField } = collector;
  if (collector.novelty) return examinePlainSheet(collector, file, sheet);
  const records = project.catalog.all(kind.name).flatMap(({ value }) => (value ? [value] : []));
  const byTitle = columnFinder(kind.field, columnsOf(kind.field, records, 'spread'));
  const find = (title: string): Column | undefined => {
    const column = byTitle(options.mapping?.get(title) ?? title);
    const isPercent = column && kind.dialect?.percentFields?.includes(formatPath(column.path));
    return isPercent && column.field.type === 'number'
      ? { ...column, field: { ...column.field, unit: '%' } }
      : column;
  };
  const givesIds = ({ field, path }: Column): boolean =>
    field.type === 'id' || (path.length === 1 && folded(String(path[0])) === folded(idField ?? ''));
  const header = findHeader(sheet, find, givesIds);
  if (!header) return { verdict: 'other', why: 'It is empty.' };
  // The rows that such a header has swallowed would otherwise pass for a sheet with no records.
  if (header.row.fault)
    return {
      verdict: 'other',
      mayHoldRecords: true,
      failure: new Failure(`${file}: row ${header.row.number}. ${header.row.fault}`),
    };
  if (!header.id && kind.knownBy === 'position') {
    const keys = header.headings.map(({ column }) => String(column?.path[0]));
    const fits = options.anyShape || judge.fits(() => keys, undefined);
    return fits ? examinePlainSheet(collector, file, sheet) : otherShape(collector, () => keys);
  }
  const isStored = (id: string): boolean => project.catalog.find(kind.name, id) !== undefined;
  const layout = layoutOf(sheet, header, isStored);
  const listFields = (): void => {
    const samples = new Map<number, string>();
    for (const { rows } of layout.records)
      rows[0].cells.forEach((cell, at) => samples.get(at) || samples.set(at, cell?.text.trim() ?? ''));
    for (const { title, column, index, item } of header.headings) {
      if (item) continue;
      const sample = samples.get(index)?.slice(0, 80) ?? '';
      plan.fields.set(title, {
        name: title,
        target: formatPath(column?.path ?? []),
        known: column?.known === true,
        sample,
      });
    }
  };
  const headings = header.headings.filter(({ column }) => column);
  const keysFor = (other: Kind): string[] =>
    headings.map(({ title, column }) =>
      String((other === kind ? column : columnFor(other.field, title))?.path[0]),
    );
  const { id } = header;
  const known = layout.records.find((record) => isStored(record.id))?.id;
  if (id && (options.anyShape || judge.fits(keysFor, known))) {
    const take = (): void => {
      listFields();
      takeRows(collector, file, layout);
    };
    return {
      verdict: layout.records.length + layout.remarks.length > 0 ? 'fits' : 'empty',
      take,
      isTable: true,
      merit: headings.filter(({ column }) => column?.known).length,
    };
  }
  // Remapping is the way out of a refusal, so the only sheet of a file shows its columns even then.
  if (sheet.delimiter !== undefined || options.anyShape) listFields();
  if (id || judge.rival(keysFor)) return otherShape(collector, keysFor);
  const titles = formatList(
    header.headings.slice(0, 10).map(({ title }) => quoted(title)),
    'and',
  );
  return {
    verdict: 'other',
    mayHoldRecords: true,
    why: `No column is titled ${quoted(idField ?? 'id')}; row ${header.row.number} has ${titles}. Add one, or map a column to it.`,
  };
}
