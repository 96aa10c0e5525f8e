import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { playProfiles } from '../../../schemas/kinds/play-profiles';
import { textAt } from '../../base/json/loose';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';

type End = 'sourceDjinnId' | 'targetDjinnId';

/** An end of an evolution as it is written or, while its JSON is broken, as it last was. */
export function endOf(project: Project, evolution: Entry, end: End): string | undefined {
  return textAt(project.latestValue(evolution), end) || undefined;
}

/** An evolution has no name of its own, so it goes by its two ends: "Flint → Granite". */
export function evolutionTitle(project: Project, entry: Entry): string {
  const [from, to] = [endOf(project, entry, 'sourceDjinnId'), endOf(project, entry, 'targetDjinnId')];
  return from && to ? [from, to].map((id) => project.catalog.titleOf(djinn.name, id)).join(' → ') : entry.id;
}

function evolutionsAt({ catalog }: Project, djinnId: string, end: End): Entry[] {
  return catalog
    .usesOf(djinn.name, djinnId)
    .filter(({ entry, path }) => entry.kind.name === evolutions.name && path[0] === end)
    .map(({ entry }) => entry);
}

export function formBefore(project: Project, djinnId: string): string | undefined {
  const [into] = evolutionsAt(project, djinnId, 'targetDjinnId');
  return into && endOf(project, into, 'sourceDjinnId');
}

export function firstFormOf(project: Project, djinnId: string): string {
  const forms = new Set([djinnId]);
  for (const form of forms) forms.add(formBefore(project, form) ?? form);
  return [...forms].at(-1) ?? djinnId;
}

/** The Djinn that evolve and that nothing evolves into. */
export function firstForms(project: Project): Entry[] {
  return project.catalog
    .all(djinn.name)
    .filter(
      ({ id }) =>
        formBefore(project, id) === undefined && evolutionsAt(project, id, 'sourceDjinnId').length > 0,
    );
}

/** The evolutions from a Djinn on, errors or not, so that they can be shown and mended. */
export function evolutionsFrom(project: Project, djinnId: string): Entry[] {
  const forms = new Set([djinnId]);
  const found: Entry[] = [];
  for (const form of forms) {
    for (const entry of evolutionsAt(project, form, 'sourceDjinnId')) {
      found.push(entry);
      forms.add(endOf(project, entry, 'targetDjinnId') ?? form);
    }
  }
  return found;
}

export function defaultProfile({ catalog }: Project): Entry | undefined {
  return catalog.find(playProfiles.name, 'average') ?? catalog.all(playProfiles.name)[0];
}
