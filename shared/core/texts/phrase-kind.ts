/** The `kind` in the translation of a phrase, which belongs to no record. No real kind's name has a dot. */
export const PHRASES = 'editor.phrases';
