import { formatPath, type Json } from '../../schemas/json-value';
import type { Difference } from '../json/patch';
import type { ImportPlan } from './plan';

export function shownValue(value: Json | undefined, most = 120): string {
  const text = value === undefined ? '(none)' : JSON.stringify(value);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** Long values are shown from just before where they part, so that a comma in the third sentence is in sight. */
export function shownChange(
  before: Json | undefined,
  after: Json | undefined,
): { before: string; after: string } {
  const [was, now] = [shownValue(before, Infinity), shownValue(after, Infinity)];
  let same = 0;
  while (same < was.length && was[same] === now[same]) same++;
  const start = same > 60 ? same - 30 : 0;
  const from = (text: string): string =>
    `${start > 0 ? '…' : ''}${text.slice(start, start + 400)}${text.length > start + 400 ? '…' : ''}`;
  return { before: from(was), after: from(now) };
}

export function differenceText({ path, before, after }: Difference): string {
  const shown = shownChange(before, after);
  return `${formatPath(path)}: ${shown.before} → ${shown.after}`;
}

export function summaryOf({ added, changed, unchanged, skipped, deleted }: ImportPlan): string {
  const lists = { added, changed, unchanged, skipped, ...(deleted.length > 0 && { deleted }) };
  return Object.entries(lists)
    .map(([name, { length }]) => `${length.toLocaleString('en-US')} ${name}`)
    .join(', ');
}

export const changeCount = ({ added, changed, deleted }: ImportPlan): number =>
  added.length + changed.length + deleted.length;
