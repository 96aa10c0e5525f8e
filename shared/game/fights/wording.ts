import { pluralize } from '../../base/wording';
import { brief } from '../../rules';
import type { FightEstimate } from '../../rules/fight';
import type { Hit } from '../../rules/fight-events';
import type { FightEffect } from '../../rules/fight-setup';

/** A share as a percentage. Only none reads 0%, and only all reads 100%. */
export function percent(share: number, places = 1): string {
  const [text, least] = [(share * 100).toFixed(places), (10 ** -places).toFixed(places)];
  if (share > 0 && Number(text) === 0) return `<${least}%`;
  if (share < 1 && Number(text) === 100) return `>${100 - Number(least)}%`;
  return `${Number(text)}%`;
}

export function describeInterval({ interval: [low, high] }: FightEstimate): string {
  return `${percent(low)} to ${percent(high)}`;
}

export const MODEL_NOTE = "This is the editor's model of a fight, and not your game's code.";

/** Follows the name of the unit that an effect other than a hit went to. */
export function describeEffect(
  { type, value = 0, duration = 1, target = '' }: FightEffect,
  amount: number,
): string {
  const lasting = `for ${pluralize(duration, 'turn')}`;
  if (type === 'heal') return `regains ${brief(amount)} HP`;
  if (type === 'shield') return `is shielded from ${brief(amount)} ${lasting}`;
  if (type === 'stun') return `is stunned ${lasting}`;
  if (type === 'dispel') return `loses ${pluralize(amount, 'buff')}`;
  return `${type === 'buff' ? 'gains' : 'loses'} ${brief(value)}% ${target.toUpperCase()} ${lasting}`;
}

function statLine(name: string, { base, buffs, debuffs, value }: Hit['atk']): string {
  const changes = [buffs !== 0 && `+${brief(buffs)}%`, debuffs !== 0 && `−${brief(debuffs)}%`].filter(
    Boolean,
  );
  return `${name} = ${brief(value)}${changes.length > 0 ? `, from ${brief(base)} with ${changes.join(' and ')}` : ''}`;
}

/** The numbers that the fight itself recorded for a hit, a line each. */
export function hitArithmetic(
  { atk, def, effect, buffs, power, damage, absorbed }: Hit,
  formula: string,
): string[] {
  const source = `${brief(effect.value ?? 0)}%${buffs === undefined ? '' : ` × ${brief(buffs)}% of buffs`}`;
  return [
    statLine('atk', atk),
    statLine('def', def),
    `power = ${brief(power)}, from ${source}`,
    `${formula} = ${brief(damage)}`,
    ...(absorbed > 0 ? [`Shields took ${brief(absorbed)} of that.`] : []),
  ];
}
