/** What players of another language read. */
import { formatPath, type Path } from '../../../schemas/base/json-value';
import type { Catalog } from './catalog';
import type { Entry } from './entry';
import { textsOf, type PlayerText } from './player-texts';
import { standingOf } from './translation';

/** A text's translation, provided that it is current. */
export function translatedText(catalog: Catalog, text: PlayerText, language: string): string | undefined {
  const translation = catalog.translations.of(text, language);
  return standingOf(translation, text) === 'current' ? translation?.text : undefined;
}

/** The same for a field of a record. Without a language there is none. */
export function translatedAt(
  catalog: Catalog,
  entry: Entry,
  path: Path,
  language: string | undefined,
): string | undefined {
  if (language === undefined) return undefined;
  const written = formatPath(path);
  const text = textsOf(entry).find(({ field }) => field === written);
  return text && translatedText(catalog, text, language);
}
