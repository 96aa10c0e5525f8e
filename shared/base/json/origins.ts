import type { Json } from '../../../schemas/base/json-value';
import { align, likeness, NEW } from './align';

/** Like `align`, but an item is new only when no old one is left over: it takes the most similar of those. */
export function originsOf(base: readonly Json[], changed: readonly Json[]): number[] {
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
