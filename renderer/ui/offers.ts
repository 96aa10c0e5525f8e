import type { Suggestion } from '../../shared/core/project/terms';
import { search } from './search';

const MOST_SHOWN = 100;

export interface Offer extends Suggestion {
  /** Stands for the typed text itself. */
  isTyped?: boolean;
}

/** Whether a text that matches no suggestion is refused, taken though it is a mistake so far, or a fair value. */
export type NewText = 'refused' | 'tolerated' | 'welcome';

function textsOf({ value, title = '' }: Suggestion): string[] {
  return [value, title];
}

/** The suggestions that a text spells out in full, whatever its case. Records may share a name. */
export function namedBy(suggestions: readonly Suggestion[], query: string): Suggestion[] {
  const wanted = query.toLowerCase();
  const matches = [
    suggestions.filter(({ value }) => value === query).slice(0, 1),
    suggestions.filter(({ title }) => title === query),
    suggestions.filter(
      (each) => wanted !== '' && textsOf(each).some((text) => text.toLowerCase() === wanted),
    ),
  ];
  return matches.find(({ length }) => length > 0) ?? [];
}

/** The suggestion that a text spells out, if there is only one. */
export function spelledOut(suggestions: readonly Suggestion[], query: string): Suggestion | undefined {
  const [first, other] = namedBy(suggestions, query);
  return other ? undefined : first;
}

function wordsOf(text: string): string {
  return ` ${text.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()}`.toLowerCase();
}

/** `shadow` is short for `met_shadow_djinn`, but `Pent` is not short for `Serpent`. */
function isShortFor(query: string, suggestion: Suggestion): boolean {
  const spaced = textsOf(suggestion).map((text) => text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const words = [...textsOf(suggestion), ...spaced].map(wordsOf).join('');
  return query.split(/\s+/).every((word) => words.includes(wordsOf(word)));
}

/** What a picker lists for a trimmed text. Enter takes the first. */
export function offersFor(suggestions: readonly Suggestion[], query: string, newText: NewText): Offer[] {
  const found = search(suggestions, query, textsOf);
  if (query === '') return found.slice(0, MOST_SHOWN);
  const [exact] = namedBy(found, query);
  const likely = new Set(exact ? [exact] : []);
  for (const each of found) if (newText !== 'welcome' || isShortFor(query, each)) likely.add(each);
  const isKnown = exact && (newText !== 'welcome' || exact.value === query || exact.title !== undefined);
  return [
    ...[...likely].slice(0, MOST_SHOWN),
    ...(newText === 'refused' || isKnown ? [] : [{ value: query, isTyped: true }]),
    ...found.filter((each) => !likely.has(each)).slice(0, MOST_SHOWN),
  ];
}
