/** What the dialog settles for itself, so that nobody has to undo a bad guess or an outdated choice. */
import { folded } from '../../../shared/base/wording';
import type { Project } from '../../../shared/core/project/project';
import { likelyKind } from '../../../shared/tools/import/choose-parts';
import type { ImportOptions, ImportPlan } from '../../../shared/tools/import/plan';
import { planImport } from '../../../shared/tools/import/plan-import';
import type { ImportSource } from '../../../shared/tools/import/sources';

/** The kind whose list is open, and the one that was picked in the dialog. */
export interface KindsAtHand {
  inSight?: string;
  picked?: string;
}

/**
 * The kind to offer for some files, or nothing for a new kind. Nearly everything has a name, so a kind that
 * knows no other field is not offered unasked. Nor is the empty list that a new project opens on.
 */
export function guessKind(
  project: Project,
  sources: readonly ImportSource[],
  { inSight, picked }: KindsAtHand,
): string | undefined {
  const wanted = picked ?? inSight;
  const isInUse =
    inSight !== undefined &&
    (project.settings.registry.get(inSight)?.own || project.catalog.handlesOf(inSight).length > 0);
  const fallback = picked ?? (isInUse ? inSight : undefined);
  const kind = likelyKind(project, sources, wanted);
  if (!kind) return fallback;
  if (kind.name === wanted || sources.some(({ file }) => folded(file).includes(folded(kind.name))))
    return kind.name;
  const { fields, changed, unchanged } = planImport(project, kind, sources);
  const others = [...fields.values()].filter(({ target }) => !['id', 'name', kind.idField].includes(target));
  const isStranger = others.length > 0 && others.every(({ known }) => !known);
  return isStranger && changed.length + unchanged.length === 0 ? fallback : kind.name;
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
