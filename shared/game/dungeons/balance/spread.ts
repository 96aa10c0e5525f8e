import { sum, type Monster } from '../../../rules';
import type { Lineup } from '../solver/dungeons';
import type { Random } from '../solver/random';
import type { SolverBoard, Fit } from '../solver/board';

export interface TotalSpread {
  count: number;
  min: number;
  p10: number;
  median: number;
  p90: number;
  max: number;
  mean: number;
}

/** Fills slots in random order, each with any monster that it can still take. The board must be fillable. */
export function randomLineups(board: SolverBoard, random: Random, count: number): Lineup[] {
  const slots = board.schematic.slots.map((_, at) => {
    const having = (fit: Fit): Monster[] =>
      board.candidates.filter(({ fits }) => fits[at] === fit).flatMap(({ monsters }) => monsters);
    return { at, fitting: having('fits'), wild: having('wildcard') };
  });
  const reserved = slots.filter(({ fitting }) => fitting.length === 0).length;
  return Array.from({ length: count }, () => {
    let spare = board.wildcards - reserved;
    const lineup: Monster[] = [];
    const shuffled = slots
      .map((slot) => ({ ...slot, turn: random.fraction() }))
      .sort((a, b) => a.turn - b.turn);
    for (const { at, fitting, wild } of shuffled) {
      const drawn = random.below(fitting.length + (spare > 0 || fitting.length === 0 ? wild.length : 0));
      const monster = fitting[drawn] ?? wild[drawn - fitting.length];
      if (monster) lineup[at] = monster;
      if (drawn >= fitting.length && fitting.length > 0) spare--;
    }
    return lineup;
  });
}

export function spreadOf(totals: readonly number[]): TotalSpread {
  const sorted = totals.toSorted((a, b) => a - b);
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0;
  const count = sorted.length;
  return {
    count,
    min: at(0),
    p10: at(0.1),
    median: at(0.5),
    p90: at(0.9),
    max: at(1),
    mean: sum(sorted) / count,
  };
}
