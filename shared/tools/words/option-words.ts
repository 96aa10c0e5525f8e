import type { OptionWords } from '../../../schemas/fields/descriptor';
import { getOwn } from '../../../schemas/base/json-value';
import { labelFromKey } from '../../core/project/own-fields';
import { withAbbreviations } from '../../core/texts/abbreviations';

/** Spelt the same way in whichever choice offers them. */
const USUAL: OptionWords = {
  boolean: 'Yes or no',
  js: 'JavaScript',
  json: 'JSON',
  spd: 'SPD',
  ts: 'TypeScript',
};

/** What a person reads for a stored value: `monsterType` is "Monster type", and `slot_1` "Slot 1". Prose stays as it is. */
export function optionInWords(option: string | number, words?: OptionWords): string {
  const text = String(option);
  const spelt = getOwn(words, text) ?? getOwn(USUAL, text);
  if (spelt !== undefined) return spelt;
  if (/^[a-z]+(-[a-z]+)+$/.test(text)) return text.charAt(0).toUpperCase() + text.slice(1);
  return /^[a-z]+(([A-Z][a-z]+)*|(_[a-z\d]+)+)$/.test(text) ? withAbbreviations(labelFromKey(text)) : text;
}
