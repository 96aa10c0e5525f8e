import { getOwn } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { builds } from '../../../../schemas/kinds/builds';
import { monsters } from '../../../../schemas/kinds/monsters';
import { schematics } from '../../../../schemas/kinds/schematics';
import { validFields, type Entry } from '../../../core/project/entry';
import { checkLegality, effectsOf, type Monster } from '../../../rules';
import { didYouMean, formatList, nearest, quoted } from '../../../base/wording';
import type { CheckContext } from '../../../core/project/check-context';
import { worded } from '../../../tools/words/problem-words';
import { reasonInWords } from '../sentences';
import { LEGALITY_FIELDS } from '../read';

export function checkBuild(entry: Entry, context: CheckContext): void {
  const build = validFields(entry, builds, 'schematicId', 'placements');
  const schematic =
    build && validFields(context.find(schematics, build.schematicId), schematics, ...LEGALITY_FIELDS);
  if (!schematic) return;

  const empty = schematic.slots
    .map(({ id }) => id)
    .filter((id) => getOwn(build.placements, id) === undefined);
  const strays = Object.keys(build.placements).filter((key) => !schematic.slots.some(({ id }) => id === key));
  const meantSlots = strays.map((stray) => {
    const meant = nearest(stray, empty) ?? (empty.length === 1 && strays.length === 1 ? empty[0] : undefined);
    context.report(entry, {
      code: 'unknown-slot',
      path: ['placements', stray],
      atKey: true,
      ...worded(
        context,
        ({ record }) =>
          `${record(schematics, schematic.id)} has no slot ${quoted(stray)}.${didYouMean(meant)}`,
      ),
      quickFixes: [meant === undefined ? { type: 'remove' } : { type: 'rename-key', key: meant }],
    });
    return meant;
  });
  const unfilled = empty.filter((id) => !meantSlots.includes(id));
  if (unfilled.length > 0) {
    const words = worded(context, ({ value }) => {
      const slots = formatList(
        unfilled.map((id) => value(id, id)),
        'and',
      );
      return `This build is not legal: ${slots} ${unfilled.length === 1 ? 'is' : 'are'} empty.`;
    });
    context.report(entry, { code: 'illegal-build', path: ['placements'], ...words });
  }

  // A monster or affix that is missing or faulty has its own problem, and nothing is said on top of it.
  const known = schematic.affixes.map((id) => validFields(context.find(affixes, id), affixes, 'effect'));
  const placements = new Map<string, Monster>();
  for (const [slotId, id] of Object.entries(build.placements)) {
    const monster = validFields(context.find(monsters, id), monsters, 'type', 'element', 'tags');
    if (monster) placements.set(slotId, monster as Monster);
  }
  const { faults } = checkLegality(
    schematic.slots,
    placements,
    effectsOf(known.filter((affix) => affix !== undefined)),
  );
  for (const { rule, slotId, reason } of faults) {
    if (rule === 'empty' || (rule === 'type' && known.includes(undefined))) continue;
    context.report(entry, {
      code: 'illegal-build',
      path: ['placements', slotId],
      message: `This build is not legal: ${reason}.`,
      inWords: `This build is not legal: ${reasonInWords(slotId, reason)}.`,
    });
  }
}
