import {
  choice,
  group,
  list,
  number,
  prose,
  reference,
  term,
  testVariant,
  text,
  title,
  variants,
  worded,
} from '../fields';
import { defineKind } from '../fields/kind';

export const TIERS = ['basic', 'intermediate', 'hidden'] as const;

const channel = worded('Channel', 'Where players meet it.', {
  monster: 'Monster',
  flavor: 'Flavor',
  ui: 'Interface',
  rumor: 'Rumor',
});

export const HINT_CHANNELS = [...channel.values];

const where = group(
  'Matching monsters',
  'A monster matches when it has one of the listed values on every axis that you fill in.',
  {
    type: list('Types', undefined, term('Type', undefined, 'types'), { min: 1 }).optional(),
    family: list('Families', undefined, term('Family', undefined, 'families'), { min: 1 }).optional(),
    element: list('Elements', undefined, term('Element', undefined, 'elements'), { min: 1 }).optional(),
    biome: list('Biomes', undefined, term('Biome', undefined, 'biomes'), { min: 1 }).optional(),
  },
  { closed: true },
).refine((value) => Object.keys(value).length > 0, {
  message: 'Name at least one type, family, element or biome for monsters to match.',
  // A misspelt axis is reported as such, and is not also an empty `where`.
  when: ({ issues }) => issues.length === 0,
});

const axis = choice('Axis', 'What the monsters are compared on.', ['type', 'family', 'element', 'biome']);
const min = number('At least', 'How many monsters it takes.', { min: 1, initial: 3 });

const clause = variants('Clause', undefined, 'test', [
  testVariant('Clause', { count: 'Enough monsters match' }, 'Enough monsters match.', { min, where }),
  testVariant('Clause', { shared: 'Enough share a value' }, 'Enough monsters share a value.', { axis, min }),
  testVariant('Clause', { all: 'Every slot matches' }, 'Every slot holds a match.', { min, where }),
  testVariant('Clause', { uniform: 'Every slot is alike' }, 'Every slot has the same value.', { axis, min }),
  testVariant('Clause', { distinct: 'No two slots are alike' }, 'No two slots share a value.', { axis, min }),
]);

export const synergies = defineKind({
  name: 'synergies',
  singular: 'Synergy',
  plural: 'Synergies',
  about: 'A bonus that fires when the right monsters share a dungeon.',
  section: 'Dungeons',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What players see once they know it.'),
    tier: choice('Tier', 'Sets how it is discovered and how large its bonus should be.', TIERS),
    trigger: list('Trigger', 'It fires when every clause holds.', clause, { min: 1 }),
    effects: list(
      'Effects',
      'What it gives, before amplifiers and the soft cap.',
      group(
        'Effect',
        undefined,
        {
          type: term('Type', 'Totalled under this name.', 'effectTypes', {
            suggested: ['loot', 'power', 'xp'],
            initial: 'loot',
          }),
          value: number('Bonus', 'Above 0.', { above: 0, unit: '%', initial: 10 }),
          target: text('Target', 'What improves, such as "rare drops".').optional(),
        },
        { unusedBy: { target: ['power', 'xp'] } },
      ),
      { min: 1 },
    ),
    description: prose('Description', 'Shown in the codex after discovery.').optional(),
    hints: list(
      'Hints',
      'Breadcrumbs that lead players to it.',
      group('Hint', undefined, {
        channel,
        text: prose('Text', 'Point the way without giving the answer.'),
        monsterId: reference('Monster', 'Who carries a monster hint.', 'monsters').optional(),
        speaker: title('Speaker', 'Who tells a rumor.').optional(),
      }),
    ).optional(),
  },
});
