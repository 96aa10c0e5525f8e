import { list, map, part, reference, term, text } from '../fields';
import { defineKind } from '../fields/kind';

export const builds = defineKind({
  name: 'builds',
  singular: 'Build',
  plural: 'Builds',
  about: 'Monsters placed in a schematic, to see what they give together.',
  section: 'Dungeons',
  titleField: 'name',
  ships: false,
  fields: {
    name: text('Name', 'For your team; builds are not exported.'),
    schematicId: reference('Schematic', 'The dungeon to fill.', 'schematics'),
    placements: map(
      'Placements',
      'The monster in each slot. One monster may fill several.',
      part('Slot', { kind: 'schematics', via: 'schematicId', list: 'slots' }),
      reference('Monster', undefined, 'monsters'),
    ),
    heroTags: list(
      'Hero tags',
      'Tags of the heroes who run it.',
      term('Hero tag', undefined, 'heroTags'),
    ).optional(),
  },
});
