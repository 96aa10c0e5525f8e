import type { Entry } from './entry';
import type { Project } from './project';

/** What the editor calls a record. It keeps its name while its JSON is half typed. */
export function shownTitle(project: Project, entry: Entry): string {
  if (entry.kind.title) return entry.kind.title(project, entry);
  return entry.value ? entry.title : (project.lastGood(entry.handle)?.title ?? entry.title);
}

/** The shown title of the record with an id, if there is one. */
export function titleAt(project: Project, kind: string, id: string): string | undefined {
  const entry = project.catalog.find(kind, id);
  return entry && shownTitle(project, entry);
}
