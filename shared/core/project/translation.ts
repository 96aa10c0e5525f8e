/** A translation is a small file of its own, which the store holds as it holds a record. */
import { describe } from '../../../schemas/fields/describe';
import type { FieldOf } from '../../../schemas/fields/descriptor';
import { translation as schema } from '../../../schemas/settings/translation';
import type { z } from '../../../schemas/base/zod';
import { parseJson } from '../../base/json/parse';
import { shapeFindings } from '../problems/shape';
import type { Draft, Handle } from '../store/draft';
import { folderOfLanguage, languageName } from '../texts/languages';
import { bareEntry } from './bare-entry';
import { faultFinding, type Entry } from './entry';
import type { Kind } from './kind';

export type TranslationFile = z.infer<typeof schema>;

export interface Translation extends TranslationFile {
  entry: Entry;
  language: string;
}

export type Standing = 'current' | 'stale' | 'missing';

/** T2. */
export function standingOf(translation: Translation | undefined, source: { text: string }): Standing {
  if (!translation || translation.text.trim() === '') return 'missing';
  return translation.stale || translation.source !== source.text ? 'stale' : 'current';
}

const kinds = new Map<string, Kind>();

/** The kind of one language's files. It is in no registry, so no list, export or reference meets it. */
export function translationKind(language: string): Kind {
  const kind: Kind = kinds.get(language) ?? {
    name: folderOfLanguage(language),
    // Naming a language loads locale data, which most commands do without.
    get singular() {
      return `${languageName(language)} translation`;
    },
    get plural() {
      return `${languageName(language)} translations`;
    },
    about: 'One text of a record in another language.',
    section: 'Writing',
    ships: false,
    language,
    schema,
    exportSchema: schema,
    field: describe(schema) as FieldOf<'group'>,
    title({ catalog }, { handle, title, value }) {
      const text = catalog.translations.textOf(handle);
      if (text) return `${text.label} of ${text.entry.title}, in ${languageName(language)}`;
      return typeof value?.source === 'string' ? `“${value.source}”, in ${languageName(language)}` : title;
    },
  };
  kinds.set(language, kind);
  return kind;
}

export function translationEntry(handle: Handle, draft: Draft, language: string): Entry {
  const kind = translationKind(language);
  const parsed = draft.fault ? { fault: draft.fault, value: undefined } : parseJson(draft.text);
  const findings = parsed.fault ? [faultFinding(parsed.fault)] : shapeFindings(kind, parsed.value);
  const id = draft.path.slice(kind.name.length + 1).replace(/\.json$/, '');
  return bareEntry({ handle, draft, kind, id }, parsed.value, findings);
}

/** Undefined while the file has an error. */
export function translationIn(entry: Entry): Translation | undefined {
  const { value, findings, kind } = entry;
  if (!value || findings.length > 0 || kind.language === undefined) return undefined;
  const { record, kind: of, field, marks, unattached, source, text, stale } = value as TranslationFile;
  return { record, kind: of, field, marks, unattached, source, text, stale, entry, language: kind.language };
}
