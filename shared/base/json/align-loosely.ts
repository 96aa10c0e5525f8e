import { isObject, type Json } from '../../../schemas/base/json-value';
import { align, likeness, NEW } from './align';
import type { Spelled } from './spelled';

function spelledOf(value: Json): Spelled {
  if (Array.isArray(value)) return value.map(spelledOf);
  if (!isObject(value)) return JSON.stringify(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, spelledOf(inner)]));
}

/** Like `align`, but an item is new only when no old one is left over: it takes the most similar of those. */
export function alignLoosely(before: readonly Json[], after: readonly Json[]): number[] {
  const [base, changed] = [before.map(spelledOf), after.map(spelledOf)];
  const origins = align(base, changed);
  const free = new Set(base.keys());
  for (const from of origins) free.delete(from);
  return origins.map((from, at) => {
    if (from !== NEW) return from;
    const score = (other: number): number => likeness(changed[at], base[other]) + (other === at ? 0.5 : 0);
    const [best = NEW] = [...free].toSorted((a, b) => score(b) - score(a));
    free.delete(best);
    return best;
  });
}
