import type { ValueOf } from '../../../schemas/fields/kind';
import type { abilities } from '../../../schemas/kinds/abilities';
import { capitalize, formatList, pluralize } from '../../base/wording';

export type Ability = Pick<ValueOf<typeof abilities>, 'effects' | 'behavior'>;
export type Behavior = NonNullable<Ability['behavior']>;
export type Cue = NonNullable<Behavior['when']>[number];
type Effect = NonNullable<Ability['effects']>[number];

const TARGETS: Record<NonNullable<Behavior['target']>, string> = {
  self: 'itself',
  lowestHp: 'the hero with the lowest HP',
  highestThreat: 'the most threatening hero',
  random: 'a random hero',
  allHeroes: 'every hero',
  attacker: 'the attacker',
};

export const buffName = (stat: string): string => `${stat.toUpperCase()} buff`.trim();

export function cueText(cue: Cue): string {
  switch (cue.test) {
    case 'bossHpBelow':
      return `when its HP is below ${cue.percent}%`;
    case 'heroHpBelow':
      return `when a hero is below ${cue.percent}% HP`;
    case 'buffMissing':
      return `when it has no ${buffName(cue.buff)}`;
    case 'buffActive':
      return `while its ${buffName(cue.buff)} is up`;
    case 'everyTurns':
      return cue.turns === 1 ? 'every turn' : `every ${cue.turns} turns`;
  }
}

/** Such as "Used on every hero when its HP is below 50%, once a fight." */
export function behaviorSentence({ when = [], match, target, once, passive }: Behavior = {}): string {
  const whom = target ? ` on ${TARGETS[target]}` : '';
  const cues = formatList(when.map(cueText), match === 'any' ? 'or' : 'and');
  const start = passive ? `Passive: fires${whom} when hit` : `Used${whom}`;
  const timing = cues ? `${passive ? ',' : ''} ${cues}` : passive ? '' : ' on any turn';
  return `${start}${timing}${once ? ', once a fight' : ''}.`;
}

function effectText({ type, value, duration, target }: Effect): string {
  const stat = target?.toUpperCase();
  const amount = value === undefined ? '' : `${value}% `;
  const by = value === undefined ? '' : ` by ${value}%`;
  const known = new Map([
    ['damage', `deals ${amount}damage`],
    ['buffDamage', `adds ${amount && `${amount}of `}its ${buffName(target ?? '')} as damage`],
    ['buff', `raises ${stat ?? 'a stat'}${by}`],
    ['debuff', `lowers ${stat ?? 'a stat'}${by}`],
    ['stun', 'stuns'],
    ['dispel', stat ? `dispels the ${buffName(stat)}` : 'dispels every buff'],
    ['heal', `heals ${amount}HP`],
    ['shield', `puts up a ${amount}shield`],
    ['counter', `strikes back${amount && ` for ${amount}damage`}`],
  ]);
  const text =
    known.get(type) ??
    ['applies', type, value, stat && `to ${stat}`].filter((part) => part !== undefined).join(' ');
  return duration === undefined ? text : `${text} for ${pluralize(duration, 'turn')}`;
}

/** Such as "Deals 90% damage and stuns for 1 turn." It is empty without effects. */
export function effectsSentence(effects: readonly Effect[] = []): string {
  const text = formatList(effects.map(effectText), 'and');
  return text && `${capitalize(text)}.`;
}
