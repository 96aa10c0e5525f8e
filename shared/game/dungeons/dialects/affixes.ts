import {
  isObject,
  sameJson,
  valueAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../../../schemas/base/json-value';
import { speltLike } from '../../../base/letter-case';
import { memoizeWeak } from '../../../base/memoize-weak';
import { conditionNeeds } from '../../../rules';
import { folded, quoted } from '../../../base/wording';
import { withFields, type Converting, type Dialect, type Reverting } from '../../../core/project/dialect';
import { amplifierIn, withAmplifier, withAmplifies } from './amplifiers';

const isReduction = (type: Json | undefined): type is string =>
  typeof type === 'string' && folded(type) === 'durationreduction';

const simulatedAs = (type: string): string | undefined =>
  Object.keys(conditionNeeds).find((name) => folded(name) === folded(type));

function inEngineTerms(effect: JsonObject, path: Path, { say }: Converting): JsonObject {
  const { type, value } = effect;
  if (typeof type !== 'string') return effect;
  if (typeof value === 'number' && isReduction(type)) {
    say(path, `${quoted(type)} ${value} becomes \`duration\` ${0 - value}.`, 'reshapes');
    return { ...effect, type: 'duration', value: 0 - value };
  }
  const simulated = simulatedAs(type) ?? type;
  if (simulated !== type) say([...path, 'type'], `${quoted(type)} becomes ${quoted(simulated)}.`, 'reshapes');
  return { ...effect, type: simulated };
}

const effectTypesIn = memoizeWeak((siblings: readonly JsonObject[]): string[] => {
  const types = siblings.flatMap((raw) => [
    valueAt(raw, ['effect', 'type']),
    valueAt(raw, ['effect', 'tradeoff', 'type']),
  ]);
  return [...new Set(types.filter((type) => typeof type === 'string'))];
});

function inGameTerms(effect: JsonObject, path: Path, { was, siblings }: Reverting): JsonObject {
  const { type, value } = effect;
  if (typeof type !== 'string' || simulatedAs(type) === undefined) return effect;
  const oldType = valueAt(was?.raw, [...path, 'type']);
  const isKept = typeof oldType === 'string' && folded(oldType) === folded(type);
  if (isKept) return { ...effect, type: oldType };
  const types = effectTypesIn(siblings);
  const reduction = [oldType, ...types].find(isReduction);
  const amount = typeof value === 'string' && value !== '' ? Number(value) : value;
  // A longer run is a negative reduction only in a source that has no other word for it.
  const isLonger = Number(amount) > 0 && types.some((each) => folded(each) === 'duration');
  if (folded(type) === 'duration' && reduction && Number.isFinite(amount) && !isLonger)
    return { ...effect, type: reduction, value: 0 - (amount as number) };
  return { ...effect, type: speltLike(type, types) };
}

/** Changes an affix's effect and its trade-off. */
function withEffects(affix: JsonObject, change: (effect: JsonObject, path: Path) => JsonObject): JsonObject {
  if (!isObject(affix.effect)) return affix;
  const effect = change(affix.effect, ['effect']);
  const { tradeoff } = effect;
  return {
    ...affix,
    effect: isObject(tradeoff) ? { ...effect, tradeoff: change(tradeoff, ['effect', 'tradeoff']) } : effect,
  };
}

export const affixDialect: Dialect = {
  standsFor: { amplifies: 'effect' },
  percentFields: ['effect.value'],
  convert: (record, converting) =>
    withEffects(withAmplifier(record, converting), (effect, path) => inEngineTerms(effect, path, converting)),
  revert(record, reverting) {
    const { was } = reverting;
    if (was && sameJson(record.effect, was.converted.effect))
      return withFields(record, {
        effect: was.raw.effect,
        ...(amplifierIn(was.raw) && { amplifies: was.raw.amplifies }),
      });
    const affix = withEffects(record, (effect, path) => inGameTerms(effect, path, reverting));
    return withAmplifies(affix, reverting) ?? affix;
  },
  rawPath(path, raw) {
    const amplifier = path[0] === 'effect' && amplifierIn(raw);
    if (!amplifier) return path;
    if (path[1] === 'condition') return ['amplifies', amplifier.only === '' ? 'synergyType' : 'synergyValue'];
    if (path[1] === 'value' && amplifier.amplifies.multiplier === amplifier.value)
      return ['amplifies', 'multiplier'];
    const isMoved = raw.effect === undefined || Object.hasOwn(amplifier.rest, path[1] ?? '');
    return isMoved ? path.with(0, 'amplifies') : path;
  },
};
