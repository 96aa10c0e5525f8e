/** Figures and their ranges, in words. */
import type { Amount } from '../project/figure-group';

const [USUAL_PLACES, MOST_PLACES] = [4, 15];

/** By decimal places. They are kept, because making one is slow. */
const formats: Intl.NumberFormat[] = [];

export function describeValue(value: number | null, places = USUAL_PLACES): string {
  if (value === null) return 'never';
  return (formats[places] ??= new Intl.NumberFormat('en-US', { maximumFractionDigits: places })).format(
    value,
  );
}

export function describeAmount(amount: Amount, absent = 'none', places?: number): string {
  if (typeof amount === 'boolean') return amount ? 'yes' : 'no';
  return amount === null ? absent : describeValue(amount, places);
}

/** The decimal places that it takes for two unequal numbers not to read the same. */
export function placesToTell(a: number, b: number): number {
  let places = USUAL_PLACES;
  while (places < MOST_PLACES && describeValue(a, places) === describeValue(b, places)) places++;
  return places;
}

export function describeRange({ min, max }: { min?: number; max?: number }): string {
  const [low, high] = [min, max].map((limit) => limit !== undefined && describeValue(limit, MOST_PLACES));
  if (!low) return high ? `at most ${high}` : 'anything';
  if (!high) return `at least ${low}`;
  return min === max ? `exactly ${low}` : `${low} to ${high}`;
}
