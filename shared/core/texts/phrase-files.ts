import { figureDifference, type InLanguage } from './text-figures';

/** The `kind` in the translation of a phrase, which belongs to no record. No real kind's name has a dot. */
export const PHRASES = 'editor.phrases';

/** Says how a phrase's translation differs from its source in its `{placeholders}`, if it does. */
export function placeholderFault(source: string, { text, language }: InLanguage): string | undefined {
  const holes = (words: string): InLanguage => ({
    text: words.match(/\{[^{}\s]+\}/g)?.join(' ') ?? '',
    language,
  });
  const difference = text.trim() === '' ? undefined : figureDifference(holes(source), holes(text));
  return difference && `${difference}, so it is not used.`;
}
