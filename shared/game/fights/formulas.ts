/** Where parties, stand-ins and the settings hold formulas for fights. */
import { getOwn, isObject, valueAt, type Json, type Path } from '../../../schemas/base/json-value';
import { standIn } from '../../../schemas/kinds/abilities';
import { parseFormula } from '../../base/parse-formula';
import type { Catalog } from '../../core/project/catalog';
import type { Entry } from '../../core/project/entry';
import { evaluateFormula } from '../../core/project/formula-results';

export const STAND_IN: Path = ['$editor', 'fight'];

const NUMBERS = [
  ['effects', '*', 'value'],
  ['effects', '*', 'duration'],
  ['behavior', 'cooldown'],
  ['behavior', 'priority'],
  ['behavior', 'when', '*', 'percent'],
  ['behavior', 'when', '*', 'turns'],
];

export interface WrittenFormula {
  path: Path;
  text: string;
}

function textsAt(value: Json | undefined, [step, ...rest]: readonly string[], path: Path): WrittenFormula[] {
  if (step === undefined) return typeof value === 'string' ? [{ path, text: value }] : [];
  if (step !== '*') return isObject(value) ? textsAt(getOwn(value, step), rest, [...path, step]) : [];
  return Array.isArray(value) ? value.flatMap((item, at) => textsAt(item, rest, [...path, at])) : [];
}

/** The formulas of a stand-in, with their paths inside it. */
export function formulasIn(standIn: Json | undefined): WrittenFormula[] {
  return NUMBERS.flatMap((pattern) => textsAt(standIn, pattern, []));
}

/** A copy of a stand-in with numbers for its formulas. One that gives no number leaves its field out. */
export function workOutStandIn(catalog: Catalog, entry: Entry, standIn: Json): Json {
  const copy = structuredClone(standIn);
  for (const { path, text } of formulasIn(standIn)) {
    const { tree } = parseFormula(text);
    const value = tree && evaluateFormula(catalog, entry, tree).value;
    const [parent, key] = [valueAt(copy, path.slice(0, -1)), String(path.at(-1))];
    if (!isObject(parent)) continue;
    if (typeof value === 'number') parent[key] = value;
    else delete parent[key];
  }
  return copy;
}

/** The kind and the id in a member's `from`. */
export function splitAddress(from: string): [kind: string, id: string] {
  const [kind = '', id = ''] = from.split(/\/(.*)/s);
  return [kind, id];
}

/** A member's stat at a level, or nothing where its formula gives no number. */
export function memberStat(
  catalog: Catalog,
  party: Entry,
  written: number | string,
  { level, hero }: { level: number; hero: Entry | undefined },
): number | undefined {
  if (typeof written === 'number') return written;
  const { tree } = parseFormula(written);
  const given = new Map(Object.entries({ level, hero }));
  const value = tree && evaluateFormula(catalog, party, tree, { given }).value;
  return typeof value === 'number' ? value : undefined;
}

/** A stand-in to start from: the ability's own effects, or else damage by a field that seems to hold a percentage of it. */
export function firstStandIn({ value = {} }: Entry): Json {
  if (
    Array.isArray(value.effects) &&
    value.effects.length > 0 &&
    standIn.shape.effects.safeParse(value.effects).success
  )
    return { effects: value.effects };
  const field = Object.keys(value).find(
    (key) => /^\w*(damage|power)\w*$/i.test(key) && typeof value[key] === 'number',
  );
  return { effects: [{ type: 'damage', value: field ?? 100 }] };
}
