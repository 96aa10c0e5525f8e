/** What the dialog settles for itself, so that nobody has to undo a bad guess or an outdated choice. */
import type { Project } from '../../../shared/core/project/project';
import { folded } from '../../../shared/tools/table/headers';
import { likelyKind } from '../../../shared/tools/import/choose-parts';
import type { ImportOptions, ImportPlan } from '../../../shared/tools/import/plan';
import { planImport } from '../../../shared/tools/import/plan-import';
import type { ImportSource } from '../../../shared/tools/import/sources';

/**
 * The kind to offer for some files, or nothing for a new kind. `wanted` is the kind in sight, or the one
 * that was picked. Nearly everything has a name, so a kind that knows no other field is not offered unasked.
 */
export function guessKind(
  project: Project,
  sources: readonly ImportSource[],
  wanted: string | undefined,
): string | undefined {
  const kind = likelyKind(project, sources, wanted);
  if (!kind || kind.name === wanted) return wanted;
  if (sources.some(({ file }) => folded(file).includes(folded(kind.name)))) return kind.name;
  const { fields, changed, unchanged } = planImport(project, kind, sources);
  const others = [...fields.values()].filter(({ target }) => !['id', 'name', kind.idField].includes(target));
  const isStranger = others.length > 0 && others.every(({ known }) => !known);
  return isStranger && changed.length + unchanged.length === 0 ? wanted : kind.name;
}

/** Plans again without the remaps of fields that the files no longer have, since nothing lists those. */
export function withLiveRemaps<Planned extends { plan: ImportPlan }>(
  options: ImportOptions,
  planWith: (options: ImportOptions) => Planned,
): Planned {
  const planned = planWith(options);
  const { refusal, fields } = planned.plan;
  const live = [...(options.mapping ?? [])].filter(([name]) => fields.has(name));
  const isOutdated = refusal && fields.size > 0 && live.length < (options.mapping?.size ?? 0);
  return isOutdated ? planWith({ ...options, mapping: new Map(live) }) : planned;
}
