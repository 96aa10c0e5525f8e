import { chance, group, list, number, term, text } from '../fields';
import { defineKind } from '../fields/kind';
import { limits } from '../base/limits';

const segment = group('Segment', undefined, {
  name: text('Name', 'Such as "Chapter 1".'),
  battles: number('Battles', undefined, { integer: true, min: 1, initial: 20 }),
  usesPerBattle: number('Uses per battle', 'Of Djinn abilities, on average.', { min: 0, initial: 2 }),
  battlesPerSummon: number('Battles per summon', 'Empty means no summons.', { above: 0 }).optional(),
  winRate: chance('Win rate', 'From 0 to 1.', { fallback: 1 }).optional(),
  setsFlags: list(
    'Sets story flags',
    'With its last battle.',
    term('Story flag', undefined, 'storyFlags'),
  ).optional(),
});

export const playProfiles = defineKind({
  name: 'play-profiles',
  singular: 'Play profile',
  plural: 'Play profiles',
  about: 'How one sort of player goes through the game, for projecting bond.',
  section: 'Djinn',
  titleField: 'name',
  ships: false,
  fields: {
    name: text('Name', 'For your team; profiles are not exported.'),
    waitBattles: number('Waits before evolving', 'Where the player chooses when.', {
      integer: true,
      min: 0,
      unit: 'battles',
      fallback: 0,
    }).optional(),
    segments: list('Segments', 'Stretches of play, in order.', segment).refine(
      (segments) => !(segments.reduce((sum, each) => sum + Number(each?.battles), 0) > limits.battles),
      {
        message: 'A profile can hold at most 100,000 battles in all.',
        params: { code: 'over-limit' },
        // An error elsewhere in a segment must not switch the limit off, since previews step around such errors.
        when: ({ value }) => Array.isArray(value),
      },
    ),
  },
});
