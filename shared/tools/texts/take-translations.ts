/** Plans what a translator's file changes, so that it can be shown before it is done. */
import { Failure } from '../../base/failure';
import { MultiMap } from '../../base/multi-map';
import { formatList, pluralize, quoted } from '../../base/wording';
import { writeTranslation, type Wording } from '../../core/editing/translate';
import type { Project } from '../../core/project/project';
import { standingOf, type Translation } from '../../core/project/translation';
import type { Transaction } from '../../core/store/transaction';
import { loosely } from '../../core/texts/marks';
import { returnedTexts } from './returned-texts';
import { isMissing, type PlayerText } from './texts';
import { checkOf, foldedTag, type ReturnedFile, type ReturnedRow } from './translator-file';

export interface TranslationChange {
  line: number;
  target: PlayerText;
  wording: Wording;
  /** The translation that it replaces or confirms. */
  before?: string;
  isStale: boolean;
}

export interface SkippedRow {
  line: number;
  key: string;
  text: string;
  reason: string;
}

export interface TranslationPlan {
  language: string;
  changes: TranslationChange[];
  unchanged: number;
  skipped: SkippedRow[];
  notes: string[];
}

/** Translators' tools add a country to a bare language, and that is no other language unless the project has it too. */
function refuseOtherLanguage({ settings }: Project, language: string, file: ReturnedFile): void {
  if (!file.language) return;
  const [said, wanted] = [foldedTag(file.language.tag), foldedTag(language)];
  const isAnother = settings.languages?.targets.some((each) => foldedTag(each) === said);
  if (said === wanted || (!isAnother && said.replace(/-[a-z]{2}$/, '') === wanted)) return;
  throw new Failure(
    `${file.name}:${file.language.line} says that it is in ${quoted(file.language.tag)}, not ${quoted(language)}. Nothing was read.`,
  );
}

/** A change, the reason for none, or nothing where the project already agrees. */
function outcomeOf(
  row: ReturnedRow,
  target: PlayerText,
  old?: Translation,
): TranslationChange | string | undefined {
  const isForNow = loosely(row.source) === loosely(target.text);
  const isStale = row.stale || !isForNow;
  const wording = { text: row.text, source: isForNow ? target.text : row.source, stale: row.stale };
  const change = { line: row.line, target, wording, isStale };
  const standing = standingOf(old, target);
  if (!old || standing === 'missing') return change;
  if (loosely(old.text) === loosely(row.text)) {
    const isNews = standing === 'stale' ? !isStale : row.stale && isForNow;
    return isNews ? { ...change, wording: { ...wording, text: old.text }, before: old.text } : undefined;
  }
  if (row.check === checkOf(row.text)) return undefined;
  if (!isForNow && standing === 'current')
    return `It was made for an older source text, and the project has a current translation, ${quoted(old.text)}.`;
  return { ...change, before: old.text };
}

/** An empty translation changes nothing. Nor does one that was not edited in the file, so it cannot undo later work. */
export function planTranslations(project: Project, language: string, file: ReturnedFile): TranslationPlan {
  refuseOtherLanguage(project, language, file);
  const plan: TranslationPlan = { language, changes: [], unchanged: 0, skipped: [], notes: [...file.notes] };
  if (!file.language) plan.notes.push(`${file.name} does not say which language it is in.`);
  const skip = ({ line, key, text }: ReturnedRow, reason: string): void =>
    void plan.skipped.push({ line, key, text, reason });
  const sound = file.rows.filter(({ fault }) => fault === undefined);
  const targets = returnedTexts(project, sound);
  const byTarget = new MultiMap<PlayerText, ReturnedRow>();
  for (const row of file.rows) {
    const target = targets.get(row);
    if (row.fault !== undefined) skip(row, row.fault);
    else if (isMissing(row)) continue;
    else if (target && !isMissing(target)) byTarget.add(target, row);
    else if (row.key === '') skip(row, 'It has no key, so the text that it translates is not known.');
    else
      skip(
        row,
        `No text of the project matches the key ${quoted(row.key)} and the source ${quoted(row.source)}.`,
      );
  }
  const translations = project.catalog.translations.inLanguage(language);
  let overtaken = 0;
  for (const target of byTarget.keys()) {
    const rows = [...byTarget.get(target)];
    const row =
      rows.find(({ source }) => loosely(source) === loosely(target.text)) ?? (rows[0] as ReturnedRow);
    if (rows.some(({ text }) => text !== row.text)) {
      const lines = formatList(
        rows.map(({ line }) => String(line)),
        'and',
      );
      for (const each of rows)
        skip(each, `Lines ${lines} translate one text in different ways, so none is taken.`);
      continue;
    }
    const old = translations.get(target.key);
    const outcome = outcomeOf(row, target, old);
    if (typeof outcome === 'string') skip(row, outcome);
    else if (outcome) plan.changes.push(outcome);
    else plan.unchanged++;
    if (!outcome && old && loosely(old.text) !== loosely(row.text)) overtaken++;
  }
  if (overtaken > 0)
    plan.notes.push(
      `${pluralize(overtaken, 'translation was', 'translations were')} changed in the project and not in the file. The project's wording stays.`,
    );
  plan.skipped.sort((a, b) => a.line - b.line);
  return plan;
}

export function applyTranslations(transaction: Transaction, project: Project, plan: TranslationPlan): void {
  for (const { target, wording } of plan.changes)
    writeTranslation(transaction, project, target, plan.language, wording);
}
