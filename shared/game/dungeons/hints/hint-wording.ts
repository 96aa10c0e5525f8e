import { MultiMap } from '../../../base/multi-map';
import { AXES, type Clause } from '../../../rules';

export const NAMED_AXES = ['type', 'family', 'element'] as const;

export interface NamedTerm {
  axis: (typeof NAMED_AXES)[number];
  value: string;
  /** What another language calls it. */
  name?: string;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** A name and its likely English plurals: wolves, harpies, succubi. */
function formsOf(name: string): string[] {
  const one = wordsOf(name).join(' ');
  const irregular = [one.replace(/fe?$/, 'ves'), one.replace(/y$/, 'ies'), one.replace(/us$/, 'i')];
  return one === '' ? [] : [one, `${one}s`, `${one}es`, ...irregular];
}

function says(words: readonly string[], phrase: string): boolean {
  return phrase !== '' && ` ${words.join(' ')} `.includes(` ${phrase} `);
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export function givesName(text: string, name: string): boolean {
  return UNSPACED.test(name) ? text.includes(name.trim()) : says(wordsOf(text), wordsOf(name).join(' '));
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NOT_MONSTERS = /^(hundred|thousand|million|(minute|hour|day|night|week|month|year|mile|coin)s?)$/;

/** The number by which a text gives away how many monsters a clause takes, as it is written there. */
export function givenCount(text: string, trigger: readonly Clause[], language = 'en'): string | undefined {
  const words = wordsOf(text);
  const numberWords = /^en\b/i.test(language) ? NUMBER_WORDS : [];
  return words.find((word, at) =>
    trigger.some((clause) => {
      if (word !== String(clause.min) && word !== numberWords[clause.min]) return false;
      if (clause.min > 1) return !NOT_MONSTERS.test(words[at + 1] ?? '');
      // "One" is too common a word to mean anything unless it counts what the clause names.
      const named = 'where' in clause ? AXES.flatMap((axis) => clause.where[axis] ?? []) : [];
      return named
        .flatMap(formsOf)
        .some((form) => says(words.slice(at + 1, at + 1 + form.split(' ').length), form));
    }),
  );
}

/** Finds a project's types, families and elements in prose, whatever their case and number. */
export class TermFinder {
  readonly #byForm = new MultiMap<string, NamedTerm>();
  #longest = 1;

  constructor(terms: Iterable<NamedTerm>) {
    for (const term of terms) {
      const { value, name = value } = term;
      for (const form of formsOf(name)) this.#byForm.add(form, term);
      this.#longest = Math.max(this.#longest, wordsOf(name).length);
    }
  }

  find(text: string): NamedTerm[] {
    const words = wordsOf(text);
    const found = new Set<NamedTerm>();
    for (let at = 0; at < words.length; at++) {
      let phrase = '';
      for (const word of words.slice(at, at + this.#longest)) {
        phrase = phrase === '' ? word : `${phrase} ${word}`;
        for (const term of this.#byForm.get(phrase)) found.add(term);
      }
    }
    return [...found];
  }
}
