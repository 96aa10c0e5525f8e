/** The words of a project's texts in one language, and how one is put right. */
import { valueAt } from '../../../schemas/base/json-value';
import { MultiMap } from '../../base/multi-map';
import { writeTranslation } from '../../core/editing/translate';
import type { Project } from '../../core/project/project';
import type { Transaction } from '../../core/store/transaction';
import { playerTexts, writeText, type PlayerText } from './texts';

/** A placeholder, which is passed over, or else a word. One that touches a digit or an underscore is an id. */
const WORD = /\{[^{}]*\}|%\w|[\p{L}\p{M}\d_]+(?:['’][\p{L}\p{M}]+)*/gu;
const plain = (word: string): string => word.replaceAll('’', "'");

const wordsIn = (text: string): string[] =>
  (text.match(WORD) ?? []).filter((word) => word.length > 1 && !/[{%\d_]/.test(word)).map(plain);

export function wordList({ settingsEntry }: Project): string[] {
  const words = valueAt(settingsEntry?.value, ['words']);
  return Array.isArray(words) ? words.filter((word) => typeof word === 'string') : [];
}

/** Each word with the texts that hold it, and the words that count as right. No `language` means the source's. */
export function wordsOf(
  project: Project,
  language?: string,
): { places: MultiMap<string, PlayerText>; names: string[] } {
  const translations = language === undefined ? undefined : project.catalog.translations.inLanguage(language);
  const terms = translations
    ? []
    : [...project.settings.vocabulary.values()].flatMap((list) => [...list.values()]);
  const places = new MultiMap<string, PlayerText>();
  const names = new Set([...wordList(project), ...terms].flatMap(wordsIn));
  for (const text of playerTexts(project)) {
    const words = wordsIn(translations ? (translations.get(text.key)?.text ?? '') : text.text);
    if (text.field === text.entry.kind.titleField)
      for (const word of [...words, ...wordsIn(text.text)]) names.add(word);
    else for (const word of words) places.add(word, text);
  }
  return { places, names: [...names] };
}

/** A stale translation stays stale, since only its spelling was looked at. */
export function replaceWord(
  transaction: Transaction,
  project: Project,
  { word, by, texts, language }: { word: string; by: string; texts: Iterable<PlayerText>; language?: string },
): void {
  const mended = (text: string): string => text.replace(WORD, (each) => (plain(each) === word ? by : each));
  for (const text of texts) {
    const old = language === undefined ? undefined : project.catalog.translations.of(text, language);
    if (language === undefined) writeText(transaction, text, mended(text.text));
    else if (old) writeTranslation(transaction, project, text, language, { ...old, text: mended(old.text) });
  }
}
