import { address, either, group, list, number, reference, text } from '../fields';
import { defineKind } from '../fields/kind';
import { limits } from '../base/limits';
import type { z } from '../base/zod';

function stat(
  label: string,
  rules: { min?: number; above?: number; initial: number },
): z.ZodType<number | string> {
  return either(label, undefined, [number('Number', undefined, rules), text('Formula')]);
}

const member = group('Member', undefined, {
  name: text('Name'),
  from: address('From', 'A record, such as heroes/ash. Formulas know it as `hero`.').optional(),
  stats: group('Stats', 'Each is a number, or a formula over `level` and `hero`.', {
    hp: stat('HP', { above: 0, initial: 1000 }),
    atk: stat('ATK', { min: 0, initial: 200 }),
    def: stat('DEF', { min: 0, initial: 50 }),
    spd: stat('SPD', { min: 0, initial: 80 }),
  }),
  abilities: list(
    'Abilities',
    'With none that it can use, it makes a basic attack.',
    reference('Ability', undefined, 'abilities'),
  ).optional(),
});

export const parties = defineKind({
  name: 'parties',
  singular: 'Party',
  plural: 'Parties',
  about: 'Heroes to send against a boss in simulated fights.',
  section: 'Balance',
  titleField: 'name',
  ships: false,
  fields: {
    name: text('Name', 'For your team; parties are not exported.'),
    level: number('Level', 'What formulas know as `level`, unless a fight names another.', {
      integer: true,
      min: 1,
      max: limits.powerLevels,
      fallback: 1,
    }).optional(),
    members: list('Members', 'Ties in speed go to the first listed.', member, {
      min: 1,
      max: limits.partyMembers,
    }),
  },
});
