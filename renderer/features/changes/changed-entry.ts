import type { Entry } from '../../../shared/core/project/entry';
import type { Project } from '../../../shared/core/project/project';
import { shownTitle } from '../../../shared/core/project/shown-title';
import { translationIn } from '../../../shared/core/project/translation';
import type { RecordChange } from '../../../shared/tools/review/records';

export type Named = Pick<RecordChange, 'kind' | 'id'> & { file?: string };

/** The record or translation that a change is about, if this state of the project has it. */
export function changedEntry({ catalog }: Project, { kind, id, file = '' }: Named): Entry | undefined {
  return catalog.find(kind, id) ?? catalog.translations.atPath(file);
}

/** What to call it, by the first of some states that has it. A translation is called after its text. */
export function changedTitle(states: readonly Project[], change: Named): string {
  const found = states.flatMap((project) => {
    const entry = changedEntry(project, change);
    return entry ? [{ project, entry }] : [];
  });
  const named = found.find(
    ({ project, entry }) =>
      entry.kind.language === undefined || project.catalog.translations.textOf(entry.handle),
  );
  if (named) return shownTitle(named.project, named.entry);
  const entry = found[0]?.entry;
  if (!entry) return change.id;
  const source = translationIn(entry)?.source;
  return `${entry.kind.singular} ${source === undefined ? change.id : `of “${source}”`}`;
}
