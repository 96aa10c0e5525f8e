import { choice, condition, group, number, prose, term, text, title } from '../fields';
import { isObject } from '../base/json-value';
import { defineKind } from '../fields/kind';
import { axisVocabularies } from '../base/vocabularies';

export const AFFIX_CATEGORIES = [
  'power',
  'efficiency',
  'xp',
  'loot',
  'amplifier',
  'monster-specific',
  'trade-off',
  'hero-synergy',
  'wildcard',
] as const;

const EFFECT_TYPES = [
  'power',
  'loot',
  'xp',
  'duration',
  'monsterPower',
  'countsAs',
  'amplify',
  'heroEfficiency',
  'wildcard',
  'guaranteedDrop',
];

const effectType = term('Type', 'Other types are exported, but not simulated.', 'affixEffects', {
  suggested: EFFECT_TYPES,
  initial: 'power',
});

const effect = group(
  'Effect',
  'What it does to a run.',
  {
    type: effectType,
    value: number('Value', 'A signed percentage; a plain number for countsAs, amplify and wildcard.', {
      initial: 10,
    }),
    condition: condition('Condition', 'Such as element:Fire or heroTag:scout.', {
      ...axisVocabularies,
      heroTag: 'heroTags',
    }).optional(),
    target: text('Target', 'What it affects, such as "rare drops".').optional(),
    tradeoff: group('Trade-off', 'A second effect, as the price of the first.', {
      type: effectType,
      value: number('Value', 'A signed percentage.', { unit: '%' }),
    }).optional(),
  },
  { unusedBy: { target: EFFECT_TYPES.filter((type) => type !== 'loot' && type !== 'guaranteedDrop') } },
).refine(({ type, value }) => value >= 1 || (type !== 'amplify' && type !== 'countsAs'), {
  path: ['value'],
  // An error in another of its fields must not switch this off, since previews step around such errors.
  when: ({ value }) => isObject(value) && typeof value.value === 'number',
  message: 'An `amplify` or `countsAs` value is a multiplier, and must be 1 or more.',
});

export const affixes = defineKind({
  name: 'affixes',
  singular: 'Affix',
  plural: 'Affixes',
  about: 'A modifier that a schematic applies to a whole run.',
  section: 'Dungeons',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'Shown on the schematic.').optional(),
    category: choice('Category', 'Sets the lowest rarity that should carry it.', AFFIX_CATEGORIES),
    description: prose('Description', 'Tells players what it does.'),
    effect,
  },
});
