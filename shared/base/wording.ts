import { distance } from 'fastest-levenshtein';

/** `toLocaleString` would load the locale data, which costs a command a noticeable part of its run. */
export const withCommas = (count: number): string =>
  String(count).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));

export function pluralize(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** "a, b or c" */
export function formatList(items: readonly string[], last: 'and' | 'or' = 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** "a, b and 3 more" */
export function formatFirst(items: readonly string[], most: number): string {
  const more = items.length > most ? [`${items.length - most} more`] : [];
  return formatList([...items.slice(0, most), ...more], 'and');
}

/** Quotes a user's text in a message, shortened and on one line. */
export function quoted(text: string | number): string {
  const line = String(text).replace(/\p{Cc}/gu, ' ');
  return `\`${line.length > 100 ? `${line.slice(0, 99)}…` : line}\``;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A kind's name inside a sentence. */
export function noun(name: string): string {
  return /^(Djinn|Genus)/.test(name) ? name : name.toLowerCase();
}

/** What is left of a name without its case, spacing and separators. */
export const folded = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
const letters = (text: string): string => text.split('').toSorted().join('');

/** How many slips of the finger lie between two names. Case and separators are free; a swap is one. */
export function slipsBetween(a: string, b: string): number {
  return foldedSlips(folded(a), folded(b));
}

function foldedSlips(left: string, right: string): number {
  if (Math.abs(left.length - right.length) > 3) return Infinity;
  const edits = distance(left, right);
  return edits === 2 && letters(left) === letters(right) ? 1 : edits;
}

/** A bit for each letter and digit present. A slip flips at most two, which rules most candidates out cheaply. */
function alphabetOf(text: string): number {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << (text.charCodeAt(at) % 31);
  return bits;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

interface Candidate {
  name: string;
  key: string;
  alphabet: number;
}

function candidatesOf(names: Iterable<string>): Candidate[] {
  return [...names]
    .toSorted()
    .map((name) => ({ name, key: folded(name), alphabet: alphabetOf(folded(name)) }));
}

function nearestOf(text: string, candidates: readonly Candidate[]): string | undefined {
  const key = folded(text);
  const alphabet = alphabetOf(key);
  let allowed = text.length < 3 ? 0 : text.length < 6 ? 1 : text.length < 12 ? 2 : 3;
  let best: string | undefined;
  for (const candidate of candidates) {
    if (
      Math.abs(key.length - candidate.key.length) > allowed ||
      countBits(alphabet ^ candidate.alphabet) > 2 * allowed
    )
      continue;
    const slips = allowed === 0 ? Number(key !== candidate.key) : foldedSlips(key, candidate.key);
    if (slips <= allowed) [best, allowed] = [candidate.name, slips - 1];
  }
  return best;
}

/** How many neighbours on either side a text is compared with, in each of two orders. */
const REACH = 50;

/** Finds the places of the candidates that sort next to a key, when all are spelt in some way. */
function neighbourFinder(
  candidates: readonly Candidate[],
  spelt: (key: string) => string,
): (key: string) => number[] {
  const sorted = candidates
    .map(({ key }, at) => ({ text: spelt(key), at }))
    .toSorted((a, b) => (a.text < b.text ? -1 : Number(a.text > b.text)));
  return (key) => {
    const text = spelt(key);
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.text ?? '') < text) low = middle + 1;
      else high = middle;
    }
    return sorted.slice(Math.max(0, low - REACH), low + REACH).map(({ at }) => at);
  };
}

/** Picks the candidates that begin or end most like a key, since a slip leaves one end of a name whole. */
function shortlister(candidates: readonly Candidate[]): (key: string) => Candidate[] {
  const byStart = neighbourFinder(candidates, (key) => key);
  const byEnd = neighbourFinder(candidates, (key) => key.split('').toReversed().join(''));
  return (key) =>
    Array.from(
      new Uint32Array(byStart(key).concat(byEnd(key))).toSorted(),
      (at) => candidates[at] as Candidate,
    );
}

/** Prepares candidates for many searches: a project that lost a folder has thousands of dangling references. */
export function nearestAmong(names: Iterable<string>): (text: string) => string | undefined {
  const candidates = candidatesOf(names);
  const near = candidates.length > 4 * REACH ? shortlister(candidates) : () => candidates;
  const answers = new Map<string, string | undefined>();
  return (text) => {
    if (!answers.has(text)) answers.set(text, nearestOf(text, near(folded(text))));
    return answers.get(text);
  };
}

/** The candidate that a text is most likely a misspelling of. A tie goes to the first in code-unit order. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  return nearestOf(text, candidatesOf(candidates));
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${quoted(suggestion)}?`;
}

const SINGULARS: [plural: RegExp, singular: string][] = [
  [/(series|species|status|bonus|canvas)$/i, '$1'],
  [/(zomb|cook|mov|pix|gen|valkyr|\bt|\bp)ies$/i, '$1ie'],
  [/ies$/, 'y'],
  [/(hero|echo|potato|volcano|ss|status|bonus|sh|tch|rch|nch|box|fix)es$/i, '$1'],
  [/(\bel|wol|dwar|thie)ves$/i, '$1f'],
  [/(?<=..[^s])s$/, ''],
];

/** A guess for English, which leaves a word that is no plural as it is. */
export function singularOf(plural: string): string {
  const rule = SINGULARS.find(([pattern]) => pattern.test(plural));
  return rule ? plural.replace(...rule) : plural;
}
