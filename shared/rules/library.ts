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
export { replayFight, simulateFights, type FightOptions, type FightResult } from './fight';
export type { FightOutcome } from './fight-arena';
export type { FightEvent } from './fight-events';
export { DEFAULT_DAMAGE, type FightAbility, type Fighter, type FightSetup } from './fight-setup';
export type { Formula } from './formula';
export type { Figure, Row } from './figure';
export {
  loadGame,
  type Build,
  type DjinnBond,
  type Exported,
  type FightRequest,
  type Game,
  type GameData,
} from './game';
export type { PlayProfile } from './play-profile';
export type { Rules } from './settings';
export { softCapped } from './soft-cap';
