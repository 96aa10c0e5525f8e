import { isObject, type Json, type JsonObject } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { quoted } from '../../../base/wording';
import { replacing, type Converting, type Dialect } from '../../../core/project/dialect';

function convertSlot(slot: Json, at: number, { project, say }: Converting): Json {
  if (!isObject(slot)) return slot;
  const converted = { ...slot };
  const [only, ...others] = [slot.allowedTypes].flat();
  const isAny = typeof only === 'string' && only.toLowerCase() === 'any' && others.length === 0;
  if (isAny && !project.settings.vocabulary.get('types')?.has(only)) {
    say(['slots', at, 'allowedTypes'], `${quoted(only)} becomes \`[]\`, which allows any type.`, 'reshapes');
    converted.allowedTypes = [];
  }
  const { themed } = slot;
  if (isObject(themed) && themed.bonusPercent !== undefined && themed.bonus === undefined) {
    say(['slots', at, 'themed', 'bonus'], '`bonusPercent` becomes `bonus`.', 'reshapes');
    converted.themed = replacing(themed, 'bonusPercent', { bonus: themed.bonusPercent });
  }
  return converted;
}

function extractAffix(affix: Json, at: number, schematic: JsonObject, { say, add }: Converting): Json {
  if (!isObject(affix)) return affix;
  const given = affix.id;
  const id =
    typeof given === 'string' || typeof given === 'number'
      ? String(given)
      : `${schematic.id as string}_affix_${at + 1}`;
  say(['affixes', at], `The affix ${quoted(id)} becomes a record of its own. An export spells it out again.`);
  add(affixes.name, id, given === undefined ? { id, ...affix } : { ...affix, id });
  return id;
}

export const schematicDialect: Dialect = {
  convert(record, converting) {
    const converted = { ...record };
    if (Array.isArray(record.slots))
      converted.slots = record.slots.map((slot, at) => convertSlot(slot, at, converting));
    if (Array.isArray(record.affixes))
      converted.affixes = record.affixes.map((affix, at) => extractAffix(affix, at, record, converting));
    return converted;
  },
};
