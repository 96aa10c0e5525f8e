import type { Range } from '../../../../schemas/settings/guidelines';
import { affixes } from '../../../../schemas/kinds/affixes';
import { RARITIES, schematics } from '../../../../schemas/kinds/schematics';
import { validFields, type Entry } from '../../../core/project/entry';
import { pluralize } from '../../../base/wording';
import type { CheckContext } from '../../../core/project/check-context';
import type { Code } from '../../../core/problems/codes';
import { inRange, rangeText } from '../../../base/range';
import { worded } from '../../../tools/words/problem-words';

export function checkSchematic(entry: Entry, context: CheckContext): void {
  const rarity = validFields(entry, schematics, 'rarity')?.rarity;
  if (!rarity) return;
  const { guidelines } = context.settings;
  const checkCount = (
    code: Code,
    field: string,
    count: number,
    range: Range,
    one: string,
    many?: string,
  ): void => {
    if (inRange(count, range)) return;
    const message = `This ${rarity} schematic has ${pluralize(count, one, many)}; the guideline is ${rangeText(range)}.`;
    context.report(entry, { code, path: [field], message });
  };

  const slots = validFields(entry, schematics, 'slots.*.themed.bonusType')?.slots;
  if (slots) {
    checkCount('slot-count', 'slots', slots.length, guidelines.slotsByRarity[rarity], 'slot');
    const themed = slots.filter((slot) => slot.themed).length;
    checkCount('themed-slot-count', 'slots', themed, guidelines.themedSlotsByRarity[rarity], 'themed slot');
  }

  const ids = validFields(entry, schematics, 'affixes')?.affixes;
  if (ids)
    checkCount('affix-count', 'affixes', ids.length, guidelines.affixesByRarity[rarity], 'affix', 'affixes');
  ids?.forEach((id, at) => {
    const category = validFields(context.find(affixes, id), affixes, 'category')?.category;
    const lowest = category && guidelines.minRarityByCategory[category];
    if (!lowest || RARITIES.indexOf(lowest) <= RARITIES.indexOf(rarity)) return;
    const words = worded(
      context,
      ({ record }) =>
        `${record(affixes, id)} is in the ${category} category, meant for ${lowest} and above. This schematic is ${rarity}.`,
    );
    context.report(entry, { code: 'affix-rarity', path: ['affixes', at], ...words });
  });
}
