import { pluralize } from '../../base/wording';
import type { ImportPlan } from './plan';

export function summaryOf({ added, changed, unchanged, skipped, deleted }: ImportPlan): string {
  const lists = { added, changed, unchanged, skipped, ...(deleted.length > 0 && { deleted }) };
  return Object.entries(lists)
    .map(([name, { length }]) => pluralize(length, name, name))
    .join(', ');
}

export const changeCount = ({ added, changed, deleted }: ImportPlan): number =>
  added.length + changed.length + deleted.length;
