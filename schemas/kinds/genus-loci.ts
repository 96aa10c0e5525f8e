import {
  either,
  flag,
  group,
  image,
  list,
  namedNumbers,
  number,
  prose,
  reference,
  term,
  title,
} from '../fields';
import { defineKind } from '../fields/kind';
import { limits } from '../base/limits';
import { itemDropFields } from './quest-nodes';

export const genusLoci = defineKind({
  name: 'genus-loci',
  singular: 'Boss',
  plural: 'Genus Loci',
  about: 'A boss bound to one place, fought with a key at rising power levels.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What players call it.'),
    description: prose('Description', 'Shown before the fight.'),
    region: term('Region', 'Where it lives.', 'regions'),
    nodeId: reference('Map node', 'The node must name this boss too.', 'quest-nodes'),
    keyItemId: reference('Key', 'Each attempt spends one, win or lose.', 'items'),
    maxPowerLevel: number('Highest level', 'Levels run from 1 to this.', {
      integer: true,
      min: 1,
      max: limits.powerLevels,
      initial: 20,
    }),
    baseStats: namedNumbers('Base stats', 'At level 1.', 'stats', {
      initial: { hp: 1000, atk: 100, def: 50, spd: 50 },
    }),
    statScaling: namedNumbers(
      'Stat scaling',
      'Each level multiplies the stat by this. A stat left out is constant.',
      'stats',
      {
        above: 0,
        unit: '×',
        initial: { hp: 1.1, atk: 1.1, def: 1.05 },
      },
    ),
    abilities: list(
      'Abilities',
      'Each joins the fight from its level on.',
      group('Ability', undefined, {
        id: reference('Ability', undefined, 'abilities'),
        unlocksAt: number('Unlocks at level', undefined, { integer: true, min: 1 }),
      }),
    ),
    uniqueDrop: group('Unique drop', 'The trophy for a win.', {
      itemId: reference('Item', undefined, 'items'),
      guaranteed: flag('Guaranteed', 'Comes with every win.', { initial: true }),
    }),
    firstClearBonus: namedNumbers('First-clear bonus', 'Paid once, for the first win.', 'currencies'),
    currencyRewards: group(
      'Currency rewards',
      'Paid for every win.',
      {
        base: namedNumbers('At level 1', 'A currency left out starts at 0.', 'currencies').optional(),
        perLevel: namedNumbers('Per level', 'Added for each level above 1.', 'currencies').optional(),
      },
      { initial: { base: {}, perLevel: {} } },
    ),
    recommendedPower: group('Recommended power', 'Shown to players, and scaled like a stat.', {
      base: number('At level 1', undefined, { min: 0, initial: 100 }),
      scaling: number('Scaling', undefined, { above: 0, unit: '×', initial: 1.1 }),
    }).optional(),
    itemDrops: list(
      'Item drops',
      'What else a win can give.',
      group('Drop', undefined, {
        ...itemDropFields,
        perLevel: either('Per level', 'Whether, or by how much, it grows with the level.', [
          flag('Yes or no', 'Grows with the level.'),
          number('Number'),
        ]).optional(),
      }),
    ).optional(),
    image: image('Image', 'A picture inside the project folder.').optional(),
  },
});
