import {
  choice,
  either,
  group,
  list,
  map,
  namedNumbers,
  number,
  prose,
  reference,
  term,
  text,
  title,
} from '../fields';
import { defineKind } from '../fields/kind';

export const DJINN_TIERS = ['1', '2', '3', '4'] as const;

const abilityList = list('One list', undefined, reference('Ability', undefined, 'abilities'));
const byAffinity = map('By affinity', undefined, term('Affinity', undefined, 'affinities'), abilityList);
const byUnit = map(
  'By unit',
  undefined,
  term('Unit', undefined, 'units'),
  either('Abilities', undefined, [byAffinity, abilityList]),
);

export const djinn = defineKind({
  name: 'djinn',
  singular: 'Djinn',
  plural: 'Djinn',
  about: 'One form of a companion spirit. Evolutions link the forms.',
  section: 'Djinn',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'What players call this form.'),
    element: term('Element', 'Shared by every form of a chain.', 'djinnElements'),
    tier: choice('Tier', 'Each evolution should rise by one.', DJINN_TIERS),
    summonEffect: group('Summon', 'What happens when it is summoned.', {
      type: term('Type', undefined, 'summonTypes', {
        suggested: ['damage', 'heal', 'buff'],
        initial: 'damage',
      }),
      description: prose('Description', 'Shown on the summon button.').optional(),
      damage: number('Damage').optional(),
      healAmount: number('Healing').optional(),
      statBonus: either('Stat bonus', 'What it adds to the party.', [
        namedNumbers('By stat', 'One number for each stat.', 'stats'),
        number('Number'),
      ]).optional(),
    }).optional(),
    grantedAbilities: either('Granted abilities', 'They replace those of the form before.', [
      abilityList,
      byUnit,
    ]).optional(),
    evolutionLore: prose('Lore', 'The story of this form.').optional(),
  },
  exported: {
    evolvesInto: reference('Evolves into', 'The next form.', 'djinn').optional(),
    evolvedFrom: reference('Evolved from', 'The form before.', 'djinn').optional(),
    evolutionRequirements: group('Evolution requirements', 'What the next form takes.', {
      bondLevel: number('Bond'),
      storyFlag: text('Story flag').optional(),
    }).optional(),
  },
});
