import { isObject, sameJson, valueAt, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { alignLoosely } from '../../../base/json/align-loosely';
import { inOrderOf } from '../../../base/json/key-order';
import { listAt } from '../../../base/json/loose';
import { memoizeWeak } from '../../../base/memoize-weak';
import { quoted } from '../../../base/wording';
import {
  replacing,
  type Converting,
  type Reverting,
  type TwoWayConversion,
} from '../../../core/project/dialect';

const slotsOf = (record: JsonObject | undefined): Json[] => listAt(record, 'slots');

/** The word by which a slot allows any type, unless that is the name of a type. */
function anyIn(slot: Json | undefined, { vocabulary }: Reverting['settings']): string | undefined {
  const [only, ...others] = [valueAt(slot, ['allowedTypes'])].flat();
  const isAny = typeof only === 'string' && only.toLowerCase() === 'any' && others.length === 0;
  return isAny && !vocabulary.get('types')?.has(only) ? only : undefined;
}

const hasBonusPercent = (themed: Json | undefined): themed is JsonObject =>
  isObject(themed) && themed.bonusPercent !== undefined && themed.bonus === undefined;

function convertSlot(slot: Json, at: number, { project, say }: Converting): Json {
  if (!isObject(slot)) return slot;
  const converted = { ...slot };
  const only = anyIn(slot, project.settings);
  if (only !== undefined) {
    say(['slots', at, 'allowedTypes'], `${quoted(only)} becomes \`[]\`, which allows any type.`, 'reshapes');
    converted.allowedTypes = [];
  }
  const { themed } = slot;
  if (hasBonusPercent(themed)) {
    say(['slots', at, 'themed', 'bonus'], '`bonusPercent` becomes `bonus`.', 'reshapes');
    converted.themed = replacing(themed, 'bonusPercent', { bonus: themed.bonusPercent as Json });
  }
  return converted;
}

/** One slot for each way in which a source writes `allowedTypes` and a bonus. */
const sampleSlots = memoizeWeak((siblings: readonly JsonObject[]): JsonObject[] => {
  const slots = siblings.flatMap(slotsOf).filter(isObject);
  const wayOf = (slot: JsonObject): string =>
    JSON.stringify([slot.allowedTypes, hasBonusPercent(slot.themed)]);
  return [...new Map(slots.map((slot) => [wayOf(slot), slot])).values()];
});

function revertSlot(slot: Json, raw: Json | undefined, { siblings, settings }: Reverting): Json {
  if (!isObject(slot)) return slot;
  const reverted = { ...slot };
  const samples = [raw, ...sampleSlots(siblings)];
  if (sameJson(slot.allowedTypes, []) && !sameJson(valueAt(raw, ['allowedTypes']), [])) {
    const sample = samples.find((each) => anyIn(each, settings) !== undefined);
    reverted.allowedTypes = valueAt(sample, ['allowedTypes']) ?? [];
  }
  const { themed } = slot;
  const isPercent =
    valueAt(raw, ['themed', 'bonus']) === undefined &&
    samples.some((each) => hasBonusPercent(valueAt(each, ['themed'])));
  if (isPercent && isObject(themed) && themed.bonus !== undefined && themed.bonusPercent === undefined)
    reverted.themed = replacing(themed, 'bonus', { bonusPercent: themed.bonus });
  return inOrderOf(raw, reverted);
}

export const slotConversion: TwoWayConversion = {
  convert: (record, converting) =>
    Array.isArray(record.slots)
      ? { ...record, slots: record.slots.map((slot, at) => convertSlot(slot, at, converting)) }
      : record,
  revert(record, reverting) {
    if (!Array.isArray(record.slots)) return record;
    const raws = slotsOf(reverting.was?.raw);
    const origins = alignLoosely(slotsOf(reverting.was?.converted), record.slots);
    const slots = record.slots.map((slot, at) => revertSlot(slot, raws[origins[at] as number], reverting));
    return { ...record, slots };
  },
  rawPath: (path, raw) =>
    path[0] === 'slots' && path[3] === 'bonus' && hasBonusPercent(valueAt(raw, path.slice(0, 3)))
      ? path.with(3, 'bonusPercent')
      : path,
};
