/** A merge whose clashes can each be settled alone. */
import { isObject, startsWith, valueAt, type Path } from '../../../schemas/base/json-value';
import { mergeValues, type Side } from './merge';
import type { Versions } from './merge-lists';
import { parseJson } from './parse';
import { differences } from './patch';
import { readSpelled, sameMeaning, writeSpelled, type Spelled } from './spelled';

export interface Clash extends Versions {
  path: Path;
}

export interface FieldMerge {
  clashes: Clash[];
  /** Whether it is known what the two sides started from. */
  hasBase: boolean;
  /** The merged text, with a value for each clash. Undefined leaves the field out. */
  settle(values: readonly (Spelled | undefined)[]): string;
}

function replaced(
  whole: Spelled | undefined,
  [step, ...rest]: Path,
  value: Spelled | undefined,
): Spelled | undefined {
  if (step === undefined) return value;
  const inner = replaced(valueAt(whole, [step]), rest, value);
  if (Array.isArray(whole)) return whole.with(Number(step), inner ?? 'null');
  const fields = Object.entries({ ...(isObject(whole) && whole), [step]: inner });
  return Object.fromEntries(fields.filter((field): field is [string, Spelled] => field[1] !== undefined));
}

/**
 * Undefined unless every text is valid JSON. Without a base, every difference is a clash, since an addition cannot
 * be told from a removal. The result has the layout of the side that `layout` names.
 */
export function mergeByField(
  base: string | undefined,
  mine: string,
  theirs: string,
  layout: Side = 'theirs',
): FieldMerge | undefined {
  if ([base ?? '{}', mine, theirs].some((text) => parseJson(text).fault)) return undefined;
  const versions = {
    base: base === undefined ? undefined : readSpelled(base),
    mine: readSpelled(mine),
    theirs: readSpelled(theirs),
  };
  const outcomeFor = (side: Side): ReturnType<typeof mergeValues> =>
    base === undefined
      ? {
          value: versions[side],
          clashes: differences(versions.mine, versions.theirs).map(({ path }) => ({ path, base })),
        }
      : mergeValues(versions, [], side);
  const [forMine, forTheirs] = [outcomeFor('mine'), outcomeFor('theirs')];
  // Inside a list that clashes, positions differ between the outcomes, so the outermost clash stands for the rest.
  const all = [...forMine.clashes, ...forTheirs.clashes].toSorted((a, b) => a.path.length - b.path.length);
  const clashes = all
    .filter(({ path }, at) => !all.slice(0, at).some((outer) => startsWith(path, outer.path)))
    .map((clash) => ({
      ...clash,
      mine: valueAt(forMine.value, clash.path),
      theirs: valueAt(forTheirs.value, clash.path),
    }))
    .filter((clash) => !sameMeaning(clash.mine, clash.theirs));
  return {
    clashes,
    hasBase: base !== undefined,
    settle: (values) =>
      writeSpelled(
        clashes.reduce((whole, { path }, at) => replaced(whole, path, values[at]), forMine.value) ?? 'null',
        layout === 'mine' ? mine : theirs,
      ),
  };
}

export const settledFor = (merge: FieldMerge, side: Side): string =>
  merge.settle(merge.clashes.map((clash) => clash[side]));
