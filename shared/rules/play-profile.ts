import type { Deeds } from './bond';

export interface Segment {
  name?: string;
  battles: number;
  usesPerBattle: number;
  battlesPerSummon?: number;
  winRate?: number;
  setsFlags?: readonly string[];
}

export interface PlayProfile {
  waitBattles?: number;
  segments: readonly Segment[];
}

/** The nudge makes a product that should be whole, such as 100 × 0.29, floor to itself. */
const whole = (value: number): number => Math.floor(value + 1e-9);

function deedsAfter(battles: number, { usesPerBattle, battlesPerSummon, winRate = 1 }: Segment): Deeds {
  return {
    uses: whole(battles * usesPerBattle),
    summons: battlesPerSummon === undefined ? 0 : whole(battles / battlesPerSummon),
    wins: whole(battles * winRate),
  };
}

/** D1: what the player does in each battle. Counts start again with every segment. */
export function deedsByBattle(profile: PlayProfile): Deeds[] {
  return profile.segments.flatMap((segment) =>
    Array.from({ length: segment.battles }, (_, before): Deeds => {
      const [was, now] = [deedsAfter(before, segment), deedsAfter(before + 1, segment)];
      return { uses: now.uses - was.uses, summons: now.summons - was.summons, wins: now.wins - was.wins };
    }),
  );
}

/** D2: the battle that first sets a story flag, 0 when none is needed, or null when it never comes. */
export function gateOpenAt(profile: PlayProfile, storyFlag: string | undefined): number | null {
  if (!storyFlag) return 0;
  let battle = 0;
  for (const segment of profile.segments) {
    battle += segment.battles;
    if (segment.setsFlags?.includes(storyFlag)) return battle;
  }
  return null;
}
