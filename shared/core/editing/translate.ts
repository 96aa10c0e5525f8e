/** Writes translations' files. */
import { printFile } from '../../base/json/edit';
import { pathForId } from '../project/identity';
import type { PlayerText } from '../project/player-texts';
import type { Project } from '../project/project';
import type { Translation, TranslationFile } from '../project/translation';
import { stemOf, type Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';
import { folderOfLanguage } from '../texts/languages';
import { hashOf, patternOf, printMarks } from '../texts/marks';
import type { Entry } from '../project/entry';

const KEYS = ['record', 'kind', 'field', 'marks', 'unattached', 'source', 'text', 'stale'] as const;

/** A list's text is named after what it says, since on another branch its position may be another text's. */
function freePath(
  { claimed }: Transaction,
  { catalog }: Project,
  { entry: record, field, text }: PlayerText,
  language: string,
): string {
  const kind = { ...record.kind, wideIds: true };
  const pattern = patternOf(field).replaceAll('[]', '');
  const name = /^[\w.-]{1,60}$/.test(pattern) ? pattern : hashOf(pattern);
  const parts = [stemOf(pathForId(catalog, kind, record.id, { self: record })), name];
  if (pattern !== field) parts.push(hashOf(text));
  const stem = `${folderOfLanguage(language)}/${kind.name}/${parts.join('.')}`;

  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `~${count}` : ''}.json`;
    if (claimed.has(path.toLowerCase()) || catalog.translations.atPath(path)) continue;
    claimed.add(path.toLowerCase());
    return path;
  }
}

export function changeTranslation(
  transaction: Transaction,
  translation: Translation,
  changes: Partial<TranslationFile>,
): void {
  for (const [at, key] of KEYS.entries())
    if (Object.hasOwn(changes, key) && changes[key] !== translation[key])
      transaction.set(translation.entry.handle, [key], changes[key], KEYS.slice(0, at));
}

/** Gives a translation the id that its record has now. Its file stays, since git may not see a move of so small a file. */
export function followId(transaction: Transaction, translation: Translation, record: Entry): void {
  changeTranslation(transaction, translation, { record: record.id, kind: record.kind.name });
}

/** Ties a translation to a text as that now stands. What it was made from stays, and so it may be stale. */
export function attachTranslation(
  transaction: Transaction,
  project: Project,
  translation: Translation,
  text: PlayerText,
): void {
  followId(transaction, translation, text.entry);
  changeTranslation(transaction, translation, {
    field: text.field,
    marks: printMarks(project.catalog.translations.finder.marksOf(text)),
    unattached: undefined,
  });
}

export interface Wording {
  text: string;
  /** What it was made from, where that is not what the text says now. */
  source?: string;
  stale?: boolean;
}

/** Writes or confirms the translation of a text. An empty one is deleted. */
export function writeTranslation(
  transaction: Transaction,
  project: Project,
  target: PlayerText,
  language: string,
  { text, source = target.text, stale }: Wording,
): Handle | undefined {
  const { translations } = project.catalog;
  const old = translations.of(target, language);
  if (text === '') return void (old && transaction.delete(old.entry.handle));
  if (old) {
    if (old.source !== source) attachTranslation(transaction, project, old, target);
    changeTranslation(transaction, old, { source, text, stale: stale || undefined });
    return old.entry.handle;
  }
  const { entry, field } = target;
  const marks = printMarks(translations.finder.marksOf(target));
  const file: TranslationFile = { record: entry.id, kind: entry.kind.name, field, marks, source, text };
  return transaction.createText(
    freePath(transaction, project, target, language),
    printFile(stale ? { ...file, stale } : file),
  );
}
