import type { Replacement } from './retype';

/** White space, a bracket or a comma, or all that lies between those on one line, such as `"hp": 10`. */
const TOKEN = /\s+|[,[\]{}]|(?:"(?:[^"\\\r\n]|\\.)*"?|[^\s",[\]{}]|[ \t]+(?=[^\s,[\]{}]))+/g;
/** Beyond this many differing tokens, two texts are taken as wholly different. */
const MOST_DIFFERENCES = 2000;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** The positions of the tokens that two lists have in common, by Myers' shortest edit script. */
function commonTokens(a: readonly string[], b: readonly string[]): [number, number][] {
  interface Trail {
    x: number;
    /** How many equal tokens lead up to `x`. */
    run: number;
    diagonal: number;
    before: Trail | undefined;
  }
  const furthest = new Map<number, Trail>();
  for (let edits = 0; edits <= MOST_DIFFERENCES; edits++) {
    for (let diagonal = -edits; diagonal <= edits; diagonal += 2) {
      const [removing, adding] = [furthest.get(diagonal - 1), furthest.get(diagonal + 1)];
      const removes = removing !== undefined && (adding === undefined || removing.x >= adding.x);
      const start = removes ? removing.x + 1 : (adding?.x ?? 0);
      let x = start;
      while (x < a.length && a[x] === b[x - diagonal]) x++;
      const trail = { x, run: x - start, diagonal, before: removes ? removing : adding };
      furthest.set(diagonal, trail);
      if (x < a.length || x - diagonal < b.length) continue;
      const pairs: [number, number][] = [];
      for (let step: Trail | undefined = trail; step; step = step.before)
        for (let at = step.x - 1; at >= step.x - step.run; at--) pairs.push([at, at - step.diagonal]);
      return pairs.toReversed();
    }
  }
  return [];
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
