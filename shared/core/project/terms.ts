import { KIND_NAMES } from '../../../schemas/base/vocabularies';
import type { Field } from '../../../schemas/fields/descriptor';
import { targetKinds } from '../../../schemas/fields/references';
import { walk } from '../../../schemas/fields/walk';
import { valueAt, type Json } from '../../../schemas/base/json-value';
import { listAt, textAt } from '../../base/json/loose';
import { codes } from '../problems/codes';
import { termMention } from './read-fields';
import type { Use } from './catalog';
import type { Project } from './project';
import { recordKinds } from './settings';

/** Every place where a vocabulary's values are written, its own list in the settings included. */
export function termUses({ catalog }: Project, vocabulary: string): Use[] {
  const uses: Use[] = [];
  for (const entry of catalog.entries()) {
    if (!entry.value) continue;
    walk(entry.kind.field, entry.value, {
      known(field, value, path, isKey) {
        const mention = termMention(field, value, path, isKey);
        if (mention?.of === vocabulary) uses.push({ ...mention, entry });
      },
    });
  }
  return uses;
}

export function termsInUse(project: Project, vocabulary: string): string[] {
  return [...new Set(termUses(project, vocabulary).map(({ name }) => name))]
    .filter((name) => name !== '')
    .toSorted();
}

/** A closed vocabulary's values, or else those in use. */
export function termsOf(project: Project, vocabulary: string): string[] {
  if (vocabulary === 'warningCodes')
    return [
      ...Object.entries(codes).map(([code, [severity]]) => ({ code, severity })),
      ...recordKinds(project.settings.registry).flatMap(({ ownChecks = [] }) => ownChecks),
    ].flatMap(({ code, severity }) => (severity === 'error' || code === 'own-check' ? [] : [code]));
  if (vocabulary === KIND_NAMES) return recordKinds(project.settings.registry).map(({ name }) => name);
  const closed = project.settings.vocabulary.get(vocabulary);
  return closed ? [...closed.values()] : termsInUse(project, vocabulary);
}

export interface Suggestion {
  value: string;
  /** A record's display name. */
  title?: string;
}

function valuesFor(project: Project, field: Field, record: Json | undefined): string[] {
  const { catalog, settings } = project;
  switch (field.type) {
    case 'choice':
      return field.options.map(String);
    case 'term':
      return field.defines
        ? termsInUse(project, field.vocabulary)
        : [...(field.suggested ?? []), ...termsOf(project, field.vocabulary)];
    case 'condition':
      return Object.entries(field.prefixes).flatMap(([prefix, vocabulary]) =>
        termsOf(project, vocabulary).map((term) => `${prefix}:${term}`),
      );
    case 'address':
      return [...settings.registry.values()].filter((kind) => kind.ships).map((kind) => kind.name);
    case 'part': {
      const ownerId = valueAt(record, [field.owner.via]);
      const owner = typeof ownerId === 'string' ? catalog.find(field.owner.kind, ownerId) : undefined;
      return listAt(project.latestValue(owner), field.owner.list).flatMap((item) => textAt(item, 'id') ?? []);
    }
    default:
      return [];
  }
}

/** What a picker or completion offers for a field of a record. */
export function suggestionsFor(project: Project, field: Field, record?: Json): Suggestion[] {
  if (field.type !== 'reference')
    return Array.from(new Set(valuesFor(project, field, record)), (value) => ({ value }));
  const titles = new Map<string, string>();
  for (const kind of targetKinds(field)) {
    const prefix = `${kind}/`;
    const external = [...project.settings.external]
      .filter((address) => address.startsWith(prefix))
      .map((address) => address.slice(prefix.length));
    const ofKind = new Map([
      ...external.map((id): [string, string] => [id, id]),
      ...project.catalog.all(kind).map(({ id, title }): [string, string] => [id, title]),
    ]);
    for (const [id, title] of ofKind) if (!titles.has(id)) titles.set(id, title);
  }
  return Array.from(titles, ([value, title]) => ({ value, title }));
}
