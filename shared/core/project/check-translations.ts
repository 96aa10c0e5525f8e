import { quoted } from '../../base/wording';
import type { Finding } from '../problems/problem';
import { languageName } from '../texts/languages';
import { PHRASES, placeholderFault } from '../texts/phrase-files';
import { figureDifference } from '../texts/text-figures';
import type { CheckContext } from './check-context';
import type { Entry } from './entry';
import { standingOf, translationIn } from './translation';

/** T3. A stale translation is not exported, and is expected to differ, so only current ones are compared. */
export function checkTranslationsOf(entry: Entry, context: CheckContext): void {
  const { languages } = context.settings;
  if (!languages) return;
  for (const { translation, text } of context.catalog.translations.ofRecord(entry.handle)) {
    const { language } = translation;
    if (!text || !languages.targets.includes(language) || standingOf(translation, text) !== 'current')
      continue;
    const fault = figureDifference({ text: text.text, language: languages.source }, translation);
    if (!fault) continue;
    const message = `The ${languageName(language)} translation ${fault}.`;
    context.report(entry, { code: 'translation-differs', path: text.path, language, message });
  }
}

/** A phrase belongs to no record, so its translation is checked by itself. */
export function phraseFindings(entry: Entry): Finding[] {
  const phrase = entry.value?.kind === PHRASES ? translationIn(entry) : undefined;
  const fault = phrase && placeholderFault(phrase.source, phrase);
  if (!fault) return [];
  const message = `The ${entry.kind.singular} of ${quoted(phrase.source)} ${fault}`;
  return [{ code: 'translation-differs', path: ['text'], message }];
}

export function checkUnattached(language: string, context: CheckContext): void {
  for (const { entry, source, text } of context.catalog.translations.unattached(language)) {
    const say = (quote: (text: string) => string): string =>
      `The ${languageName(language)} translation ${quote(text)} is attached to no text. It was written for ${quote(source)}. Attach or discard it at the writer's desk.`;
    context.report(entry, {
      code: 'unattached-translation',
      path: ['text'],
      language,
      message: say(quoted),
      inWords: say((words) => `“${quoted(words).slice(1, -1)}”`),
    });
  }
}
