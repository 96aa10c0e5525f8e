import { chance, group, list, number, reference, term, title } from '../fields';
import { defineKind } from '../fields/kind';

export const itemDropFields = {
  itemId: reference('Item', 'What drops.', 'items'),
  chance: chance('Chance', 'For each clear, from 0 to 1.', { initial: 0.25 }),
  min: number('Fewest', undefined, { min: 0 }).optional(),
  max: number('Most', undefined, { min: 0 }).optional(),
};

export const questNodes = defineKind({
  name: 'quest-nodes',
  singular: 'Quest node',
  plural: 'Quest nodes',
  about: 'A place on the world map.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'Shown on the map.'),
    region: term('Region', 'The map that it is on.', 'regions'),
    x: number('X', 'From the left of the map.'),
    y: number('Y', 'From the top of the map.'),
    type: term('Type', 'Such as boss or genusLoci.', 'nodeTypes', { suggested: ['genusLoci'] }).optional(),
    genusLociId: reference(
      'Boss',
      'The Genus Loci fought here, which must name this node too.',
      'genus-loci',
    ).optional(),
    connections: list(
      'Connections',
      'Paths to other nodes. They may loop.',
      reference('Node', undefined, 'quest-nodes'),
    ),
    unlockCondition: group('Unlock condition', 'What opens this node.', {
      nodeCleared: reference('Node cleared', 'The node to clear first.', 'quest-nodes'),
    }).optional(),
    itemDrops: list(
      'Item drops',
      'What a clear can give.',
      group('Drop', undefined, itemDropFields),
    ).optional(),
  },
});
