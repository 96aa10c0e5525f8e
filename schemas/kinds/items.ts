import { either, number, prose, term, text, title } from '../fields';
import { defineKind } from '../fields/kind';

export const items = defineKind({
  name: 'items',
  singular: 'Item',
  plural: 'Items',
  about: 'Something that drops: a material, a key or a trophy.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What players call it.'),
    type: term('Type', "A boss's key needs the type key.", 'itemTypes', { suggested: ['key'] }).optional(),
    description: prose('Description', 'Shown in the inventory.').optional(),
    rarity: either('Rarity', 'A number or a word, as your game has it.', [
      number('Number'),
      text('Text'),
    ]).optional(),
  },
});
