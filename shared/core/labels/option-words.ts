import type { OptionWords } from '../../../schemas/fields/descriptor';
import { getOwn } from '../../../schemas/base/json-value';
import { capitalize, didYouMean, quoted } from '../../base/wording';
import { withAbbreviations } from './abbreviations';

/** Spelt the same way in whichever choice offers them. */
const USUAL: OptionWords = {
  boolean: 'Yes or no',
  js: 'JavaScript',
  json: 'JSON',
  spd: 'SPD',
  ts: 'TypeScript',
};

/** `baseCooldown` and `base_cooldown` both give "Base cooldown". */
export function labelFromKey(key: string): string {
  const words = key
    .replace(
      /([a-z\d])([A-Z])(?=[a-z]|$)/g,
      (_, before: string, next: string) => `${before} ${next.toLowerCase()}`,
    )
    .replace(/[\s_-]+/g, ' ')
    .trim();
  return capitalize(words) || key;
}

/** What a person reads for a stored value: `monsterType` is "Monster type", and `slot_1` "Slot 1". Prose stays as it is. */
export function optionInWords(option: string | number, words?: OptionWords): string {
  const text = String(option);
  const spelt = getOwn(words, text) ?? getOwn(USUAL, text);
  if (spelt !== undefined) return spelt;
  if (/^[a-z]+(-[a-z]+)+$/.test(text)) return capitalize(text);
  return /^[a-z]+(([A-Z][a-z]+)*|(_[a-z\d]+)+)$/.test(text) ? withAbbreviations(labelFromKey(text)) : text;
}

/** `didYouMean` for the window. The stored value stands beside its label, since a quick fix names it. */
export function didYouMeanInWords(
  written: string,
  meant: string | undefined,
  label = meant && optionInWords(meant),
): string {
  return meant === undefined || label === meant || label === written
    ? didYouMean(meant)
    : ` Did you mean “${label}” (${quoted(meant)})?`;
}
