import {
  attemptBoss,
  goesStraightToLevelOne,
  noProgress,
  whyNotChallenge,
  type BossProgress,
  type ChallengedBoss,
  type Winnings,
} from '../../rules';

export type Screen =
  | { at: 'home' | 'teaser' | 'prompt' | 'selector' }
  | { at: 'fight' | 'defeat'; level: number }
  | { at: 'victory'; level: number; winnings: Winnings };

/** An imagined player's way through one boss. Nothing of it is saved. */
export interface Playthrough {
  screen: Screen;
  progress: BossProgress;
  /** Currencies won so far. */
  purse: ReadonlyMap<string, number>;
  uniqueDrops: number;
}

export type Move =
  | { type: 'unlock' | 'findKey' | 'open' | 'home' | 'restart' | 'win' | 'lose' }
  | { type: 'challenge'; level: number };

export const newPlaythrough: Playthrough = {
  screen: { at: 'home' },
  progress: noProgress,
  purse: new Map(),
  uniqueDrops: 0,
};

/** The keys in the player's hand. That of a fight under way is already spent. */
export function keysHeld({ screen, progress }: Playthrough): number {
  return progress.keys - (screen.at === 'fight' ? 1 : 0);
}

function finishFight(boss: ChallengedBoss, before: Playthrough, won: boolean): Playthrough {
  if (before.screen.at !== 'fight') return before;
  const { level } = before.screen;
  const attempt = attemptBoss(boss, before.progress, level, won);
  // The designer may have lowered the highest level in the middle of the fight.
  if (attempt.outcome === 'refused') return { ...before, screen: { at: 'home' } };
  const { progress } = attempt;
  if (attempt.outcome === 'lost') return { ...before, progress, screen: { at: 'defeat', level } };
  const { winnings } = attempt;
  const purse = new Map(before.purse);
  const earn = (name: string, amount: number): unknown => purse.set(name, (purse.get(name) ?? 0) + amount);
  for (const [name, { value }] of Object.entries(winnings.currencies)) earn(name, value);
  for (const [name, amount] of Object.entries(winnings.firstClearBonus)) earn(name, amount);
  return { screen: { at: 'victory', level, winnings }, progress, purse, uniqueDrops: before.uniqueDrops + 1 };
}

/** G4. A move that the rules refuse changes nothing. */
export function play(boss: ChallengedBoss, before: Playthrough, move: Move): Playthrough {
  const { progress } = before;
  switch (move.type) {
    case 'restart':
      return newPlaythrough;
    case 'unlock':
      return { ...before, screen: { at: 'home' }, progress: { ...progress, unlocked: true } };
    case 'findKey':
      return { ...before, progress: { ...progress, keys: progress.keys + 1 } };
    case 'home':
      return { ...before, screen: { at: 'home' } };
    case 'open':
      return {
        ...before,
        screen: {
          at: !progress.unlocked ? 'teaser' : goesStraightToLevelOne(progress) ? 'prompt' : 'selector',
        },
      };
    case 'challenge':
      return whyNotChallenge(boss, progress, move.level)
        ? before
        : { ...before, screen: { at: 'fight', level: move.level } };
    case 'win':
    case 'lose':
      return finishFight(boss, before, move.type === 'win');
  }
}
