import { bossRewards, type Boss, type NamedNumbers } from './boss';
import { brief, figureOf, type Figure } from './figure';

export interface BossProgress {
  /** Whether the boss's map node is open. */
  unlocked: boolean;
  highestCleared: number;
  firstClearClaimed: boolean;
  attempts: number;
  keys: number;
}

export interface Winnings {
  currencies: Record<string, Figure>;
  uniqueDropId: string;
  /** Empty after the first win. */
  firstClearBonus: NamedNumbers;
}

export type ChallengedBoss = Pick<Boss, 'id' | 'maxPowerLevel' | 'currencyRewards'> & {
  /** G3 gives it with every win, whatever `guaranteed` says. */
  uniqueDrop: { itemId: string; guaranteed?: boolean };
  firstClearBonus: NamedNumbers;
};

export type Attempt =
  | { outcome: 'refused'; reason: string }
  | { outcome: 'lost'; progress: BossProgress }
  | { outcome: 'won'; progress: BossProgress; winnings: Winnings };

export const noProgress: BossProgress = {
  unlocked: false,
  highestCleared: 0,
  firstClearClaimed: false,
  attempts: 0,
  keys: 0,
};

/** G4 */
export function availableLevels(boss: Pick<Boss, 'maxPowerLevel'>, progress: BossProgress): number[] {
  const highest = progress.unlocked ? Math.min(progress.highestCleared + 1, boss.maxPowerLevel) : 0;
  return Array.from({ length: highest }, (_, at) => at + 1);
}

/** G4: the first attempt skips the level selector. */
export function goesStraightToLevelOne(progress: BossProgress): boolean {
  return progress.attempts === 0 && progress.highestCleared === 0;
}

export function whyNotChallenge(
  boss: Pick<Boss, 'maxPowerLevel'>,
  progress: BossProgress,
  level: number,
): string | undefined {
  if (!progress.unlocked) return 'Its map node is still locked.';
  if (!Number.isInteger(level) || level < 1 || level > boss.maxPowerLevel)
    return `There is no level ${level}.`;
  if (!availableLevels(boss, progress).includes(level)) return `Beat level ${level - 1} first.`;
  return progress.keys < 1 ? 'An attempt takes one key.' : undefined;
}

/** G3 and G4 */
export function attemptBoss(
  boss: ChallengedBoss,
  before: BossProgress,
  level: number,
  won: boolean,
): Attempt {
  const reason = whyNotChallenge(boss, before, level);
  if (reason !== undefined) return { outcome: 'refused', reason };
  const progress = { ...before, keys: before.keys - 1, attempts: before.attempts + 1 };
  if (!won) return { outcome: 'lost', progress };
  return {
    outcome: 'won',
    progress: {
      ...progress,
      highestCleared: Math.max(before.highestCleared, level),
      firstClearClaimed: true,
    },
    winnings: {
      currencies: bossRewards(boss, level),
      uniqueDropId: boss.uniqueDrop.itemId,
      firstClearBonus: before.firstClearClaimed ? {} : boss.firstClearBonus,
    },
  };
}

/** G5. A chance of 0 gives Infinity. */
export function clearsPerKey(chance: number): Figure {
  return figureOf([{ label: 'Clears on average', amount: 1 / chance, working: `1 / ${brief(chance)}` }]);
}
