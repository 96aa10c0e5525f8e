import { group, number, text } from '../fields';
import { limits } from '../base/limits';

export const DEFAULT_DAMAGE_FORMULA = 'max(1, floor(atk * power * (100 / (100 + def))))';

export const combat = group('Combat', 'How simulated fights go. It is not exported.', {
  damage: text(
    'Damage',
    `A formula over \`atk\`, \`def\` and \`power\`. Empty means \`${DEFAULT_DAMAGE_FORMULA}\`.`,
  ).optional(),
  maxRounds: number('Most rounds', 'A fight that lasts longer is lost.', {
    integer: true,
    min: 1,
    max: limits.fightRounds,
    fallback: 200,
  }).optional(),
});
