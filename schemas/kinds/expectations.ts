import { choice, group, list, number, reference, term, text, variants } from '../fields';
import { defineKind } from '../kind';
import { limits } from '../limits';
import { TIERS } from './synergies';

export const BUILD_FIGURES = ['raw', 'effective', 'power', 'duration', 'lootBonus', 'xpBonus'] as const;
export const EVOLUTION_FIGURES = ['evolvedAt', 'bondReadyAt', 'gateOpenAt', 'wastedBond', 'shortBy'] as const;

const bossId = reference('Boss', undefined, 'genus-loci');
const level = number('Level', undefined, { integer: true, min: 1, max: limits.powerLevels });
const tiers = list('Tiers', 'Empty means every tier.', choice('Tier', 'Of synergies.', TIERS)).optional();

const subject = variants('Figure', 'What is measured.', 'of', [
  group('Figure', undefined, {
    of: choice('Measures', 'A figure of a saved build.', ['build']),
    buildId: reference('Build', undefined, 'builds'),
    figure: choice('Which', 'As in its preview.', BUILD_FIGURES),
  }),
  group('Figure', undefined, {
    of: choice('Measures', "A boss's stat at one level.", ['bossStat']),
    bossId,
    level,
    name: term('Stat', undefined, 'stats'),
  }),
  group('Figure', undefined, {
    of: choice('Measures', "A boss's currency reward at one level.", ['bossReward']),
    bossId,
    level,
    name: term('Currency', undefined, 'currencies'),
  }),
  group('Figure', undefined, {
    of: choice('Measures', "A boss's recommended power at one level.", ['bossPower']),
    bossId,
    level,
  }),
  group('Figure', undefined, {
    of: choice('Measures', "An evolution's timing for one sort of player.", ['evolution']),
    djinnId: reference('Starting form', 'The Djinn that the player has at battle 1.', 'djinn'),
    evolutionId: reference('Evolution', undefined, 'evolutions'),
    profileId: reference('Play profile', undefined, 'play-profiles'),
    figure: choice('Which', 'A battle that never comes is above every range.', EVOLUTION_FIGURES),
  }),
  group('Figure', undefined, {
    of: choice('Measures', "The total of a schematic's best legal build.", ['bestBuild']),
    schematicId: reference('Schematic', undefined, 'schematics'),
    figure: choice('Which', 'Of the build with the highest raw total.', ['raw', 'effective']),
    tiers,
  }),
  group('Figure', undefined, {
    of: choice('Measures', 'How many synergies no legal build can trigger.', ['unreachable']),
    tiers,
  }),
  group('Figure', undefined, {
    of: choice('Measures', 'How many schematics have no legal build.', ['unfillable']),
  }),
]);

export const expectations = defineKind({
  name: 'expectations',
  singular: 'Expectation',
  plural: 'Expectations',
  about: 'A range that a figure is meant to stay in, checked as you edit and by `lorewright test`.',
  section: 'Balance',
  titleField: 'name',
  ships: false,
  fields: {
    name: text('Name', 'The intent, in your own words.'),
    subject,
    min: number('At least', 'Empty means no lower limit.').optional(),
    max: number('At most', 'Empty means no upper limit.').optional(),
  },
});
