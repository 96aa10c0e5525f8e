import {
  choice,
  either,
  group,
  list,
  namedNumbers,
  number,
  partId,
  prose,
  reference,
  term,
  text,
  title,
  variants,
} from '../fields';
import { defineKind } from '../fields/kind';
import { limits } from '../base/limits';
import { affixes } from './affixes';

/** From lowest to highest. */
export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;

const bonus = {
  bonus: number('Bonus', 'Outside the soft cap.', { unit: '%', initial: 20 }),
  bonusType: choice('Bonus to', 'The figure that it raises.', ['power', 'loot', 'xp']),
};

const themed = variants('Theme', 'Rewards a matching monster and never forbids another.', 'type', [
  group('Theme', undefined, {
    type: choice('Themed by', 'Favours an element.', ['element']),
    value: term('Element', undefined, 'elements'),
    ...bonus,
  }),
  group('Theme', undefined, {
    type: choice('Themed by', 'Favours a monster type.', ['monsterType']),
    value: term('Type', undefined, 'types'),
    ...bonus,
  }),
  group('Theme', undefined, {
    type: choice('Themed by', 'Favours a family.', ['family']),
    value: term('Family', undefined, 'families'),
    ...bonus,
  }),
]);

const slot = group(
  'Slot',
  undefined,
  {
    id: partId('Slot id', 'Builds place monsters by this name.'),
    position: number('Position', 'Its place on the board.', { integer: true }),
    allowedTypes: list('Allowed types', 'Empty allows any.', term('Type', undefined, 'types')),
    requiredElements: list(
      'Required elements',
      'The monster needs one of these.',
      term('Element', undefined, 'elements'),
    ).optional(),
    requiredTags: list(
      'Required tags',
      'The monster needs all of these.',
      term('Tag', undefined, 'tags'),
    ).optional(),
    themed: themed.optional(),
  },
  { initial: { id: 'slot_1', position: 1, allowedTypes: [] } },
);

export const schematics = defineKind({
  name: 'schematics',
  singular: 'Schematic',
  plural: 'Schematics',
  about: 'The plan of a dungeon: its slots, affixes and base rewards.',
  section: 'Dungeons',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What players call it.'),
    description: prose('Description', 'Shown when choosing a schematic.'),
    rarity: choice('Rarity', 'Sets how many slots and affixes suit it.', RARITIES),
    theme: term('Theme', 'Its look and mood.', 'themes'),
    baseDuration: number('Base duration', 'The length of a run before affixes.', {
      min: 0,
      unit: 'min',
      initial: 30,
    }),
    baseRewards: namedNumbers('Base rewards', 'What a run pays before bonuses.', 'rewards'),
    affixes: list('Affixes', 'Modifiers for the whole run.', reference('Affix', undefined, 'affixes')),
    unlockRequirement: group('Unlock requirement', 'What a player needs first.', {
      minPower: number('Minimum power', undefined, { min: 0 }).optional(),
      zoneComplete: text('Zone completed').optional(),
    }).optional(),
    slots: list('Slots', 'Each holds one monster.', slot, {
      min: 1,
      max: limits.slots,
      unique: ['id', 'position'],
    }),
  },
  exported: {
    affixes: list(
      'Affixes',
      'Whole affixes. One that the project marks external stays an id.',
      either('Affix', undefined, [affixes.exportSchema, reference('External affix', undefined, 'affixes')]),
    ),
  },
});
