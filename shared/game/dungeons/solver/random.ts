import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** From 0 up to, but never, 1. */
  fraction(): number;
  below(count: number): number;
  pick<Item>(items: readonly Item[]): Item | undefined;
}

/** The same sequence on every machine. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Small seeds otherwise begin with much the same numbers.
  generator.jump();
  const fraction = (): number => (generator.next() >>> 0) / 2 ** 32;
  const below = (count: number): number => Math.floor(fraction() * count);
  return { fraction, below, pick: (items) => items[below(items.length)] };
}
