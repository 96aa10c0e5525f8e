import { synergies } from '../../../../schemas/kinds/synergies';
import { validFields, type Entry } from '../../../core/project/entry';
import { brief, sum } from '../../../rules';
import type { CheckContext } from '../../../core/project/check-context';
import { checkHints } from './hints';
import { inRange, rangeText } from '../../../base/range';

function checkBonus(entry: Entry, context: CheckContext): void {
  const synergy = validFields(entry, synergies, 'tier', 'effects.*.value');
  if (!synergy) return;
  const range = context.settings.guidelines.bonusByTier[synergy.tier];
  const bonus = sum(synergy.effects.map(({ value }) => value));
  if (inRange(bonus, range)) return;
  context.report(entry, {
    code: 'bonus-range',
    path: synergy.effects.length === 1 ? ['effects', 0, 'value'] : ['effects'],
    message: `A bonus of ${brief(bonus)}% is outside the ${synergy.tier} tier's range of ${rangeText(range)}%.`,
  });
}

function checkHasHint(entry: Entry, context: CheckContext): void {
  const synergy = validFields(entry, synergies, 'tier', 'hints.*.text');
  if (synergy?.tier !== 'hidden' || synergy.hints?.some(({ text }) => text.trim() !== '')) return;
  context.report(entry, {
    code: 'no-hint',
    path: ['hints'],
    message: 'This hidden synergy has no hint, so players can only find it by luck.',
  });
}

export function checkSynergy(entry: Entry, context: CheckContext): void {
  checkBonus(entry, context);
  checkHasHint(entry, context);
  checkHints(entry, context);
}
