import { AXES, nameOrId, type Affix, type Axis, type Monster } from './dungeon';
import { named, type Row, type Source } from './figure';

export type ConditionNeed = 'none' | 'axisValue' | 'axisOrValue' | 'heroTag';

/** S6: the effect types that are simulated, and the condition that each takes. */
export const conditionNeeds = {
  power: 'none',
  loot: 'none',
  xp: 'none',
  duration: 'none',
  wildcard: 'none',
  guaranteedDrop: 'none',
  monsterPower: 'axisValue',
  countsAs: 'axisValue',
  amplify: 'axisOrValue',
  heroEfficiency: 'heroTag',
} as const satisfies Record<string, ConditionNeed>;

export type SimulatedType = keyof typeof conditionNeeds;

export interface AffixEffect {
  affixId: string;
  label: string;
  type: string;
  value: number;
  condition?: string;
  target?: string;
  simulated: boolean;
  source: Source;
}

export function isAxis(text: string): text is Axis {
  return (AXES as readonly string[]).includes(text);
}

/** Splits at the first colon only, since a value may hold one. */
export function splitCondition(condition: string): [prefix: string, value: string] {
  const colon = condition.indexOf(':');
  return colon < 0 ? [condition, ''] : [condition.slice(0, colon), condition.slice(colon + 1)];
}

export function isSimulated(type: string, condition = ''): boolean {
  const [prefix, value] = splitCondition(condition);
  switch (named<ConditionNeed>(conditionNeeds, type)) {
    case 'none':
      return condition === '';
    case 'axisValue':
      return isAxis(prefix) && value !== '';
    case 'axisOrValue':
      return isAxis(condition) || (isAxis(prefix) && value !== '');
    case 'heroTag':
      return prefix === 'heroTag' && value !== '';
    default:
      return false;
  }
}

/** Every effect of some affixes, a trade-off being one more effect with no condition. */
export function effectsOf(affixes: readonly Affix[]): AffixEffect[] {
  return affixes.flatMap((affix) => {
    const { type, value, condition, target, tradeoff } = affix.effect;
    const source = (...path: string[]): Source => ({
      kind: 'affixes',
      id: affix.id,
      path: ['effect', ...path],
    });
    const main: AffixEffect = {
      affixId: affix.id,
      label: nameOrId(affix),
      type,
      value,
      condition,
      target,
      simulated: isSimulated(type, condition),
      source: source('value'),
    };
    if (!tradeoff) return [main];
    const price: AffixEffect = {
      affixId: affix.id,
      label: `${main.label} (trade-off)`,
      type: tradeoff.type,
      value: tradeoff.value,
      simulated: isSimulated(tradeoff.type),
      source: source('tradeoff', 'value'),
    };
    return [main, price];
  });
}

export function ofType(effects: readonly AffixEffect[], type: SimulatedType): AffixEffect[] {
  return effects.filter((effect) => effect.simulated && effect.type === type);
}

export function effectRow({ label, value, source }: AffixEffect): Row {
  return { label, amount: value, source };
}

export function meetsCondition(monster: Monster, condition = ''): boolean {
  const [axis, value] = splitCondition(condition);
  return isAxis(axis) && monster[axis] === value;
}

/** S3 */
export function weightOf(monster: Monster, effects: readonly AffixEffect[]): number {
  const met = ofType(effects, 'countsAs').filter((effect) => meetsCondition(monster, effect.condition));
  return Math.max(1, ...met.map((effect) => effect.value));
}

/** S4: the largest amplifier whose condition is one of the tags, or the axis of one. */
export function amplifierFor(
  tags: readonly string[],
  effects: readonly AffixEffect[],
): AffixEffect | undefined {
  let best: AffixEffect | undefined;
  for (const effect of ofType(effects, 'amplify')) {
    const applies = tags.some(
      (tag) => tag === effect.condition || splitCondition(tag)[0] === effect.condition,
    );
    if (applies && (!best || effect.value > best.value)) best = effect;
  }
  return best;
}
