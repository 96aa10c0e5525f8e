import { evolutions } from '../../schemas/kinds/evolutions';
import { endOf } from '../djinn/chains';
import type { Entry } from './entry';
import type { Project } from './project';

/** An evolution has no name of its own, so it goes by its two ends: "Flint → Granite". */
function evolutionTitle(project: Project, entry: Entry): string {
  const [from, to] = [endOf(project, entry, 'sourceDjinnId'), endOf(project, entry, 'targetDjinnId')];
  return from && to
    ? `${project.catalog.titleOf('djinn', from)} → ${project.catalog.titleOf('djinn', to)}`
    : entry.id;
}

/** What the editor calls a record. It keeps its name while its JSON is half typed. */
export function shownTitle(project: Project, entry: Entry): string {
  if (entry.kind.name === evolutions.name && !entry.kind.own) return evolutionTitle(project, entry);
  return entry.value ? entry.title : (project.lastGood(entry.handle)?.title ?? entry.title);
}

/** The shown title of the record with an id, if there is one. */
export function titleAt(project: Project, kind: string, id: string): string | undefined {
  const entry = project.catalog.find(kind, id);
  return entry && shownTitle(project, entry);
}
