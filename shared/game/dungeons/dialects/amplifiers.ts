/** In a game `amplifies` says what an amplifier does, while its effect names it and repeats it as a percentage. */
import { isObject, getOwn, sameJson, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { axisVocabularies } from '../../../../schemas/base/vocabularies';
import { inOrderOf } from '../../../base/json/key-order';
import { speltLike } from '../../../base/letter-case';
import { memoizeWeak } from '../../../base/memoize-weak';
import { splitCondition } from '../../../rules';
import { folded, quoted } from '../../../base/wording';
import {
  CannotHold,
  definedFields,
  replacing,
  withFields,
  type Converting,
  type Reverting,
} from '../../../core/project/dialect';

/** What a raw affix amplifies and by how much, with the two groups that say so. */
interface Amplifier {
  amplifies: JsonObject;
  effect: JsonObject;
  rest: JsonObject;
  axis: string;
  /** Empty where it is every value of the axis. */
  only: string;
  value: Json;
}

const multiplierFor = (percent: number): number => (100 + percent) / 100;
const conditionOf = ({ axis, only }: Amplifier): string => (only === '' ? axis : `${axis}:${only}`);

export function amplifierIn(affix: JsonObject | undefined): Amplifier | undefined {
  const amplifies = affix?.amplifies;
  const effect = affix?.effect ?? {};
  if (!isObject(amplifies) || !isObject(effect)) return undefined;
  const { synergyType, synergyValue, multiplier, ...rest } = amplifies;
  const axis = typeof synergyType === 'string' ? folded(synergyType).replace(/^monster/, '') : '';
  const value = multiplier ?? (typeof effect.value === 'number' ? multiplierFor(effect.value) : undefined);
  const [first, ...others] = [synergyValue ?? []].flat();
  if (getOwn(axisVocabularies, axis) === undefined || value === undefined || others.length > 0)
    return undefined;
  const only = typeof first === 'string' && !/^(any|all|\*)$/i.test(first) ? first : '';
  return { amplifies, effect, rest, axis, only, value };
}

export function withAmplifier(affix: JsonObject, { say }: Converting): JsonObject {
  const amplifier = amplifierIn(affix);
  if (!amplifier) {
    if (isObject(affix.amplifies) && isObject(affix.effect ?? {}))
      say(
        ['amplifies'],
        'This names no one type, family, element or biome to amplify. It is kept as it is, and not simulated.',
      );
    return affix;
  }
  const { effect, rest, value } = amplifier;
  const condition = conditionOf(amplifier);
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

const amplifiersIn = memoizeWeak((siblings: readonly JsonObject[]): Amplifier[] =>
  siblings.flatMap((raw) => amplifierIn(raw) ?? []),
);

/** The multiplier, and the effect's value that repeats it, in whichever of the two places the model has them. */
function strengthLike(model: Amplifier, value: Json | undefined): { multiplier?: Json; repeated?: Json } {
  const { multiplier } = model.amplifies;
  const repeated = model.effect.value;
  if (sameJson(value, model.value)) return { multiplier, repeated };
  if (repeated === undefined || repeated === null || Number.isNaN(Number(repeated)))
    return { multiplier: value, repeated };
  if (Number(repeated) === Number(multiplier)) return { multiplier: value, repeated: value };
  const percent = Number((Number(value) * 100 - 100).toFixed(10));
  if (!Number.isFinite(percent)) return { multiplier: value, repeated };
  // Where the percentage is all that the game reads, it is written alone, and the check of the result decides.
  if ((multiplier ?? null) === null) {
    const exact = [percent, Number(value) * 100 - 100].find((each) => multiplierFor(each) === Number(value));
    return { multiplier, repeated: exact ?? percent };
  }
  return { multiplier: value, repeated: typeof repeated === 'string' ? String(percent) : percent };
}

/** An `amplify` effect as `amplifies`. Gives nothing where the affix is not written that way. */
export function withAmplifies(affix: JsonObject, { was, siblings }: Reverting): JsonObject | undefined {
  const { effect } = affix;
  if (
    !isObject(effect) ||
    typeof effect.type !== 'string' ||
    folded(effect.type) !== 'amplify' ||
    affix.amplifies !== undefined
  )
    return undefined;
  const old = amplifierIn(was?.raw);
  const wasPlain = !old && isObject(was?.converted.effect) && was.converted.effect.type === 'amplify';
  const models = [...(old ? [old] : []), ...amplifiersIn(siblings)];
  const [model] = models;
  if (!model || wasPlain) return undefined;

  const { type: _, value, condition, ...others } = effect;
  const [axis, only] = splitCondition(typeof condition === 'string' ? condition : '');
  if (getOwn(axisVocabularies, axis) === undefined)
    throw new CannotHold(
      ['effect', 'condition'],
      'In this game an amplifier names a type, family, element or biome, such as `element` or `element:Fire`.',
    );
  const spellings = models.map(({ amplifies }) => amplifies.synergyType as string);
  const { synergyValue: oldValue } = (
    models.find((each) => (each.only === '') === (only === '')) ?? { amplifies: {} as JsonObject }
  ).amplifies;
  const { multiplier, repeated } = strengthLike(model, value);
  // What `amplifies` had besides goes back there, and to the effect too where that said the same.
  const moved = Object.keys(old?.rest ?? {});
  const inEffect = moved.map((key): [string, Json | undefined] => {
    const before = getOwn(old?.effect, key);
    const now = getOwn(others, key);
    return [key, now === undefined || sameJson(before, getOwn(old?.rest, key)) ? now : before];
  });
  const named = withFields(others, {
    ...Object.fromEntries(inEffect),
    type: model.effect.type,
    value: repeated,
    condition: sameJson(model.effect.condition, conditionOf(model)) ? condition : old?.effect.condition,
  });
  const amplifies = definedFields({
    ...Object.fromEntries(
      moved.map((key) => [
        key,
        ['type', 'value', 'condition'].includes(key) ? getOwn(old?.rest, key) : getOwn(others, key),
      ]),
    ),
    synergyType:
      models.find((each) => each.axis === axis)?.amplifies.synergyType ?? speltLike(axis, spellings),
    synergyValue: only === '' ? oldValue : Array.isArray(oldValue) ? [only] : only,
    multiplier,
  });
  const isBare = Object.keys(named).length === 0 && !isObject(was?.raw.effect);
  return withFields(
    replacing(affix, 'effect', { effect: inOrderOf(effect, named) as Json, amplifies }),
    isBare ? { effect: was?.raw.effect } : {},
  );
}
