import { abilities } from '../../../schemas/kinds/abilities';
import { validFields } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Boss } from '../../rules';
import { buffName, type Ability, type Cue } from './ability-wording';

/** One moment of a fight. HP is in percent of full. */
export interface Moment {
  level: number;
  turn: number;
  bossHp: number;
  lowestHeroHp: number;
  buffs: readonly string[];
  used: readonly string[];
}

export interface KitAbility {
  id: string;
  title: string;
  unlocksAt: number;
  /** Absent when the ability is missing, external or has an error in its effects or behaviour. */
  ability?: Ability;
}

export interface Reason {
  holds: boolean;
  text: string;
}

export interface Eligibility {
  /** A passive ability takes no turn: `onHit` means that it would fire if the boss were hit now. */
  verdict: 'eligible' | 'onHit' | 'ineligible' | 'locked' | 'unknown';
  reasons: Reason[];
}

export function kitOf({ catalog }: Project, boss: Pick<Boss, 'abilities'>): KitAbility[] {
  return boss.abilities.map(({ id, unlocksAt }) => {
    const entry = catalog.find(abilities.name, id);
    return {
      id,
      title: entry?.title ?? id,
      unlocksAt,
      ability: validFields(entry, abilities, 'effects', 'behavior'),
    };
  });
}

/** The buffs that any condition in a kit asks about. */
export function buffsIn(kit: readonly KitAbility[]): string[] {
  const cues = kit.flatMap(({ ability }) => ability?.behavior?.when ?? []);
  return [
    ...new Set(
      cues.flatMap((cue) => (cue.test === 'buffMissing' || cue.test === 'buffActive' ? [cue.buff] : [])),
    ),
  ];
}

function below(whose: string, hp: number, percent: number): Reason {
  const holds = hp < percent;
  return { holds, text: `${whose} is at ${hp}%, ${holds ? '' : 'not '}below ${percent}%` };
}

function weigh(cue: Cue, moment: Moment): Reason {
  switch (cue.test) {
    case 'bossHpBelow':
      return below('Its HP', moment.bossHp, cue.percent);
    case 'heroHpBelow':
      return below('The lowest hero', moment.lowestHeroHp, cue.percent);
    case 'buffMissing':
    case 'buffActive': {
      const isUp = moment.buffs.includes(cue.buff);
      const text = isUp ? `Its ${buffName(cue.buff)} is up` : `It has no ${buffName(cue.buff)}`;
      return { holds: isUp === (cue.test === 'buffActive'), text };
    }
    case 'everyTurns': {
      const holds = moment.turn % cue.turns === 0;
      return { holds, text: `Turn ${moment.turn} is ${holds ? '' : 'not '}a multiple of ${cue.turns}` };
    }
  }
}

/** Whether a boss may use an ability at a moment, and why. Which eligible one it picks is the game's choice. */
export function probe({ id, unlocksAt, ability }: KitAbility, moment: Moment): Eligibility {
  if (unlocksAt > moment.level)
    return { verdict: 'locked', reasons: [{ holds: false, text: `Unlocks at level ${unlocksAt}` }] };
  if (!ability)
    return {
      verdict: 'unknown',
      reasons: [{ holds: false, text: 'Its record is missing, external or has an error' }],
    };
  const { when = [], match, once, passive } = ability.behavior ?? {};
  const reasons =
    when.length > 0 ? when.map((cue) => weigh(cue, moment)) : [{ holds: true, text: 'It has no conditions' }];
  const isCued = match === 'any' ? reasons.some(({ holds }) => holds) : reasons.every(({ holds }) => holds);
  const isSpent = once === true && moment.used.includes(id);
  if (once)
    reasons.push({ holds: !isSpent, text: isSpent ? 'Already used this fight' : 'Not used yet this fight' });
  return { verdict: !isCued || isSpent ? 'ineligible' : passive ? 'onHit' : 'eligible', reasons };
}
