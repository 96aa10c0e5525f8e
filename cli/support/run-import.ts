import type { Command } from 'commander';
import { resolve } from 'node:path';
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
import { planNewKind } from '../../shared/tools/import/new-kind';
import { readChosenFiles } from '../../shared/tools/import/sources';
import { pictureFinder } from '../../shared/node/pictures';
import { findOnDisk, readSourcePath } from '../../shared/node/source-disk';
import { reported } from '../../shared/core/problems/problem';
import { respond, rootOf } from './context';
import { namedKind } from './named-kind';
import { printLine } from './output';
import { printPlan } from './print-import';
import { openWorkspace, saveAll } from './workspace';

export interface ImportRequest extends Omit<ImportOptions, 'mapping' | 'idField'> {
  kind: string;
  newKind?: boolean;
  id?: string;
  map?: Map<string, string>;
  dryRun?: boolean;
  markExternal?: boolean;
}

const named = ({ kind, id }: Pick<PlannedRecord, 'kind' | 'id'>): { kind: string; id: string } => ({
  kind: kind.name,
  id,
});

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

function withWayOut(refusal: Failure): Failure {
  const { message, blame } = refusal;
  if (refusal instanceof SeveralParts)
    return new Failure(
      `${message} ${refusal.parts.length > 0 ? 'Use --from <name>, or' : 'Or use'} --from "*" for all.`,
      blame,
    );
  return refusal instanceof OtherShape
    ? new Failure(
        `${message} If the kind is right, see --map, --id and --any-shape; for a kind of your own, --new-kind.`,
        blame,
      )
    : refusal;
}

export async function runImport(paths: string[], request: ImportRequest, command: Command): Promise<void> {
  const root = rootOf(command);
  const workspace = await openWorkspace(root);
  const { project } = workspace;
  const kind = request.newKind ? undefined : namedKind(project, request.kind);
  const chosen = paths.map((path) => readSourcePath(path, process.cwd()));
  const sources = await readChosenFiles(chosen, findOnDisk(process.cwd()));
  const findPictures = pictureFinder(root, resolve(paths[0] ?? '.'));
  const options = { ...request, findPictures, mapping: request.map, idField: request.id };
  const plan = kind
    ? planImport(project, kind, sources, options)
    : planNewKind(project, request.kind, sources, options).plan;
  if (plan.refusal) throw withWayOut(plan.refusal);
  if (
    plan.skipped.length > 0 &&
    [...plan.fields.values()].some(({ isUnreadable, target }) => isUnreadable && target !== '')
  )
    plan.notes.push(
      'To take a record without a field that cannot be read, use --map <field>= or --leave-out-unreadable.',
    );

  const external = request.markExternal ? aftermathOf(project, plan).missing : [];
  const aftermath = aftermathOf(project, plan, external);
  if (external.length > 0) plan.notes.push(`Marked as kept elsewhere: ${external.join(', ')}.`);
  if (!request.dryRun) {
    workspace.transact('Import', (transaction) => applyImport(transaction, project, plan, external));
    await saveAll(workspace);
  }
  respond(command, asJson(plan, aftermath), () => {
    printPlan(plan, aftermath);
    printLine(`${summaryOf(plan)}.${request.dryRun ? ' This was a dry run, and nothing was written.' : ''}`);
  });
  if (plan.skipped.length > 0) process.exitCode = 1;
}
