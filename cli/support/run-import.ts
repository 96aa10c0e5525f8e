import type { Command } from 'commander';
import { formatPath } from '../../schemas/base/json-value';
import { Failure } from '../../shared/base/failure';
import { aftermathOf, applyImport, type Aftermath } from '../../shared/tools/import/apply';
import { summaryOf } from '../../shared/tools/import/describe';
import {
  OtherShape,
  placeOf,
  SeveralParts,
  type PlannedRecord,
  type ImportOptions,
  type ImportPlan,
} from '../../shared/tools/import/plan';
import { planImport } from '../../shared/tools/import/plan-import';
import { readSources } from '../../shared/tools/import/sources';
import { builtInKinds } from '../../shared/game';
import { diskPort } from '../../shared/node/disk-port';
import { findOnDisk, readSourceFile } from '../../shared/node/source-disk';
import { describeDifference } from '../../shared/tools/review/records';
import { reported } from '../../shared/core/problems/problem';
import { pluralize } from '../../shared/base/wording';
import { Workspace } from '../../shared/core/workspace/workspace';
import { respond, rootOf } from './context';
import { namedKind } from './named-kind';
import { printLine, printProblems } from './output';

export interface ImportRequest extends Omit<ImportOptions, 'mapping'> {
  kind: string;
  map?: Map<string, string>;
  dryRun?: boolean;
  markExternal?: boolean;
}

const named = ({ kind, id }: Pick<PlannedRecord, 'kind' | 'id'>): { kind: string; id: string } => ({
  kind: kind.name,
  id,
});
const address = ({ kind, id }: Pick<PlannedRecord, 'kind' | 'id'>): string => `${kind.name}/${id}`;

function asJson(plan: ImportPlan, { problems, missing }: Aftermath): object {
  return {
    added: plan.added.map(named),
    changed: plan.changed.map((change) => ({
      ...named(change),
      fields: change.differences.map((each) => ({ ...each, path: formatPath(each.path) })),
    })),
    unchanged: plan.unchanged.map(named),
    skipped: plan.skipped.map((skip) => ({ ...skip, location: placeOf(skip) })),
    deleted: plan.deleted.map(named),
    conversions: plan.conversions.map(({ kind, id, path, message }) => ({
      kind,
      id,
      path: formatPath(path),
      message,
    })),
    notes: plan.notes,
    problems: problems.map(reported),
    missing,
  };
}

function printSection(title: string, lines: readonly string[]): void {
  if (lines.length > 0) printLine([title, ...lines.map((line) => `  ${line}`), ''].join('\n'));
}

function printPlan(plan: ImportPlan, { problems, missing }: Aftermath): void {
  printSection('Added', plan.added.map(address));
  printSection(
    'Changed',
    plan.changed.flatMap((change) => [
      address(change),
      ...change.differences.map((each) => `  ${describeDifference(each)}`),
    ]),
  );
  printSection('Deleted', plan.deleted.map(address));
  printSection(
    'Converted',
    plan.conversions.map(({ kind, id, path, message }) => `${kind}/${id} ${formatPath(path)}: ${message}`),
  );
  printSection(
    'Skipped',
    plan.skipped.map(
      (skip) => `${placeOf(skip)} ${skip.id === undefined ? '' : `${skip.id}: `}${skip.reason}`,
    ),
  );
  printSection('Notes', plan.notes);
  if (problems.length > 0) {
    printLine(`${pluralize(problems.length, 'problem')} to mend afterwards`);
    printProblems(problems.map(reported));
    printLine();
  }
  printSection(
    'Referred to, but not in the project. Import these too, or run this again with --mark-external.',
    missing,
  );
}

function withWayOut(refusal: Failure): Failure {
  const { message, blame } = refusal;
  if (refusal instanceof SeveralParts)
    return new Failure(`${message} Use --from <name>, or --from "*" for all.`, blame);
  return refusal instanceof OtherShape
    ? new Failure(`${message} If the kind is right, see --map and --any-shape.`, blame)
    : refusal;
}

export async function runImport(paths: string[], request: ImportRequest, command: Command): Promise<void> {
  const workspace = await Workspace.open(diskPort(rootOf(command)), builtInKinds);
  const { project } = workspace;
  const kind = namedKind(project, request.kind);
  const files = paths.map((path) => readSourceFile(path, process.cwd()));
  const sources = await readSources(files, findOnDisk(process.cwd()));
  const plan = planImport(project, kind, sources, { ...request, mapping: request.map });
  if (plan.refusal) throw withWayOut(plan.refusal);

  const external = request.markExternal ? aftermathOf(project, plan).missing : [];
  const aftermath = aftermathOf(project, plan, external);
  if (external.length > 0) plan.notes.push(`Marked as kept elsewhere: ${external.join(', ')}.`);
  if (!request.dryRun) {
    workspace.transact('Import', (transaction) => applyImport(transaction, project, plan, external));
    const [failure] = await workspace.save();
    if (failure) throw new Failure(failure.message);
  }
  respond(command, asJson(plan, aftermath), () => {
    printPlan(plan, aftermath);
    printLine(`${summaryOf(plan)}.${request.dryRun ? ' This was a dry run, and nothing was written.' : ''}`);
  });
  if (plan.skipped.length > 0) process.exitCode = 1;
}
