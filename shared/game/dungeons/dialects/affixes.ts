import { isObject, getOwn, type JsonObject, type Path } from '../../../../schemas/base/json-value';
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import { conditionNeeds } from '../../../rules';
import { folded } from '../../../tools/table/headers';
import { quoted } from '../../../base/wording';
import { replacing, type Converting, type Dialect } from '../../../core/project/dialect';

function inEngineTerms(effect: JsonObject, path: Path, { say }: Converting): JsonObject {
  const { type, value } = effect;
  if (typeof type !== 'string') return effect;
  if (folded(type) === 'durationreduction' && typeof value === 'number') {
    say(path, `${quoted(type)} ${value} becomes \`duration\` ${0 - value}.`, 'reshapes');
    return { ...effect, type: 'duration', value: 0 - value };
  }
  const simulated = Object.keys(conditionNeeds).find((name) => folded(name) === folded(type)) ?? type;
  if (simulated !== type) say([...path, 'type'], `${quoted(type)} becomes ${quoted(simulated)}.`, 'reshapes');
  return { ...effect, type: simulated };
}

/** `amplifies` says what an amplifier does, while its effect only names it. */
function withAmplifier(affix: JsonObject, { say }: Converting): JsonObject {
  const { amplifies } = affix;
  const effect = affix.effect ?? {};
  if (!isObject(amplifies) || !isObject(effect)) return affix;
  const { synergyType, synergyValue, multiplier, ...rest } = amplifies;
  const axis = typeof synergyType === 'string' ? folded(synergyType).replace(/^monster/, '') : '';
  const value = multiplier ?? (typeof effect.value === 'number' ? (100 + effect.value) / 100 : undefined);
  const values = [synergyValue ?? []].flat();
  if (getOwn(axisVocabularies, axis) === undefined || value === undefined || values.length > 1) {
    say(
      ['amplifies'],
      'This names no one type, family, element or biome to amplify. It is kept as it is, and not simulated.',
    );
    return affix;
  }
  const [only] = values;
  const condition = typeof only === 'string' && !/^(|any|all|\*)$/i.test(only) ? `${axis}:${only}` : axis;
  say(
    ['effect'],
    `\`amplifies\` and the effect ${quoted(JSON.stringify(effect))} become \`amplify\` ${JSON.stringify(value)} on ${quoted(condition)}.`,
    'reshapes',
  );
  return {
    ...replacing(affix, 'amplifies'),
    effect: { ...effect, ...rest, type: 'amplify', value, condition },
  };
}

export const affixDialect: Dialect = {
  standsFor: { amplifies: 'effect' },
  percentFields: ['effect.value'],
  convert(record, converting) {
    const affix = withAmplifier(record, converting);
    if (!isObject(affix.effect)) return affix;
    const effect = inEngineTerms(affix.effect, ['effect'], converting);
    if (isObject(effect.tradeoff))
      return {
        ...affix,
        effect: { ...effect, tradeoff: inEngineTerms(effect.tradeoff, ['effect', 'tradeoff'], converting) },
      };
    return { ...affix, effect };
  },
};
