/** Names a previewed figure, so that it can be pinned as an expectation. */
export type Pin =
  | {
      of: 'build';
      buildId: string;
      figure: 'raw' | 'effective' | 'power' | 'duration' | 'lootBonus' | 'xpBonus';
    }
  | { of: 'bossStat' | 'bossReward'; bossId: string; level: number; name: string }
  | { of: 'bossPower'; bossId: string; level: number }
  | {
      of: 'evolution';
      /** The form that the projection starts from. */
      djinnId: string;
      evolutionId: string;
      profileId: string;
      figure: 'bondReadyAt' | 'gateOpenAt' | 'evolvedAt' | 'wastedBond' | 'shortBy';
    };
