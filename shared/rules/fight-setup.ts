/** What a fight is made of. All of it is plain data, so it can be sent to another thread or written to a file. */
import type { Formula } from './formula';

export const FIGHT_STATS = ['hp', 'atk', 'def', 'spd'] as const;
export type FightStats = Readonly<Record<(typeof FIGHT_STATS)[number], number>>;

export interface FightEffect {
  type: string;
  value?: number;
  duration?: number;
  /** The stat that it is about. */
  target?: string;
}

export type FightCondition =
  | { test: 'bossHpBelow' | 'heroHpBelow'; percent: number }
  | { test: 'buffMissing' | 'buffActive'; buff: string }
  | { test: 'everyTurns'; turns: number };

export interface FightBehavior {
  when?: readonly FightCondition[];
  match?: 'all' | 'any';
  target?: string;
  once?: boolean;
  passive?: boolean;
  cooldown?: number;
  priority?: number;
}

/** Any other field that it holds is listed as not simulated. */
export interface FightAbility {
  id: string;
  effects?: readonly FightEffect[];
  behavior?: FightBehavior;
}

export interface Fighter {
  name: string;
  stats: FightStats;
  abilities: readonly FightAbility[];
}

export interface Combat {
  /** A parsed formula over `atk`, `def` and `power`. */
  damage: Formula;
  maxRounds: number;
}

export interface FightSetup extends Combat {
  boss: Fighter;
  heroes: readonly Fighter[];
}

export const DAMAGE_NAMES = ['atk', 'def', 'power'];
export const FIGHT_DEFAULTS = { runs: 2000, seed: 1, maxRounds: 200 } as const;
export const FIGHT_LIMITS = { runs: 1_000_000, maxRounds: 10_000, heroes: 8 } as const;

const literal = (value: number): Formula => ({ type: 'literal', value });
const name = (text: string): Formula => ({ type: 'name', name: text });
const binary = (left: Formula, operator: '+' | '*' | '/', right: Formula): Formula => ({
  type: 'binary',
  operator,
  left,
  right,
});
const unrounded = binary(
  binary(name('atk'), '*', name('power')),
  '*',
  binary(literal(100), '/', binary(literal(100), '+', name('def'))),
);

/** `max(1, floor(atk * power * (100 / (100 + def))))`, as a tree because the engine has no parser. */
export const DEFAULT_DAMAGE: Formula = {
  type: 'call',
  name: 'max',
  args: [literal(1), { type: 'call', name: 'floor', args: [unrounded] }],
};

/** Throws a `RangeError` unless a count is a whole number from 1 to its limit. */
export function checkCount(what: keyof typeof FIGHT_LIMITS, count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > FIGHT_LIMITS[what])
    throw new RangeError(`A fight takes 1 to ${FIGHT_LIMITS[what]} for "${what}", not ${count}.`);
}

export function checkSetup({ boss, heroes, maxRounds }: FightSetup): void {
  checkCount('heroes', heroes.length);
  checkCount('maxRounds', maxRounds);
  for (const fighter of [...heroes, boss]) {
    const lacking = FIGHT_STATS.find((stat) => !Number.isFinite(fighter.stats[stat]));
    if (lacking) throw new RangeError(`"${fighter.name}" needs a number for the stat "${lacking}".`);
  }
}
