/** Guesses which of a game's texts its players read. */

const READ =
  /^(name|title|subtitle|label|caption|description|desc|text|tooltip|flavou?r|lore|story|bio|blurb|summary|hint|tip|message|msg|dialog|dialogue|line|quote|greeting|bark)s?$/;
const UNREAD =
  /^(id|key|slug|internal|debug|dev|designer|editor|note|comment|todo|file|path|class|icon|image|sprite|texture|model|sound|music|anim|animation|font|scene|event|function|script|code|formula|condition)s?$/;
/** Such as `fire`, `fireBolt`, `items.sword.name` or `FIRE_BOLT`. */
const CODE_WORD = /^([a-z][\w./:-]*|(?=\w+[_./:]\w)[\w./:]+|\P{L}*)$/u;
const SENTENCE = /^\P{Ll}\S*( \S+){2,}[.!?…]["”’']?$|[。！？]$/u;

/** `words` are those of the field's key, and `texts` are its values that are not empty. */
export function isReadByPlayers(words: readonly string[], texts: readonly string[]): boolean {
  if (words.some((word) => UNREAD.test(word))) return false;
  const holdsForMost = (test: (text: string) => boolean): boolean =>
    texts.filter(test).length * 2 > texts.length;
  return READ.test(words.at(-1) ?? '')
    ? holdsForMost((text) => !CODE_WORD.test(text))
    : holdsForMost((text) => SENTENCE.test(text.replace(/\s+/g, ' ').trim()));
}
