import { formatPath, type Json } from '../../schemas/json-value';
import type { Difference } from '../json/patch';
import type { ImportPlan } from './plan';

export function shownValue(value: Json | undefined, most = 120): string {
  const text = value === undefined ? '(none)' : JSON.stringify(value);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

export function differenceText({ path, before, after }: Difference): string {
  return `${formatPath(path)}: ${shownValue(before)} → ${shownValue(after)}`;
}

export function summaryOf({ added, changed, unchanged, skipped, deleted }: ImportPlan): string {
  const lists = { added, changed, unchanged, skipped, ...(deleted.length > 0 && { deleted }) };
  return Object.entries(lists)
    .map(([name, { length }]) => `${length.toLocaleString('en-US')} ${name}`)
    .join(', ');
}

export const changeCount = ({ added, changed, deleted }: ImportPlan): number =>
  added.length + changed.length + deleted.length;
