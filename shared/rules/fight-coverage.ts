/** F5: which parts of a fight's data are simulated, and a sentence for each part that is not. */
import { named } from './figure';
import {
  DAMAGE_NAMES,
  FIGHT_STATS,
  type FightAbility,
  type FightEffect,
  type FightSetup,
} from './fight-setup';
import { operandsOf, type Formula } from './formula';

type Field = Exclude<keyof FightEffect, 'type'>;

/** For each type of effect, the fields that it cannot do without and those that it may have. */
const EFFECTS: Record<string, { needs: Field[]; takes: Field[] }> = {
  damage: { needs: ['value'], takes: [] },
  counter: { needs: ['value'], takes: [] },
  buffDamage: { needs: ['value', 'target'], takes: [] },
  debuff: { needs: ['value', 'target'], takes: ['duration'] },
  stun: { needs: [], takes: ['duration'] },
  dispel: { needs: [], takes: ['target'] },
  buff: { needs: ['value', 'target'], takes: ['duration'] },
  heal: { needs: ['value'], takes: [] },
  shield: { needs: ['value'], takes: ['duration'] },
};
const ABILITY_FIELDS = ['id', 'name', 'description', 'effects', 'behavior'];
const BEHAVIOR_FIELDS = ['when', 'match', 'target', 'once', 'passive', 'cooldown', 'priority'];
const CONDITION_FIELDS: Record<string, string> = {
  bossHpBelow: 'percent',
  heroHpBelow: 'percent',
  buffMissing: 'buff',
  buffActive: 'buff',
  everyTurns: 'turns',
};

/** Why an effect is left out of a fight, if it is. */
export function whyLeftOut(effect: FightEffect): string | undefined {
  const { type, value = 0, duration = 1, target } = effect;
  const fields = named(EFFECTS, type);
  if (!fields) return 'is of an unknown type';
  const lacking = fields.needs.find((key) => (key === 'target' ? !target : !Number.isFinite(effect[key])));
  if (lacking) return `has no \`${lacking}\``;
  if ((type === 'buff' || type === 'debuff') && target === 'hp') return 'is on `hp`';
  if ((type === 'heal' || type === 'shield') && value < 0) return 'has a `value` below 0';
  return fields.takes.includes('duration') && !(duration > 0) ? 'has no `duration` above 0' : undefined;
}

function otherKeys(value: object, known: readonly (string | undefined)[]): string[] {
  return Object.entries(value).flatMap(([key, held]) =>
    held === undefined || known.includes(key) || key.startsWith('$') ? [] : key,
  );
}

function effectGaps(effect: FightEffect): string[] {
  const { type, target = '' } = effect;
  const [reason, fields] = [whyLeftOut(effect), named(EFFECTS, type)];
  if (reason || !fields) return [`the effect \`${type}\`, which ${reason}`];
  const gaps = otherKeys(effect, ['type', ...fields.needs, ...fields.takes]).map(
    (key) => `the field \`${key}\` of the effect \`${type}\``,
  );
  if ((type === 'buff' || type === 'debuff') && !FIGHT_STATS.some((stat) => stat === target))
    gaps.push(`what \`${target}\` does, the stat of its \`${type}\``);
  return gaps;
}

export function abilityGaps(ability: FightAbility): string[] {
  const { effects = [], behavior = {} } = ability;
  const conditions = (behavior.when ?? []).flatMap((condition) => {
    const field = named(CONDITION_FIELDS, condition.test);
    return otherKeys(condition, []).includes(field ?? '')
      ? otherKeys(condition, ['test', field]).map((key) => `the field \`${key}\` of \`${condition.test}\``)
      : [`the condition \`${condition.test}\`, which is unknown or has no value, and so never holds`];
  });
  return [
    ...(effects.length === 0 ? ['whatever it does, since it has no `effects`'] : effects.flatMap(effectGaps)),
    ...conditions,
    ...otherKeys(behavior, BEHAVIOR_FIELDS).map((key) => `the field \`behavior.${key}\``),
    ...otherKeys(ability, ABILITY_FIELDS).map((key) => `the field \`${key}\``),
  ];
}

/** What a damage formula asks for that a fight does not give it. */
export function unknownDamageNames(node: Formula): string[] {
  if (node.type === 'name') return DAMAGE_NAMES.includes(node.name) ? [] : [node.name];
  return node.type === 'call' && node.name === 'all' ? ['all'] : operandsOf(node).flatMap(unknownDamageNames);
}

/** Each sentence starts with the id of the ability, or the name of the fighter, that it is about. */
export function notSimulatedIn({ boss, heroes, damage }: FightSetup): string[] {
  const gaps = [boss, ...heroes].flatMap((fighter, at) => [
    ...otherKeys(fighter.stats, FIGHT_STATS).map((stat) => `${fighter.name}: the stat \`${stat}\``),
    ...fighter.abilities.flatMap((ability) =>
      (at > 0 && ability.behavior?.passive ? ["all of it, as a hero's passive"] : abilityGaps(ability)).map(
        (gap) => `${ability.id}: ${gap}`,
      ),
    ),
  ]);
  const names = unknownDamageNames(damage).map((name) => `combat.damage: \`${name}\`, which has no value`);
  return [...new Set([...gaps, ...names])];
}
