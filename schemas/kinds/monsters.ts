import { chance, choice, group, list, number, prose, reference, term, title } from '../fields';
import { defineKind } from '../fields/kind';

export const monsters = defineKind({
  name: 'monsters',
  singular: 'Monster',
  plural: 'Monsters',
  about: 'A creature that players capture and place in a dungeon.',
  section: 'Dungeons',
  titleField: 'baseName',
  ships: true,
  fields: {
    baseName: title('Name', 'What players call it.'),
    type: term('Type', 'Its broad category, such as Beast or Undead.', 'types'),
    family: term('Family', 'Its close kin, such as Wolf or Slime.', 'families'),
    element: term('Element', 'Its magical affinity.', 'elements'),
    biome: term('Biome', 'Where it comes from.', 'biomes'),
    packType: choice('Pack type', 'Its rank in an encounter.', ['trash', 'elite', 'miniboss', 'boss']),
    basePower: number('Base power', 'What it adds to a dungeon before bonuses.', { min: 0, initial: 10 }),
    baseCaptureChance: chance('Capture chance', 'From 0 (never) to 1 (always).', { initial: 0.2 }),
    lootTable: list(
      'Loot table',
      'What it can drop.',
      group('Drop', undefined, {
        itemId: reference('Item', 'What drops.', 'items'),
        itemType: term('Item type', 'The sort of item.', 'itemTypes').optional(),
        weight: number('Weight', 'Its share of this table.', { min: 0 }).optional(),
        dropChance: chance('Drop chance', 'From 0 to 1.').optional(),
      }),
    ),
    description: prose('Description', 'Shown in the bestiary.').optional(),
    tags: list('Tags', 'A slot can ask for these.', term('Tag', undefined, 'tags')).optional(),
  },
});
