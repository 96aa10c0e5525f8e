import { readMarkers } from '../../base/json/markers';
import { memoizeWeak } from '../../base/memoize-weak';
import { hasMarkers, readEntry, type Entry } from './entry';
import type { Project } from './project';
import type { Settings } from './settings';

/** Our side of a file with git's conflict markers, or theirs where only that can be read. */
const sideOf = memoizeWeak((settings: Settings) =>
  memoizeWeak((entry: Entry): Entry => {
    const { handle, draft, kind } = entry;
    const { mine, theirs } = readMarkers(draft.text);
    const sides = [mine, theirs].map((text) => readEntry(handle, { ...draft, text }, kind, settings));
    return sides.find(({ value }) => value) ?? entry;
  }),
);

/** What the editor calls a record. It keeps its name while its JSON is half typed, or holds a conflict. */
export function shownTitle(project: Project, entry: Entry): string {
  if (entry.kind.title) return entry.kind.title(project, entry);
  if (entry.value) return entry.title;
  return (project.lastGood(entry.handle) ?? (hasMarkers(entry) ? sideOf(project.settings)(entry) : entry))
    .title;
}

/** The shown title of the record with an id, if there is one. */
export function titleAt(project: Project, kind: string, id: string): string | undefined {
  const entry = project.catalog.find(kind, id);
  return entry && shownTitle(project, entry);
}
