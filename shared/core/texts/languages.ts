/** A project's languages, and the folders that hold their translations. */
import { valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { quoted } from '../../base/wording';
import type { Finding } from '../problems/problem';

export interface Languages {
  source: string;
  targets: readonly string[];
}

/** No kind's name has a dot, so these folders never clash with a kind's. */
const PREFIX = 'translations.';
const TAG = /^([a-z]{2,3}|x(?=-))(-[a-z\d]{1,8}){0,8}$/i;

export const folderOfLanguage = (tag: string): string => PREFIX + tag;

export function languageOfFolder(folder: string): string | undefined {
  return folder.startsWith(PREFIX) ? folder.slice(PREFIX.length) : undefined;
}

let names: Intl.DisplayNames | undefined;

/** Such as "Brazilian Portuguese". A tag that the system does not know stands for itself. */
export function languageName(tag: string): string {
  try {
    return (names ??= new Intl.DisplayNames('en', { type: 'language' })).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

/** Says why a tag cannot join some others. */
export function tagFault(tag: string, others: readonly string[] = []): string | undefined {
  if (!TAG.test(tag))
    return `${tag === '' ? 'This needs' : `${quoted(tag)} is not`} a language tag, such as \`fr\`, \`pt-BR\` or \`zh-Hans\`.`;
  const twin = others.find((other) => other.toLowerCase() === tag.toLowerCase());
  return twin && `The project has the language ${quoted(twin)} already.`;
}

/** The usable languages of the settings, and why any is left out. */
export function declaredLanguages(settings: Json): { languages?: Languages; faults: Finding[] } {
  const [source, listed] = ['source', 'targets'].map((key) => valueAt(settings, ['languages', key]));
  if (typeof source !== 'string') return { faults: [] };
  const faults: Finding[] = [];
  const isUsable = (tag: string, path: Path, others?: string[]): boolean => {
    const message = tagFault(tag, others);
    if (message) faults.push({ code: 'bad-value', path: ['languages', ...path], message });
    return !message;
  };
  const isSourceUsable = isUsable(source, ['source']);
  const targets: string[] = [];
  for (const [at, tag] of (Array.isArray(listed) ? listed : []).entries())
    if (typeof tag === 'string' && isUsable(tag, ['targets', at], [source, ...targets])) targets.push(tag);
  return { languages: { source: isSourceUsable ? source : 'und', targets }, faults };
}
