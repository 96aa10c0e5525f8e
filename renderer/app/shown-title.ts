import type { Entry } from '../../shared/project/entry';
import type { Project } from '../../shared/project/project';

/** A record keeps its display name while its JSON is half typed. */
export function shownTitle(project: Project, entry: Entry): string {
  return entry.value ? entry.title : (project.lastGood(entry.handle)?.title ?? entry.title);
}
