/**
 * L1 across saves. A literal cannot say that it was once `6 * 2`, so the texts from before each patch are remembered,
 * and a batch that brings all of the data back to such a moment brings those texts back.
 */
import type { SourceFile } from '../sources/source-files';
import {
  isContainer,
  SourceList,
  Unreadable,
  type Container,
  type SourceValue,
} from '../sources/source-value';
import type { Files, Game, Reading, Step } from './game';
import { entriesOf } from './readable';
import { allValues } from './verify';

const MOST_STEPS = 100;
const MOST_BYTES = 50 * 1024 * 1024;
const DEEPEST = 200;

function hashText(text: string, seed: number): number {
  let hash = seed ^ 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
}

/** A hash of all the data, whatever the order of keys. It only proposes texts, which are then verified. */
export function fingerprintOf({ values }: Reading): number {
  const known = new Map<Container, number>();
  const hash = (value: SourceValue, depth: number): number => {
    if (!isContainer(value))
      return hashText(value instanceof Unreadable ? value.reason : String(value), (typeof value).length);
    if (known.has(value) || depth > DEEPEST) return known.get(value) ?? 0;
    known.set(value, 0);
    let sum = value instanceof SourceList ? 1 : 2;
    for (const [key, child] of entriesOf(value))
      if (child !== undefined) sum = (sum + hashText(String(key), hash(child, depth + 1))) | 0;
    known.set(value, sum);
    return sum;
  };
  let sum = 0;
  for (const [path, each] of values) sum = (sum + hashText(path, hash(allValues(each, path), 0))) | 0;
  return sum;
}

export const sameBytes = (a: Uint8Array | undefined, b: Uint8Array | undefined): boolean =>
  a === b || (!!a && a.length === b?.length && a.every((byte, at) => byte === b[at]));

export const isSameFile = (a: SourceFile | undefined, b: SourceFile | undefined): boolean =>
  sameBytes(a?.bytes, b?.bytes);

/** The files as they were when the data last had this fingerprint, unless somebody else has changed them since. */
export function earlierFiles({ history, files }: Game, fingerprint: number): Files | undefined {
  const index = history.findLastIndex((step) => step.fingerprint === fingerprint);
  if (index < 0) return undefined;
  const result = new Map<string, SourceFile | undefined>();
  for (const { before, after } of history.slice(index).toReversed())
    for (const [path, file] of after) {
      if (!isSameFile(result.has(path) ? result.get(path) : files.get(path), file)) return undefined;
      result.set(path, before.get(path));
    }
  return new Map([...result].filter(([path, file]) => !isSameFile(files.get(path), file)));
}

export function historyAfter(game: Game, after: Files): Step[] {
  const before = new Map([...after.keys()].map((path) => [path, game.files.get(path)]));
  const steps = [...game.history, { fingerprint: fingerprintOf(game), before, after }].slice(-MOST_STEPS);
  return latestThatFit(steps, (step) => Array.from(step.before.values(), (file) => file?.bytes));
}

/** Drops the oldest steps, until the texts that the others keep are few enough to stay in memory. */
export function latestThatFit<Item>(
  steps: Item[],
  textsOf: (step: Item) => (Uint8Array | undefined)[],
): Item[] {
  let bytes = 0;
  const sizeOf = (step: Item): number => textsOf(step).reduce((sum, text) => sum + (text?.length ?? 0), 0);
  return steps.slice(steps.findLastIndex((step) => (bytes += sizeOf(step)) > MOST_BYTES) + 1);
}
