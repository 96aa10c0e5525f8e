/** Boss level against party level. Each boss level is a job of its own, so that threads can share a map. */
import type { Combat, Fighter } from '../../rules/fight-setup';
import { winRateOf } from './study';

export const MAP = { columns: 20, rows: 10, runs: 1000, highestPartyLevel: 200 } as const;
/** Win rates: a fight is winnable from `winnable`, and an unlock that costs `wall` of it makes a wall. */
export const BANDS = { hopeless: 0.1, winnable: 0.5, trivial: 0.9, wall: 0.25 } as const;

export type Band = 'hopeless' | 'fair' | 'trivial';

export function bandOf(winRate: number): Band {
  return winRate < BANDS.hopeless ? 'hopeless' : winRate > BANDS.trivial ? 'trivial' : 'fair';
}

/** Party levels that are spread evenly from 1 to the highest. */
export function rowLevels(highest: number): number[] {
  const count = Math.min(MAP.rows, highest);
  return Array.from({ length: count }, (_, at) =>
    Math.round(1 + (at * (highest - 1)) / Math.max(1, count - 1)),
  );
}

export interface ColumnInput extends Combat {
  boss: Fighter;
  /** The abilities that the boss gains at this level. */
  unlocked: readonly string[];
  /** The party at each level from 1. */
  parties: readonly (readonly Fighter[])[];
  seed: number;
}

export interface MapColumn {
  /** For each of `rowLevels`. */
  winRates: number[];
  winnableAt?: number;
  /** The party that could win without the new abilities, and its win rates. */
  wall?: { partyLevel: number; without: number; with: number };
}

/** The first row that can win, narrowed down by halving. That takes a higher level to be no weaker. */
function firstWinnable(rows: readonly number[], rateAt: (level: number) => number): number | undefined {
  const at = rows.findIndex((level) => rateAt(level) >= BANDS.winnable);
  let [low, high] = [rows[at - 1] ?? 0, rows[at]];
  while (high !== undefined && high - low > 1) {
    const middle = (low + high) >> 1;
    if (rateAt(middle) >= BANDS.winnable) high = middle;
    else low = middle;
  }
  return high;
}

export function mapColumn({ boss, unlocked, parties, seed, damage, maxRounds }: ColumnInput): MapColumn {
  const ratesAgainst = (foe: Fighter): ((level: number) => number) => {
    const known: number[] = [];
    return (level) =>
      (known[level] ??= winRateOf(
        { boss: foe, heroes: parties[level - 1] ?? [], damage, maxRounds },
        seed,
        MAP.runs,
      ));
  };
  const [rows, rateAt] = [rowLevels(parties.length), ratesAgainst(boss)];
  const column = { winRates: rows.map(rateAt), winnableAt: firstWinnable(rows, rateAt) };
  if (unlocked.length === 0) return column;
  const rateWithout = ratesAgainst({
    ...boss,
    abilities: boss.abilities.filter(({ id }) => !unlocked.includes(id)),
  });
  const partyLevel = firstWinnable(rows, rateWithout);
  if (partyLevel === undefined || rateWithout(partyLevel) - rateAt(partyLevel) < BANDS.wall) return column;
  return { ...column, wall: { partyLevel, without: rateWithout(partyLevel), with: rateAt(partyLevel) } };
}
