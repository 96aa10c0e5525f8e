/** Separates the finished changes in a text that is not valid JSON from the typing that breaks it. */
import { parseJson } from './parse';
import { applyReplacements, type Replacement } from './retype';
import { replacementsBetween, tokensOf } from './text-diff';

/** A change such as a new pair of brackets shows as a few replacements that are valid only together. */
const LONGEST_RUN = 4;
/** How far into newly typed text to look for the end of its finished part, in tokens. */
const LONGEST_INSERTION = 200;

/** The beginnings of an insertion, longest first. New fields are typed in order, and only the last is unfinished. */
function beginningsOf(change: Replacement): Replacement[] {
  const tokens = change.start === change.end ? tokensOf(change.text).slice(0, LONGEST_INSERTION) : [];
  return tokens.map((_, at) => ({ ...change, text: tokens.slice(0, tokens.length - at).join('') }));
}

/** Valid JSON: `base`, with as many of the changes in `typed` as leave it so. */
export function finishedPart(base: string, typed: string): string {
  if (!parseJson(typed).fault) return typed;
  const changes = replacementsBetween(base, typed);
  const isValid = (some: readonly Replacement[]): boolean => !parseJson(applyReplacements(base, some)).fault;
  const kept: Replacement[] = [];
  for (let at = 0; at < changes.length;) {
    const rest = changes.slice(at);
    const runs = Array.from({ length: LONGEST_RUN }, (_, extra) => rest.slice(0, extra + 1));
    const beginnings = rest.slice(0, 1).flatMap(beginningsOf);
    const run = [rest, ...runs, ...beginnings.map((each) => [each])].find((each) =>
      isValid([...kept, ...each]),
    );
    kept.push(...(run ?? []));
    at += run?.length ?? 1;
  }
  return applyReplacements(base, kept);
}

/** Repeats on `merged` the typing that turned `finished` into `typed`. Where the two overlap, the typing wins. */
export function retypeOnto(finished: string, typed: string, merged: string): string {
  if (typed === finished) return merged;
  const typing = replacementsBetween(finished, typed);
  const others = replacementsBetween(finished, merged).filter(
    (other) => !typing.some(({ start, end }) => start < other.end && other.start < end),
  );
  return applyReplacements(
    finished,
    [...others, ...typing].toSorted((a, b) => a.start - b.start || a.end - b.end),
  );
}
