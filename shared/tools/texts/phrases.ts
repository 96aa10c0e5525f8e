/**
 * Phrases are what the editor words itself, such as "{count} or more {monsters}". Their translations are files like
 * any others, and are saved, undone and merged alike. They belong to no record, so nothing counts or exports them.
 */
import { printFile } from '../../base/json/edit';
import { changeTranslation } from '../../core/editing/translate';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { translationIn, type TranslationFile } from '../../core/project/translation';
import type { Transaction } from '../../core/store/transaction';
import { folderOfLanguage } from '../../core/texts/languages';
import { hashOf } from '../../core/texts/marks';
import { PHRASES, placeholderFault } from '../../core/texts/phrase-files';

export interface Phrase {
  /** What it is one of, such as a vocabulary. The same words may be translated otherwise in another set. */
  set: string;
  source: string;
  /** Set on the editor's own words, as against a project's, which may be in any language. */
  isEnglish?: boolean;
}

/** A run of words that are all translated, or all not. */
export interface Piece {
  text: string;
  /** It stands in for a translation that is missing. */
  isFallback?: boolean;
}

export type Wording = readonly Piece[];

export const plainText = (wording: Wording): string => wording.map(({ text }) => text).join('');

/** The hash keeps apart sources that differ only in case, or in what a file's name cannot hold. */
function pathOf({ set, source }: Phrase, language: string): string {
  const words = `${set} ${source}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const stem = `${words.join('-').slice(0, 50)}.${hashOf(`${set} ${source}`)}`;
  return `${folderOfLanguage(language)}/${PHRASES}/${stem}.json`;
}

/** Whether a translation's id, which is its path inside its language's folder, is a phrase's. */
export const isPhraseId = (id: string): boolean => id.startsWith(`${PHRASES}/`);

const fileOf = (catalog: Catalog, phrase: Phrase, language: string): Entry | undefined =>
  catalog.translations.atPath(pathOf(phrase, language));

export interface PhraseTranslation {
  /** Empty while there is none. */
  text: string;
  /** Why it is not used. */
  fault?: string;
  /** Its file has to be repaired before it can be written. */
  isUnreadable?: boolean;
}

export function phraseTranslation(catalog: Catalog, phrase: Phrase, language: string): PhraseTranslation {
  const file = fileOf(catalog, phrase, language);
  if (!file) return { text: '' };
  const text = translationIn(file)?.text;
  if (text === undefined)
    return { text: '', fault: 'Its file cannot be read. See Problems.', isUnreadable: true };
  const fault = placeholderFault(phrase.source, { text, language });
  return { text, fault: fault && `It ${fault}` };
}

const isUsable = ({ text, fault }: PhraseTranslation): boolean => text.trim() !== '' && !fault;

/** Whether a reader of a language would be shown the phrase in another. */
export function isLacking(catalog: Catalog, phrase: Phrase, language: string): boolean {
  if (phrase.isEnglish && /^en(-|$)/i.test(language)) return false;
  return !isUsable(phraseTranslation(catalog, phrase, language));
}

/** A phrase with its placeholders filled. Without a language it is the source, and no fallback. */
export function wordPhrase(
  catalog: Catalog,
  phrase: Phrase,
  language: string | undefined,
  fillings: Readonly<Record<string, Wording>> = {},
): Wording {
  const translation = language === undefined ? undefined : phraseTranslation(catalog, phrase, language);
  const isFallback = language !== undefined && isLacking(catalog, phrase, language);
  const template = translation && isUsable(translation) ? translation.text.trim() : phrase.source;
  const holes = new Map(Object.entries(fillings).map(([name, filling]) => [`{${name}}`, filling]));
  return template
    .split(/(\{\w+\})/)
    .flatMap((text) => holes.get(text) ?? (text === '' ? [] : isFallback ? { text, isFallback } : { text }));
}

/** Every phrase that has a translation in a language, whether or not anything still uses it. */
export function translatedPhrases(catalog: Catalog, language: string): Phrase[] {
  const phrases: Phrase[] = [];
  for (const entry of catalog.translations.entries()) {
    const translation = entry.value?.kind === PHRASES ? translationIn(entry) : undefined;
    if (translation?.language === language)
      phrases.push({ set: translation.record, source: translation.source });
  }
  return phrases;
}

/** An empty translation is deleted. A file that cannot be read is left for repair. */
export function writePhrase(
  transaction: Transaction,
  catalog: Catalog,
  phrase: Phrase,
  language: string,
  text: string,
): void {
  const file = fileOf(catalog, phrase, language);
  const old = file && translationIn(file);
  if (old && text === '') transaction.delete(old.entry.handle);
  else if (old) changeTranslation(transaction, old, { text });
  else if (!file && text !== '') {
    const fresh: TranslationFile = {
      record: phrase.set,
      kind: PHRASES,
      field: '',
      source: phrase.source,
      text,
    };
    transaction.createText(pathOf(phrase, language), printFile(fresh));
  }
}
