import type { Problem } from '../../shared/core/problems/problem';
import { groupedBy } from '../../shared/rules/grouping';

/** Fewer take no more room than a group of them would, once it is opened. */
const SMALLEST_GROUP = 3;

export type ProblemRow =
  | { type: 'alone' | 'member'; problem: Problem }
  /** `problem` is the first of the group, and says what they all say. */
  | { type: 'group'; problem: Problem; cause: string; count: number; isOpen: boolean };

const causeOf = ({ severity, code, message, inWords = '' }: Problem): string =>
  `${severity} ${code} ${message} ${inWords}`;

/** The rows of the problem list: problems that say the same thing share one, until their cause is opened. */
export function problemRows(problems: readonly Problem[], opened: readonly string[]): ProblemRow[] {
  return groupedBy(problems, causeOf).flatMap((group): ProblemRow[] => {
    if (group.length < SMALLEST_GROUP) return group.map((problem) => ({ type: 'alone', problem }));
    const cause = causeOf(group[0]);
    const isOpen = opened.includes(cause);
    const members = isOpen ? group.map((problem): ProblemRow => ({ type: 'member', problem })) : [];
    return [{ type: 'group', problem: group[0], cause, count: group.length, isOpen }, ...members];
  });
}
