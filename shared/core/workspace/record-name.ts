import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { readMarkers } from '../../base/json/markers';
import { noun } from '../../base/wording';
import { hasMarkers, readEntry } from '../project/entry';
import { shownTitle } from '../project/shown-title';
import { translationEntry, translationIn } from '../project/translation';
import { folderOf, type Handle } from '../store/draft';
import { languageOfFolder } from '../texts/languages';
import type { Documents } from './documents';

/**
 * What a person knows a record by, such as "Fire Imp (monster)". One that was deleted here goes by its saved
 * version, and one with git's conflict markers by our side.
 */
export function recordName(documents: Documents, handle: Handle): string {
  const { project } = documents;
  const [held, path] = [project.catalog.get(handle), documents.pathOf(handle)];
  const draft = held?.draft ?? documents.savedDraftOf(handle);
  if (!draft) return path;
  const isMarked = held && hasMarkers(held);
  const ours = isMarked ? { ...draft, text: readMarkers(draft.text).mine } : draft;
  const language = languageOfFolder(folderOf(path));
  if (language !== undefined) {
    if (held && project.catalog.translations.textOf(handle)) return shownTitle(project, held);
    const translation = translationIn(translationEntry(handle, ours, language));
    return translation ? `${translation.entry.kind.singular} of “${translation.source}”` : path;
  }
  const kind = held?.kind ?? project.settings.registry.get(folderOf(path));
  if (!kind) return path;
  if (path === SETTINGS_FILE) return kind.singular;
  const entry = held && !isMarked ? held : readEntry(handle, ours, kind, project.settings);
  return `${shownTitle(project, entry)} (${noun(kind.singular)})`;
}
