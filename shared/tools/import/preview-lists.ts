import { labelAt } from '../../../schemas/fields/walk';
import { formatPath } from '../../../schemas/base/json-value';
import { describeChange, describeJson } from '../review/records';
import type { Severity } from '../../core/problems/codes';
import type { Problem } from '../../core/problems/problem';
import { placeOf, type PlannedRecord, type ImportPlan } from './plan';

export interface PreviewLine {
  subject: string;
  place: string;
  text?: string;
  change?: { before: string; after: string };
  severity?: Severity;
}

export interface PreviewList {
  title: string;
  count: number;
  lines: PreviewLine[];
  whenEmpty: string;
}

function recordLine({ kind, id, at, value }: PlannedRecord): PreviewLine {
  const fields = Object.entries(value).filter(([key]) => key !== 'id' && key !== '$editor');
  const text = fields
    .slice(0, 12)
    .map(([key, field]) => `${key}: ${describeJson(field, 48)}`)
    .join(' · ');
  return {
    subject: id,
    place: `${kind.singular}, from ${at.file}:${at.line}`,
    text: text.replaceAll('`', "'"),
  };
}

function changeLines({ kind, id, value, differences }: PlannedRecord): PreviewLine[] {
  return differences.map((difference) => ({
    subject: id,
    place: `${kind.singular} › ${labelAt(kind.field, value, difference.path)}`,
    change: describeChange(difference, 400),
  }));
}

/** A plan as the dialog lists it. The four outcomes are always there, and the rest when they have something. */
export function previewLists(plan: ImportPlan, problems: readonly Problem[] = []): PreviewList[] {
  const list = (title: string, lines: PreviewLine[], whenEmpty = '', count = lines.length): PreviewList => ({
    title,
    count,
    lines,
    whenEmpty,
  });
  return [
    list('Added', plan.added.map(recordLine), 'No record is new.'),
    list('Changed', plan.changed.flatMap(changeLines), 'No record changes.', plan.changed.length),
    list(
      'Unchanged',
      plan.unchanged.map(recordLine),
      'No record is in the project just as it is in the file.',
    ),
    list(
      'Skipped',
      plan.skipped.map((skip) => ({
        subject: skip.id ?? '(no id)',
        place: placeOf(skip),
        text: skip.reason,
      })),
      'Everything could be read.',
    ),
    list(
      'Deleted',
      plan.deleted.map(({ id, title, draft }) => ({ subject: id, place: draft.path, text: title })),
    ),
    list(
      'Conversions',
      plan.conversions.map(({ kind, id, path, message }) => ({
        subject: id,
        place: `${kind} › ${formatPath(path)}`,
        text: message,
      })),
    ),
    list(
      'Problems',
      problems.map(({ file, path, message, severity }) => ({
        subject: file,
        place: formatPath(path),
        text: message,
        severity,
      })),
    ),
  ].filter(({ count, whenEmpty }) => count > 0 || whenEmpty !== '');
}
