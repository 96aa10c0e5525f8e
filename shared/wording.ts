import { distance } from 'fastest-levenshtein';

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`;
}

/** "a, b or c" */
export function listed(items: readonly string[], last: 'and' | 'or' = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** Quotes a user's text in a message, shortened and on one line. */
export function quoted(text: string | number): string {
  const line = String(text).replace(/\p{Cc}/gu, ' ');
  return `\`${line.length > 100 ? `${line.slice(0, 99)}…` : line}\``;
}

/** A kind's name inside a sentence. */
export function noun(name: string): string {
  return /^(Djinn|Genus)/.test(name) ? name : name.toLowerCase();
}

const folded = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
const letters = (text: string): string => text.split('').toSorted().join('');

/** How many slips of the finger lie between two names. Case and separators are free; a swap is one. */
export function slipsBetween(a: string, b: string): number {
  const [left, right] = [folded(a), folded(b)];
  if (Math.abs(left.length - right.length) > 3) return Infinity;
  const edits = distance(left, right);
  return edits === 2 && letters(left) === letters(right) ? 1 : edits;
}

/** The candidate that a text is most likely a misspelling of. A tie goes to the first in code-unit order. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  const allowed = text.length < 3 ? 0 : text.length < 6 ? 1 : text.length < 12 ? 2 : 3;
  let best: string | undefined;
  let fewest = allowed + 0.5;
  for (const candidate of candidates) {
    const slips = slipsBetween(text, candidate);
    if (slips < fewest || (slips === fewest && best !== undefined && candidate < best))
      [best, fewest] = [candidate, slips];
  }
  return best;
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${quoted(suggestion)}?`;
}
