/** Judges words against a Hunspell dictionary and a project's names. It is slow, and runs off the typing thread. */
import { distance } from 'fastest-levenshtein';
import nspell from 'nspell';

export interface Dictionary {
  aff: string;
  dic: string;
}

export interface SpellingJob {
  /** Without one, only near misses of names are found. */
  dictionary?: Dictionary;
  words: readonly string[];
  /** The words in records' names, and those of the project's list. */
  names: readonly string[];
}

export interface Misspelling {
  word: string;
  suggestions: string[];
  /** Its suggestion is a name that it nearly is. */
  isNearName: boolean;
}

/** The dictionary takes a moment to suggest, so only this many words get its suggestions. */
const MOST_SUGGESTED = 60;
const SHORTEST_NAME = 5;

let last: { dictionary: Dictionary; speller: nspell } | undefined;

function spellerFor(dictionary: Dictionary): nspell {
  if (last?.dictionary.dic !== dictionary.dic || last.dictionary.aff !== dictionary.aff)
    last = { dictionary, speller: nspell(dictionary) };
  return last.speller;
}

/** nspell does not try two neighbours the other way round, which is the commonest slip of all: teh for the. */
function suggestionsFor(speller: nspell, word: string): string[] {
  const letters = Array.from(word);
  const swapped = letters
    .slice(1)
    .map((letter, at) => [...letters.slice(0, at), letter, letters[at], ...letters.slice(at + 2)].join(''))
    .filter((each) => speller.correct(each));
  // A swap inside the word is likelier than one of its first letter.
  const likeliest = swapped.toSorted((a, b) => Number(b[0] === word[0]) - Number(a[0] === word[0]));
  return [...new Set([...likeliest, ...speller.suggest(word)])].slice(0, 3);
}

export function findMisspellings({ dictionary, words, names }: SpellingJob): Misspelling[] {
  const speller = dictionary && spellerFor(dictionary);
  const known = new Map(names.map((name) => [name.toLowerCase(), name]));
  const longNames = [...known].filter(([name]) => name.length >= SHORTEST_NAME);
  const nameNear = (word: string): string | undefined => {
    const [small, most] = [word.toLowerCase(), word.length >= 9 ? 2 : 1];
    if (small === word) return undefined;
    return longNames.find(
      ([name]) => Math.abs(name.length - word.length) <= most && distance(name, small) <= most,
    )?.[1];
  };
  const isKnown = (word: string): boolean =>
    [word, word.replace(/(?:'s|e?s)$/, ''), word.replace(/s$/, ''), word.replace(/^\p{L}{1,2}'/u, '')].some(
      (form) => known.has(form.toLowerCase()),
    );
  let suggested = 0;
  return words
    .filter((word) => !isKnown(word) && !speller?.correct(word))
    .flatMap((word): Misspelling[] => {
      const [, stem = word, ending = ''] = /^(.+?)('s)?$/.exec(word) ?? [];
      const name = nameNear(stem);
      if (name) return [{ word, suggestions: [name + ending], isNearName: true }];
      if (!speller) return [];
      const mayAsk = word.length <= 24 && suggested++ < MOST_SUGGESTED;
      return [{ word, suggestions: mayAsk ? suggestionsFor(speller, word) : [], isNearName: false }];
    })
    .toSorted((a, b) => Number(b.isNearName) - Number(a.isNearName));
}
