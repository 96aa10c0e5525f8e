import type { Range } from '../../../schemas/settings/guidelines';
import { sum, type InactiveSynergy } from '../../rules';
import { inRange } from '../../base/range';

/** The fewest monsters short first, and among equals the one that is furthest along. */
export function nearestFirst(inactive: readonly InactiveSynergy[]): InactiveSynergy[] {
  const progress = ({ clauses }: InactiveSynergy): number =>
    sum(clauses.map(({ have, need }) => Math.min(have, need))) / sum(clauses.map(({ need }) => need));
  return inactive.toSorted((a, b) => a.shortBy - b.shortBy || progress(b) - progress(a));
}

/** Where a total stands among the player bands, which leave gaps between them. */
export function bandOf(effective: number, bands: Readonly<Record<string, Range>>): string {
  const ordered = Object.entries(bands).toSorted(([, a], [, b]) => a.min - b.min);
  const [inside] = ordered.findLast(([, range]) => inRange(effective, range)) ?? [];
  if (inside !== undefined) return `In the ${inside} player band`;
  const [below] = ordered.findLast(([, { max }]) => max < effective) ?? [];
  const [above] = ordered.find(([, { min }]) => min > effective) ?? [];
  if (below === undefined) return `Below the ${above} player band`;
  return above === undefined ? `Above the ${below} player band` : `Between the ${below} and ${above} bands`;
}
