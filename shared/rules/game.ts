import { addBond, evolve, type Deeds, type Evolution } from './bond';
import { projectBond, type BondProjection } from './bond-projection';
import { scaleBoss, type Boss, type BossLevel } from './boss';
import {
  attemptBoss,
  availableLevels,
  whyNotChallenge,
  type Attempt,
  type BossProgress,
  type ChallengedBoss,
} from './boss-progress';
import { evaluateBuild, type BuildResult } from './build';
import type { Affix, Monster, Schematic, Synergy } from './dungeon';
import { simulateFights, type FightOptions, type FightResult } from './fight';
import {
  DEFAULT_DAMAGE,
  FIGHT_DEFAULTS,
  type Combat,
  type FightAbility,
  type FightStats,
} from './fight-setup';
import type { PlayProfile } from './play-profile';
import { withDefaults, type AuthoredRules, type Rules } from './settings';

/** A kind as any export has it: an array, or an object keyed by id. */
export type Exported<Item> = readonly Item[] | Readonly<Record<string, Item>>;

/** Give the parts that the game uses, and leave out the rest. */
export interface GameData {
  monsters?: Exported<Monster>;
  synergies?: Exported<Synergy>;
  schematics?: Exported<Omit<Schematic, 'affixes'> & { affixes: readonly (Affix | string)[] }>;
  /** Needed only for affixes that the project marks external, which schematics name by id. */
  affixes?: Exported<Affix>;
  genusLoci?: Exported<Boss & ChallengedBoss>;
  /** The same, under the key that a JSON or YAML bundle has. */
  'genus-loci'?: GameData['genusLoci'];
  evolutions?: Exported<Evolution>;
  rules?: AuthoredRules;
}

export interface Build {
  schematicId: string;
  /** Monster ids by slot id. Slots may be left out. */
  placements: Readonly<Record<string, string>>;
  heroTags?: readonly string[];
}

export interface DjinnBond {
  djinnId: string;
  bond: number;
}

export interface FightRequest extends Partial<Combat>, FightOptions {
  bossId: string;
  level: number;
  party: readonly { name: string; stats: FightStats; abilities?: readonly string[] }[];
  /** Those of the boss and of the party. Records of an export will do, whatever else they hold. */
  abilities: Exported<FightAbility | { id: string }>;
}

/** The engine bound to a game's exported data. It keeps no state: progress goes in and comes back new. */
export interface Game {
  rules: Rules;
  evaluateBuild(build: Build): BuildResult;
  scaleBoss(bossId: string, level: number): BossLevel;
  availableLevels(bossId: string, progress: BossProgress): number[];
  canChallenge(bossId: string, progress: BossProgress, level: number): boolean;
  /** Spends a key, and on a win gives the winnings. */
  attemptBoss(bossId: string, progress: BossProgress, level: number, won: boolean): Attempt;
  fight(request: FightRequest): FightResult;
  addBond(djinn: DjinnBond, deeds: Partial<Deeds>): DjinnBond;
  canEvolve(djinn: DjinnBond, storyFlags: readonly string[]): boolean;
  /** Throws unless `canEvolve`. */
  evolve(djinn: DjinnBond, storyFlags: readonly string[]): DjinnBond & { wastedBond: number };
  projectBond(djinnId: string, profile: PlayProfile): BondProjection;
}

const listOf = <Item>(exported: Exported<Item> = []): Item[] => Object.values(exported);

function finder<Item extends { id: string }>(what: string, exported?: Exported<Item>): (id: string) => Item {
  const byId = new Map(listOf(exported).map((item) => [item.id, item]));
  return (id) => {
    const item = byId.get(id);
    if (!item) throw new RangeError(`The game's data has no ${what} "${id}".`);
    return item;
  };
}

export function loadGame(data: GameData): Game {
  const rules = withDefaults(data.rules);
  const [synergies, evolutions] = [listOf(data.synergies), listOf(data.evolutions)];
  const monster = finder('monster', data.monsters);
  const schematic = finder('schematic', data.schematics);
  const affix = finder('affix', data.affixes);
  const boss = finder('boss', data.genusLoci ?? data['genus-loci']);
  const dueEvolution = ({ djinnId, bond }: DjinnBond, flags: readonly string[]): Evolution | undefined =>
    evolutions.find(
      (each) =>
        each.sourceDjinnId === djinnId &&
        bond >= each.bondRequired &&
        (!each.storyFlag || flags.includes(each.storyFlag)),
    );
  const bossAt = (bossId: string, level: number): BossLevel => {
    if (!Number.isInteger(level) || level < 1 || level > boss(bossId).maxPowerLevel)
      throw new RangeError(`The boss "${bossId}" has no level ${level}.`);
    return scaleBoss(boss(bossId), level, rules);
  };

  return {
    rules,
    evaluateBuild({ schematicId, placements, heroTags }) {
      const plan = schematic(schematicId);
      return evaluateBuild({
        schematic: {
          ...plan,
          affixes: plan.affixes.map((each) => (typeof each === 'string' ? affix(each) : each)),
        },
        placements: new Map(Object.entries(placements).map(([slotId, id]) => [slotId, monster(id)])),
        heroTags,
        synergies,
        rules,
      });
    },
    scaleBoss: bossAt,
    fight({
      bossId,
      level,
      party,
      abilities,
      damage = DEFAULT_DAMAGE,
      maxRounds = FIGHT_DEFAULTS.maxRounds,
      runs,
      seed,
    }) {
      const ability = finder('ability', abilities);
      const scaled = bossAt(bossId, level);
      const stats = Object.fromEntries(
        Object.entries(scaled.stats).map(([name, { value }]) => [name, value]),
      );
      const heroes = party.map((member) => ({ ...member, abilities: (member.abilities ?? []).map(ability) }));
      const foe = { name: bossId, stats: stats as FightStats, abilities: scaled.abilities.map(ability) };
      return simulateFights({ boss: foe, heroes, damage, maxRounds }, { runs, seed });
    },
    availableLevels: (bossId, progress) => availableLevels(boss(bossId), progress),
    canChallenge: (bossId, progress, level) => whyNotChallenge(boss(bossId), progress, level) === undefined,
    attemptBoss: (bossId, progress, level, won) => attemptBoss(boss(bossId), progress, level, won),
    addBond: (djinn, { uses = 0, summons = 0, wins = 0 }) => ({
      ...djinn,
      bond: addBond(djinn.bond, { uses, summons, wins }, rules.bond).value,
    }),
    canEvolve: (djinn, flags) => dueEvolution(djinn, flags) !== undefined,
    evolve(djinn, flags) {
      const evolution = dueEvolution(djinn, flags);
      if (!evolution) throw new RangeError(`"${djinn.djinnId}" cannot evolve yet.`);
      return evolve(evolution, djinn.bond, rules.bond);
    },
    projectBond: (djinnId, profile) => projectBond({ djinnId, evolutions, profile, rules }),
  };
}
