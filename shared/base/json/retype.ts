export interface Replacement {
  start: number;
  end: number;
  text: string;
}

/** Makes replacements that are in order and do not overlap. */
export function applyReplacements(text: string, replacements: readonly Replacement[]): string {
  const pieces = replacements.map(
    (each, at) => text.slice(replacements[at - 1]?.end ?? 0, each.start) + each.text,
  );
  return pieces.join('') + text.slice(replacements.at(-1)?.end ?? 0);
}

/** The one replacement that turns `from` into `to`, as short as possible. */
export function replacementBetween(from: string, to: string): Replacement {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  while (start < shorter && from[start] === to[start]) start++;
  // Monaco moves an edit that begins or ends in the middle of an emoji.
  if (/[\ud800-\udbff]/.test(from[start - 1] ?? '')) start--;
  let tail = 0;
  while (tail < shorter - start && from[from.length - 1 - tail] === to[to.length - 1 - tail]) tail++;
  if (/[\udc00-\udfff]/.test(from[from.length - tail] ?? '')) tail--;
  return { start, end: from.length - tail, text: to.slice(start, to.length - tail) };
}

export function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/**
 * Carries an edit made on a line-feed copy of a text back to the original, so that the lines which
 * were not typed on keep their endings even in a file that mixes them.
 */
export function retype(original: string, edited: string): string {
  if (!original.includes('\r')) return edited;
  const { start, end, text } = replacementBetween(withLineFeeds(original), edited);
  const inOriginal = (offset: number): number => {
    let at = 0;
    for (let seen = 0; seen < offset; seen++) at += original.startsWith('\r\n', at) ? 2 : 1;
    return at;
  };
  const lineEnding = /\r\n|\r|\n/.exec(original)?.[0] ?? '\n';
  return (
    original.slice(0, inOriginal(start)) + text.replaceAll('\n', lineEnding) + original.slice(inOriginal(end))
  );
}
