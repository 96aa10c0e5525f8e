import { getOwn } from './json-value';

/**
 * The lists that `project.json` can close, with the noun for one value of each. A field may name any
 * other list (tags, currencies): those are always open, and only gather suggestions.
 */
export const vocabularyNouns = {
  types: 'type',
  families: 'family',
  elements: 'element',
  biomes: 'biome',
  djinnElements: 'Djinn element',
  storyFlags: 'story flag',
  heroTags: 'hero tag',
  regions: 'region',
} as const;

/** What an export's TypeScript calls a vocabulary, where its noun would not do. */
export const vocabularyTypeNames: Readonly<Record<string, string>> = { types: 'MonsterType' };

export function vocabularyNoun(vocabulary: string): string {
  return getOwn<string>(vocabularyNouns, vocabulary) ?? 'value';
}

export const axisVocabularies = {
  type: 'types',
  family: 'families',
  element: 'elements',
  biome: 'biomes',
} as const;

/** Two spellings with one key are the same value. Only regions forgive case, spaces and `_`. */
export function termKey(vocabulary: string, value: string): string {
  return vocabulary === 'regions' ? value.toLowerCase().replace(/[\s_]/g, '') : value;
}

/** Stands for the names of a project's kinds wherever a vocabulary is asked for. */
export const KIND_NAMES = 'kindNames';
