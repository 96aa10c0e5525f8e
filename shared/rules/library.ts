// This is `lorewright/rules`. Games depend on it, so what is exported here can be added to and never taken away.
export type { Deeds, Evolution } from './bond';
export type { BattleState, BondProjection, EvolutionOutcome } from './bond-projection';
export type { BossLevel } from './boss';
export {
  clearsPerKey,
  goesStraightToLevelOne,
  noProgress,
  type Attempt,
  type BossProgress,
  type Winnings,
} from './boss-progress';
export type { BuildResult } from './build';
export { discoveryMilestones, visibilityOf, type Milestone, type Visibility } from './discovery';
export type { Figure, Row } from './figure';
export { loadGame, type Build, type DjinnBond, type Exported, type Game, type GameData } from './game';
export type { PlayProfile } from './play-profile';
export type { Rules } from './settings';
export { softCapped } from './soft-cap';
