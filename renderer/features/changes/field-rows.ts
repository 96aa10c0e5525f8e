import { labelAt } from '../../../schemas/fields/walk';
import type { Project } from '../../../shared/core/project/project';
import type { RecordChange } from '../../../shared/tools/review/records';
import { changedEntry, changedTitle } from './changed-entry';

export type FieldRow = RecordChange & {
  title: string;
  field?: RecordChange['fields'][number];
  /** Of a translation's field, which no form shows and so nothing can link to. */
  label?: string;
};

/** The fields of a translation that say which text it belongs to. They hold ids, so one row names that text. */
const PLACE = new Set(['record', 'kind', 'field']);

/** A row for each changed field. An added or removed record has one row, where a translation shows its words. */
export function rowsOf(before: Project, now: Project, record: RecordChange): FieldRow[] {
  const row = { ...record, title: changedTitle([now, before], record) };
  const [was, is] = [changedEntry(before, record), changedEntry(now, record)];
  const kind = (is ?? was)?.kind;
  const isTranslation = kind?.language !== undefined;
  if (isTranslation && record.change !== 'changed')
    return [{ ...row, field: { path: ['text'], before: was?.value?.text, after: is?.value?.text } }];
  if (record.fields.length === 0) return [row];
  if (!isTranslation) return record.fields.map((field) => ({ ...row, field }));
  const worded = record.fields.filter(({ path }) => !PLACE.has(String(path[0])));
  const rows = worded.map((field) => ({ ...row, field, label: labelAt(kind.field, is?.value, field.path) }));
  if (worded.length === record.fields.length) return rows;
  const place = { path: [], before: changedTitle([before], record), after: changedTitle([now], record) };
  return [{ ...row, field: place, label: 'Belongs to' }, ...rows];
}
