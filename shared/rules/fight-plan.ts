/** Turns abilities into numbered moves of one shape, so that a fight never compares texts or looks a name up. */
import { named } from './figure';
import { whyLeftOut } from './fight-coverage';
import {
  FIGHT_LIMITS,
  type FightAbility,
  type FightCondition,
  type FightEffect,
  type FightSetup,
} from './fight-setup';

// Types of effect, the hostile ones before `BUFF`. These are all plain constants, which a bundler writes in.
export const DAMAGE = 0;
export const BUFF_DAMAGE = 1;
export const DEBUFF = 2;
export const STUN = 3;
export const DISPEL = 4;
export const BUFF = 5;
export const HEAL = 6;
export const SHIELD = 7;

// Whom a move is aimed at.
export const OTHER = 0;
export const LOWEST_HP = 1;
export const HIGHEST_THREAT = 2;
export const RANDOM = 3;
export const ALL_HEROES = 4;

// Types of test.
export const NEVER = 0;
export const BOSS_HP = 1;
export const HERO_HP = 2;
export const BUFF_MISSING = 3;
export const BUFF_ACTIVE = 4;
export const EVERY = 5;

// Stats.
export const ATK = 0;
export const DEF = 1;
export const SPD = 2;
export const NO_STAT = -1;

const EFFECTS = {
  damage: DAMAGE,
  counter: DAMAGE,
  buffDamage: BUFF_DAMAGE,
  debuff: DEBUFF,
  stun: STUN,
  dispel: DISPEL,
  buff: BUFF,
  heal: HEAL,
  shield: SHIELD,
};
const AIMS = { lowestHp: LOWEST_HP, highestThreat: HIGHEST_THREAT, random: RANDOM, allHeroes: ALL_HEROES };
const TESTS = {
  bossHpBelow: BOSS_HP,
  heroHpBelow: HERO_HP,
  buffMissing: BUFF_MISSING,
  buffActive: BUFF_ACTIVE,
  everyTurns: EVERY,
};

/** One entry of an ability's `effects`. All who have the ability share it, which is how it replaces itself (F6). */
export interface Step {
  type: number;
  value: number;
  /** `value / 100` */
  power: number;
  duration: number;
  stat: number;
  written: FightEffect;
}

export interface Test {
  type: number;
  /** A percentage, a number of rounds or a stat. */
  operand: number;
}

/** An ability in the hands of one unit. */
export interface Move {
  /** Null for the basic attack. */
  id: string | null;
  steps: readonly Step[];
  tests: readonly Test[];
  needsAll: boolean;
  aim: number;
  priority: number;
  /** For an ability that is used once, as long as a fight can last. */
  cooldown: number;
  /** The last round in which it is still cooling down. A fight changes this, and nothing else of a move. */
  restsUntil: number;
}

export interface Plan {
  /** For the heroes and then the boss, by falling priority and otherwise as listed. */
  actives: Move[][];
  passives: Move[];
  basicAttack: Move;
}

export function planFight({ boss, heroes }: FightSetup): Plan {
  // Other stats do nothing, but a buff on one counts for conditions and `buffDamage`.
  const stats = ['atk', 'def', 'spd'];
  const statAt = (name: string): number =>
    stats.includes(name) ? stats.indexOf(name) : stats.push(name) - 1;
  const stepOf = (effect: FightEffect): Step => ({
    type: named(EFFECTS, effect.type) ?? DAMAGE,
    value: effect.value ?? 0,
    power: (effect.value ?? 0) / 100,
    duration: Math.ceil(effect.duration ?? 1),
    stat: effect.target ? statAt(effect.target) : NO_STAT,
    written: effect,
  });
  const testOf = (condition: FightCondition): Test => {
    const { percent, turns, buff } = condition as { percent?: number; turns?: number; buff?: string };
    const type = named(TESTS, condition.test) ?? NEVER;
    const stat = buff === undefined ? undefined : statAt(buff);
    const operand = type === EVERY ? turns : type === BOSS_HP || type === HERO_HP ? percent : stat;
    return { type: operand === undefined ? NEVER : type, operand: operand ?? 0 };
  };
  const shared = new Map<string | null, Step[]>();
  const moveOf = ({ effects = [], behavior = {} }: Omit<FightAbility, 'id'>, id: string | null): Move => {
    const steps = shared.get(id) ?? effects.filter((effect) => !whyLeftOut(effect)).map(stepOf);
    shared.set(id, steps);
    const tests = (behavior.when ?? []).map(testOf);
    return {
      id,
      steps,
      tests,
      needsAll: behavior.match !== 'any' || tests.length === 0,
      aim: named(AIMS, behavior.target ?? '') ?? OTHER,
      priority: behavior.priority ?? 0,
      cooldown: Math.floor(
        Math.min(FIGHT_LIMITS.maxRounds, behavior.once ? Infinity : Math.max(0, behavior.cooldown ?? 0)),
      ),
      restsUntil: 0,
    };
  };
  const movesOf = (abilities: readonly FightAbility[], passive: boolean): Move[] =>
    [...new Map(abilities.map((ability) => [ability.id, ability])).values()]
      .filter(({ behavior }) => Boolean(behavior?.passive) === passive)
      .map((ability) => moveOf(ability, ability.id));
  return {
    actives: [...heroes, boss].map(({ abilities }) =>
      movesOf(abilities, false).toSorted((a, b) => b.priority - a.priority),
    ),
    passives: movesOf(boss.abilities, true),
    basicAttack: moveOf({ effects: [{ type: 'damage', value: 100 }] }, null),
  };
}
