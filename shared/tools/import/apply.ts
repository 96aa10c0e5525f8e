import { Failure } from '../../base/failure';
import { patchText } from '../../base/json/patch';
import { pathForId } from '../../core/project/identity';
import { Project } from '../../core/project/project';
import { dangles } from '../../core/project/references';
import type { Draft, Handle } from '../../core/store/draft';
import { Transaction } from '../../core/store/transaction';
import type { Problem } from '../../core/problems/problem';
import type { ImportPlan } from './plan';

/** `external` lists the kinds and records to mark as kept elsewhere, in the same step. */
export function applyImport(
  transaction: Transaction,
  project: Project,
  { added, changed, deleted, newKind, remembered }: ImportPlan,
  external: readonly string[] = [],
): void {
  for (const { handle } of deleted) transaction.delete(handle);
  const claimed = new Set<string>();
  for (const { kind, id, value } of added)
    transaction.create(pathForId(project.catalog, kind, id, { claimed }), value);
  for (const { entry, value } of changed)
    if (entry) transaction.edit(entry.handle, (text) => patchText(text, entry.value, value));
  const settings = project.settingsEntry;
  if (settings?.value && newKind)
    transaction.set(settings.handle, ['ownKinds'], [...[settings.value.ownKinds ?? []].flat(), newKind]);
  if (settings?.value && remembered) {
    const { kind, value } = remembered;
    transaction.set(settings.handle, ['imports', kind], Object.keys(value).length > 0 ? value : undefined);
  }
  if (external.length === 0) return;
  if (!settings?.value) throw new Failure('Repair project.json first, so that kinds can be marked external.');
  const listed = [settings.value.external ?? []].flat();
  transaction.set(settings.handle, ['external'], [...listed, ...external]);
}

export interface Aftermath {
  /** The problems of the imported records, and those that the import causes in others. */
  problems: Problem[];
  /** What they refer to and the project lacks: whole kinds of which it has no record, or else single records. */
  missing: string[];
}

const problemKey = ({ file, code, message }: Problem): string => `${file} ${code} ${message}`;

/** Tries an import on a copy of the project. */
export function aftermathOf(project: Project, plan: ImportPlan, external: readonly string[] = []): Aftermath {
  const drafts = new Map<Handle, Draft>(
    Array.from(project.catalog.entries(), ({ handle, draft }) => [handle, draft]),
  );
  let count = 0;
  const transaction = new Transaction({
    draftOf: (handle) => drafts.get(handle),
    newHandle: () => `imported ${count++}`,
  });
  applyImport(transaction, project, plan, external);
  const touched = new Set([
    ...transaction.diff.keys(),
    ...plan.unchanged.flatMap(({ entry }) => entry?.handle ?? []),
  ]);
  for (const [handle, { after }] of transaction.diff) {
    if (after) drafts.set(handle, after);
    else drafts.delete(handle);
  }
  const { catalog, settings, problems } =
    transaction.diff.size === 0 ? project : new Project(project.kinds, drafts, 'read');
  const known = new Set(project.problems.map(problemKey));
  const missing = [...touched]
    .flatMap((handle) => catalog.get(handle)?.references ?? [])
    .filter(
      (mention) => mention.name !== '' && mention.prefix === '' && dangles(mention, { catalog, settings }),
    )
    .map(({ of, name }) => (catalog.handlesOf(of).length === 0 ? of : `${of}/${name}`));
  return {
    problems: problems.filter(
      (problem) =>
        problem.severity !== 'advice' && (touched.has(problem.handle) || !known.has(problemKey(problem))),
    ),
    missing: [...new Set(missing)].toSorted(),
  };
}
