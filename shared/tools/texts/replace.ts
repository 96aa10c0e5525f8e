import type { PlayerText } from './texts';

export interface FindAndReplace {
  find: string;
  replace: string;
  matchCase: boolean;
  wholeWords: boolean;
}

export interface Rewrite {
  source: PlayerText;
  /** The old text cut at each match: the matches are at the odd places. */
  pieces: string[];
  after: string;
}

const LETTER = String.raw`[\p{L}\p{M}\p{N}_]`;

/** A search typed in small letters keeps a capital that it finds: marsh to fen turns Marsh into Fen. */
export function replacementOf(match: string, { find, replace }: FindAndReplace): string {
  const keepsCapital = /^\p{Ll}/u.test(find) && /^\p{Lu}/u.test(match);
  return keepsCapital ? replace.replace(/^./u, (first) => first.toUpperCase()) : replace;
}

/** The texts that a replacement would change. Both of its sides are plain text, never patterns. */
export function rewritesOf(texts: readonly PlayerText[], asked: FindAndReplace): Rewrite[] {
  const { find, matchCase, wholeWords } = asked;
  if (find === '') return [];
  const literal = `(${find.replace(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`)})`;
  const pattern = new RegExp(
    wholeWords ? `(?<!${LETTER})${literal}(?!${LETTER})` : literal,
    matchCase ? 'u' : 'iu',
  );
  return texts.flatMap((source) => {
    const pieces = source.text.split(pattern);
    const after = pieces.map((piece, at) => (at % 2 === 1 ? replacementOf(piece, asked) : piece)).join('');
    return after === source.text ? [] : [{ source, pieces, after }];
  });
}

export function lengthOf(text: string): { characters: number; words: number } {
  return { characters: Array.from(text).length, words: text.match(/\S+/g)?.length ?? 0 };
}
