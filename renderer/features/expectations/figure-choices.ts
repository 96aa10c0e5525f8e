import { figuresOf } from '../../../shared/core/figures/evaluate';
import { figureLabel, figureName, figureNamed, headingOf } from '../../../shared/core/figures/names';
import type { Project } from '../../../shared/core/project/project';
import { recordKinds } from '../../../shared/core/project/settings';
import type { Suggestion } from '../../../shared/core/project/terms';

/** The kinds whose records have figures. */
export function kindChoices({ settings }: Project): Suggestion[] {
  return recordKinds(settings.registry)
    .filter(({ figures }) => figures?.length)
    .map(({ name, plural }) => ({ value: name, title: plural }));
}

/** A figure's name in words, if it is one of the kind's. */
export function figureTitle({ settings, catalog }: Project, kind: string, name: string): string | undefined {
  const ref = figureNamed(settings.registry.get(kind), name);
  // `stat:hp@x` reads as level NaN, and is better shown as it was typed.
  if (!ref || figureName(ref) !== name) return undefined;
  return headingOf({ label: figureLabel(ref, catalog), unit: ref.definition.unit });
}

/** The figures that a record has now. Those that take the solver have forms of their own. */
export function figureChoices(project: Project, kind: string, id: string): Suggestion[] {
  const entry = project.catalog.find(kind, id);
  const names = entry ? [...figuresOf(project, entry).keys()] : [];
  return names.map((value) => ({ value, title: figureTitle(project, kind, value) }));
}
