/** What goes to a translator and what comes back, whatever the file's format. */
import { Failure } from '../../base/failure';
import { didYouMean, formatList, nearest, quoted } from '../../base/wording';
import type { Project } from '../../core/project/project';
import { shownTitle } from '../../core/project/shown-title';
import { standingOf, type Standing } from '../../core/project/translation';
import { hashOf, loosely } from '../../core/texts/marks';
import { isMissing, playerTexts, type PlayerText } from './texts';

export interface TranslatorRow {
  key: string;
  record: string;
  field: string;
  notes: string[];
  source: string;
  text: string;
  stale: boolean;
  /** The source that a stale translation was made from. */
  earlier?: string;
  /** Tells later whether the translation was edited in the file. */
  check?: string;
}

export interface TranslatorFile {
  project: string;
  source: string;
  language: string;
  rows: TranslatorRow[];
}

export interface ReturnedRow extends Pick<TranslatorRow, 'key' | 'source' | 'text' | 'stale' | 'check'> {
  line: number;
  /** Why it cannot be taken. */
  fault?: string;
}

export interface ReturnedFile {
  name: string;
  /** What the file says of itself. */
  language?: { tag: string; line: number };
  rows: ReturnedRow[];
  notes: string[];
}

export const keyOf = ({ entry, field }: PlayerText): string => `${entry.kind.name}/${entry.id}/${field}`;

/** It starts with a letter, to stay a text in a spreadsheet. */
export const checkOf = (text: string): string => `k${hashOf(loosely(text))}`;

/** A blank text has nothing to translate. */
export function translatableTexts(project: Project): PlayerText[] {
  return playerTexts(project).filter((text) => !isMissing(text));
}

/** `total` is the number of translatable texts. */
export function progressOf({ catalog }: Project, language: string, total: number): Record<Standing, number> {
  const { current, stale } = catalog.translations.progress(language);
  return { current, stale, missing: total - current - stale };
}

export const foldedTag = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/** The project's own spelling of one of its target languages. */
export function targetNamed({ settings }: Project, tag: string): string {
  const targets = settings.languages?.targets ?? [];
  const found = targets.find((each) => foldedTag(each) === foldedTag(tag));
  if (found !== undefined) return found;
  const advice =
    targets.length > 0
      ? didYouMean(nearest(tag, targets)) || ` It has ${formatList(targets.map(quoted), 'and')}.`
      : ' Add it under `languages` in the project settings.';
  throw new Failure(`The project is not translated into ${quoted(tag)}.${advice}`, 'call');
}

export function translatorFile(project: Project, language: string): TranslatorFile {
  const { catalog, settings } = project;
  const translations = catalog.translations.inLanguage(language);
  // Of two records with one id, a key can name only the first.
  const texts = translatableTexts(project).filter(
    ({ entry }) => catalog.find(entry.kind.name, entry.id) === entry,
  );
  const rows = texts.map((text): TranslatorRow => {
    const { entry, path, label } = text;
    const translation = translations.get(text.key);
    const note = entry.kind.textNote?.(entry, path);
    return {
      key: keyOf(text),
      record: `${entry.kind.singular}: ${shownTitle(project, entry)}`,
      field: label,
      notes: note === undefined ? [] : [note],
      source: text.text,
      text: translation?.text ?? '',
      stale: standingOf(translation, text) === 'stale',
      earlier: translation?.source === text.text ? undefined : translation?.source,
      check: translation && checkOf(translation.text),
    };
  });
  return { project: project.name ?? 'Untitled', source: settings.languages?.source ?? '', language, rows };
}
