import { formatPath } from '../../schemas/base/json-value';
import { pluralize } from '../../shared/base/wording';
import { reported } from '../../shared/core/problems/problem';
import type { Aftermath } from '../../shared/tools/import/apply';
import { placeOf, type ImportPlan, type PlannedRecord } from '../../shared/tools/import/plan';
import { gistOf, groupedNotes, groupRepeats, moreLike } from '../../shared/tools/import/repeats';
import { describeDifference } from '../../shared/tools/review/records';
import { printLine, printProblems } from './output';

const MOST_LISTED = 20;

const address = ({ kind, id }: Pick<PlannedRecord, 'kind' | 'id'>): string => `${kind.name}/${id}`;
const fieldOf = (path: string): string => path.replace(/\[\d+\]/g, '[]');

function printSection(title: string, lines: readonly string[]): void {
  if (lines.length > 0) printLine([title, ...lines.map((line) => `  ${line}`), ''].join('\n'));
}

function firstOf<Item>(items: readonly Item[], linesOf: (item: Item) => string[]): string[] {
  const more = items.length > MOST_LISTED ? [`… and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED).flatMap(linesOf), ...more];
}

function conversionLines({ conversions }: ImportPlan): string[] {
  const groups = groupRepeats(
    conversions,
    ({ path, message }) => fieldOf(formatPath(path)) + gistOf(message),
  );
  return groups.flatMap((group) => [
    ...group.examples.map(({ kind, id, path, message }) => `${kind}/${id} ${formatPath(path)}: ${message}`),
    ...(group.rest.length > 0 ? [`${moreLike(group)}.`] : []),
  ]);
}

/** Everything that is skipped is named, though repeats share a line. */
function skipLines({ skipped }: ImportPlan): string[] {
  return groupRepeats(skipped, ({ reason }) => gistOf(reason)).flatMap((group) => [
    ...group.examples.map(
      (skip) => `${placeOf(skip)} ${skip.id === undefined ? '' : `${skip.id}: `}${skip.reason}`,
    ),
    ...(group.rest.length > 0
      ? [`${moreLike(group)}: ${group.rest.map((skip) => skip.id ?? placeOf(skip)).join(', ')}.`]
      : []),
  ]);
}

/** What repeats is counted, with examples. `--json` has every item. */
export function printPlan(plan: ImportPlan, { problems, missing }: Aftermath): void {
  printSection(
    'Added',
    firstOf(plan.added, (change) => [address(change)]),
  );
  printSection(
    'Changed',
    firstOf(plan.changed, (change) => [
      address(change),
      ...firstOf(change.differences, (each) => [describeDifference(each)]).map((line) => `  ${line}`),
    ]),
  );
  const deleted = plan.deleted.map(address);
  printSection('Deleted', deleted.length > MOST_LISTED ? [deleted.join(', ')] : deleted);
  printSection('Converted', conversionLines(plan));
  printSection('Skipped', skipLines(plan));
  printSection('Notes', groupedNotes(plan.notes));
  if (problems.length > 0) {
    printLine(`${pluralize(problems.length, 'problem')} to mend afterwards`);
    for (const group of groupRepeats(
      problems.map(reported),
      ({ code, path }) => `${code} ${fieldOf(path)}`,
    )) {
      printProblems(group.examples);
      if (group.rest.length > 0) printLine(`${moreLike(group)}.`);
    }
    printLine();
  }
  printSection(
    'Referred to, but not in the project. Import these too, or run this again with --mark-external.',
    firstOf(missing, (each) => [each]),
  );
}
