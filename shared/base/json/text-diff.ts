import { diffArrays } from 'diff';
import type { Replacement } from './retype';

/** White space, a bracket or a comma, or all that lies between those on one line, such as `"hp": 10`. */
const TOKEN = /\s+|[,[\]{}]|(?:"(?:[^"\\\r\n]|\\.)*"?|[^\s",[\]{}]|[ \t]+(?=[^\s,[\]{}]))+/g;
/** Beyond this many differing tokens, two texts are taken as wholly different. */
const MOST_DIFFERENCES = 2000;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** For each token that two lists have in common, its position in each. */
function commonTokens(a: string[], b: string[]): [number, number][] {
  const pairs: [number, number][] = [];
  let [x, y] = [0, 0];
  for (const { added, removed, count } of diffArrays(a, b, { maxEditLength: MOST_DIFFERENCES }) ?? []) {
    if (!added && !removed) for (let at = 0; at < count; at++) pairs.push([x + at, y + at]);
    if (!added) x += count;
    if (!removed) y += count;
  }
  return pairs;
}

function sameKey(a: string | undefined, b: string | undefined): boolean {
  const key = /^"[^"]*"\s*:/.exec(a ?? '')?.[0];
  return key !== undefined && b?.startsWith(key) === true;
}

/** The replacements that turn one text into another, about one for each field. Neither need be valid JSON. */
export function replacementsBetween(from: string, to: string): Replacement[] {
  const [a, b] = [tokensOf(from), tokensOf(to)];
  const replacements: Replacement[] = [];
  let [x, y, offset] = [0, 0, 0];
  const replaceUpTo = (nextX: number, nextY: number): void => {
    const [old, text] = [a.slice(x, nextX).join(''), b.slice(y, nextY).join('')];
    if (old !== text) replacements.push({ start: offset, end: offset + old.length, text });
    [x, y, offset] = [nextX, nextY, offset + old.length];
  };
  for (const [endX, endY] of [...commonTokens(a, b), [a.length, b.length] as const]) {
    // A field's new value is a change of its own, apart from whatever was typed beside it.
    if (x < endX && y < endY && sameKey(a[x], b[y])) replaceUpTo(x + 1, y + 1);
    if (x < endX && y < endY && sameKey(a[endX - 1], b[endY - 1])) replaceUpTo(endX - 1, endY - 1);
    replaceUpTo(endX, endY);
    replaceUpTo(endX + 1, endY + 1);
  }
  return replacements;
}
