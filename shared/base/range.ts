import type { Range } from '../../schemas/settings/guidelines';

export function inRange(value: number, { min, max }: Range): boolean {
  // A sum such as 0.1 + 9.9 may land a last bit outside a range that includes it.
  return value >= min - 1e-9 && value <= max + 1e-9;
}

export function rangeText({ min, max }: Range): string {
  return min === max ? String(min) : `${min} to ${max}`;
}
