import { abilities } from '../../../schemas/kinds/abilities';
import { djinn } from '../../../schemas/kinds/djinn';
import { validFields, type Entry } from '../../core/project/entry';
import { signed } from '../../rules';

/** The abilities that a Djinn grants to anyone, however its record groups them. */
function granted(form: Entry | undefined): Set<string> {
  const mentions = form?.references.filter(
    ({ of, path }) => of === abilities.name && path[0] === 'grantedAbilities',
  );
  return new Set(mentions?.map(({ name }) => name));
}

/** D3: the new form's abilities replace the old. */
export function abilityChanges(
  from: Entry | undefined,
  to: Entry | undefined,
): Record<'lost' | 'kept' | 'gained', string[]> {
  const [before, after] = [granted(from), granted(to)];
  return {
    lost: [...before].filter((id) => !after.has(id)),
    kept: [...before].filter((id) => after.has(id)),
    gained: [...after].filter((id) => !before.has(id)),
  };
}

/** A summon's numbers in a line, such as "80 damage" or "+10 DEF", and its description. */
export function summonOf(form: Entry | undefined): { numbers: string; description?: string } | undefined {
  const summon = validFields(form, djinn, 'summonEffect')?.summonEffect;
  if (!summon) return undefined;
  const { type, damage, healAmount, statBonus = {}, description } = summon;
  const bonuses = typeof statBonus === 'number' ? { '': statBonus } : statBonus;
  const parts = [
    ...(damage === undefined ? [] : [`${damage} damage`]),
    ...(healAmount === undefined ? [] : [`${healAmount} healing`]),
    ...Object.entries(bonuses).map(([stat, bonus]) => `${signed(bonus)} ${stat.toUpperCase() || 'to stats'}`),
  ];
  return { numbers: parts.join(', ') || type, description };
}
