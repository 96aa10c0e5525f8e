import { choice, flag, number, prose, reference, term } from '../fields';
import { defineKind } from '../fields/kind';
import { DJINN_TIERS } from './djinn';

const requiresPlayerChoice = flag(
  'Player chooses when',
  'Otherwise it happens as soon as both gates are open.',
  { fallback: true },
);

export const evolutions = defineKind({
  name: 'evolutions',
  singular: 'Evolution',
  plural: 'Evolutions',
  about: 'The step from one form of a Djinn to the next.',
  section: 'Djinn',
  ships: true,
  fields: {
    sourceDjinnId: reference('From', 'The form that evolves.', 'djinn'),
    targetDjinnId: reference('Into', 'The form that it becomes.', 'djinn'),
    bondRequired: number('Bond required', 'Earned in the first form.', {
      min: 0,
      unit: 'bond',
      initial: 100,
    }),
    storyFlag: term('Story flag', 'The story must have set this.', 'storyFlags').optional(),
    requiresPlayerChoice: requiresPlayerChoice.optional(),
    description: prose('Description', 'The prompt that the player reads.').optional(),
  },
  exported: {
    requiresPlayerChoice,
    sourceTier: choice('Source tier', 'Absent when that Djinn is external.', DJINN_TIERS).optional(),
    targetTier: choice('Target tier', 'Absent when that Djinn is external.', DJINN_TIERS).optional(),
  },
});
