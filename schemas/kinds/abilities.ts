import {
  choice,
  either,
  flag,
  group,
  list,
  number,
  prose,
  term,
  testVariant,
  text,
  title,
  variants,
  worded,
} from '../fields';
import { defineKind } from '../fields/kind';
import type { z } from '../base/zod';

/** Builds the field for a number: a plain one in the record, and one that takes a formula in its stand-in. */
type Amount<Value> = (...field: Parameters<typeof number>) => z.ZodType<Value>;

const numberOrFormula: Amount<number | string> = (label, help, rules) =>
  either(label, help, [number(label, help, rules), text('Formula')]);

// oxlint-disable-next-line typescript/explicit-function-return-type -- the types of records are inferred from it
function fightFields<Value>(amount: Amount<Value>) {
  const buff = term('Buff', 'The stat that the buff raises.', 'stats');
  const percent = amount('Below', 'Of full HP.', { min: 0, max: 100, unit: '%', initial: 50 });

  const cue = variants('Condition', undefined, 'test', [
    testVariant('Condition', { bossHpBelow: 'Boss HP is low' }, "The boss's HP is low.", { percent }),
    testVariant('Condition', { heroHpBelow: "A hero's HP is low" }, "Some hero's HP is low.", { percent }),
    testVariant('Condition', { buffMissing: 'Boss lacks a buff' }, 'The boss lacks a buff.', { buff }),
    testVariant('Condition', { buffActive: 'Boss has a buff' }, 'The boss has a buff.', { buff }),
    testVariant('Condition', { everyTurns: 'Every few turns' }, 'The turn is a multiple of a number.', {
      turns: amount('Every', undefined, { integer: true, min: 1, unit: 'turns', initial: 3 }),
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
    cooldown: amount('Cooldown', 'Rounds to wait after the one that it is used in.', {
      min: 0,
      unit: 'rounds',
      fallback: 0,
      later: true,
    }).optional(),
    priority: amount('Priority', 'Of the eligible abilities, only those with the highest are picked.', {
      fallback: 0,
      later: true,
    }).optional(),
  });

  return {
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
          value: amount('Value', 'Previews read it as a percentage.').optional(),
          duration: amount('Duration', undefined, { unit: 'turns' }).optional(),
          target: term('Target', 'The stat of a buff, a debuff, a dispel or buffDamage.', 'stats').optional(),
        },
        { unusedBy: { target: ['damage', 'stun', 'heal', 'shield', 'counter'] } },
      ),
    ).optional(),
    behavior: behavior.optional(),
  };
}

export const standIn = group(
  'Stand-in for fights',
  'What simulated fights use in place of `effects` and `behavior`. Any number may be a formula over the record.',
  fightFields(numberOrFormula),
);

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
    ...fightFields(number),
  },
  notes: { fight: standIn.optional() },
});
