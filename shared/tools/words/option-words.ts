import type { FieldOf, OptionWords } from '../../../schemas/fields/descriptor';
import { getOwn } from '../../../schemas/base/json-value';
import { labelFromKey } from '../../core/project/own-fields';
import { withAbbreviations } from '../../core/texts/abbreviations';

/** Spelt the same way in whichever choice offers them. */
const USUAL: OptionWords = {
  boolean: 'Yes or no',
  js: 'JavaScript',
  json: 'JSON',
  ts: 'TypeScript',
};

/** What a form calls an option: `monsterType` is "Monster type". One that is no camel-case word stays as it is. */
export function optionInWords(option: string | number, words?: OptionWords): string {
  const text = String(option);
  const spelt = getOwn(words, text) ?? getOwn(USUAL, text);
  if (spelt !== undefined) return spelt;
  if (/^[a-z]+(-[a-z]+)+$/.test(text)) return text.charAt(0).toUpperCase() + text.slice(1);
  return /^[a-z]+([A-Z][a-z]+)*$/.test(text) ? withAbbreviations(labelFromKey(text)) : text;
}

/** The words that each variant has for its own tag, together. */
export function tagWords({ options, tag }: FieldOf<'variants'>): OptionWords {
  return Object.fromEntries(
    options.flatMap(({ fields }) => Object.entries((fields[tag] as FieldOf<'choice'>).words ?? {})),
  );
}
