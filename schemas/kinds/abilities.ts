import { choice, flag, group, list, number, prose, term, title, variants, worded } from '../fields';
import { defineKind } from '../fields/kind';

const buff = term('Buff', 'The stat that the buff raises.', 'stats');
const percent = number('Below', 'Of full HP.', { min: 0, max: 100, unit: '%', initial: 50 });

const cue = variants('Condition', undefined, 'test', [
  group('Condition', undefined, {
    test: worded('Test', "The boss's HP is low.", { bossHpBelow: 'Boss HP is low' }),
    percent,
  }),
  group('Condition', undefined, {
    test: worded('Test', "Some hero's HP is low.", { heroHpBelow: "A hero's HP is low" }),
    percent,
  }),
  group('Condition', undefined, {
    test: worded('Test', 'The boss lacks a buff.', { buffMissing: 'Boss lacks a buff' }),
    buff,
  }),
  group('Condition', undefined, {
    test: worded('Test', 'The boss has a buff.', { buffActive: 'Boss has a buff' }),
    buff,
  }),
  group('Condition', undefined, {
    test: worded('Test', 'The turn is a multiple of a number.', { everyTurns: 'Every few turns' }),
    turns: number('Every', undefined, { integer: true, min: 1, unit: 'turns', initial: 3 }),
  }),
]);

const behavior = group('Boss behaviour', 'When a boss uses it, and on whom.', {
  when: list('When', 'With no conditions it is always eligible.', cue).optional(),
  match: choice('Needs', 'All of the conditions, or any one.', ['all', 'any'], 'all').optional(),
  target: worded('Target', 'Whom it is aimed at.', {
    self: 'Itself',
    lowestHp: 'Hero with lowest HP',
    highestThreat: 'Highest threat',
    random: 'A random hero',
    allHeroes: 'Every hero',
    attacker: 'Its attacker',
  }).optional(),
  once: flag('Once a fight', 'Never used a second time.').optional(),
  passive: flag('Passive', 'Fires when the boss is hit, and takes no turn.').optional(),
});

export const abilities = defineKind({
  name: 'abilities',
  singular: 'Ability',
  plural: 'Abilities',
  about: 'A move that a boss uses or a Djinn grants.',
  section: 'World',
  titleField: 'name',
  ships: true,
  fields: {
    name: title('Name', 'Shown in battle.'),
    description: prose('Description', 'Tells players what it does.').optional(),
    effects: list(
      'Effects',
      'What it does, for the game to carry out.',
      group(
        'Effect',
        undefined,
        {
          type: term('Type', undefined, 'abilityEffects', {
            suggested: [
              'damage',
              'buffDamage',
              'buff',
              'debuff',
              'stun',
              'dispel',
              'heal',
              'shield',
              'counter',
            ],
            initial: 'damage',
          }),
          value: number('Value', 'Previews read it as a percentage.').optional(),
          duration: number('Duration', undefined, { unit: 'turns' }).optional(),
          target: term('Target', 'The stat of a buff, a debuff, a dispel or buffDamage.', 'stats').optional(),
        },
        { unusedBy: { target: ['damage', 'stun', 'heal', 'shield', 'counter'] } },
      ),
    ).optional(),
    behavior: behavior.optional(),
  },
});
