import { choice, group, list, number, reference, term, text, variants, worded } from '../fields';
import { defineKind } from '../kind';
import { limits } from '../limits';
import { TIERS } from './synergies';

const buildFigure = worded('Which', 'As in its preview.', {
  raw: 'Raw total',
  effective: 'Effective total',
  power: 'Power',
  duration: 'Duration',
  lootBonus: 'Loot bonus',
  xpBonus: 'XP bonus',
});
const evolutionFigure = worded('Which', 'A battle that never comes is above every range.', {
  evolvedAt: 'Battle of evolution',
  bondReadyAt: 'Battle when bond is ready',
  gateOpenAt: 'Battle when the gate opens',
  wastedBond: 'Wasted bond',
  shortBy: 'Bond still missing',
});

export const BUILD_FIGURES = [...buildFigure.values];
export const EVOLUTION_FIGURES = [...evolutionFigure.values];

const bossId = reference('Boss', undefined, 'genus-loci');
const level = number('Level', undefined, { integer: true, min: 1, max: limits.powerLevels });
const tiers = list('Tiers', 'Empty means every tier.', choice('Tier', 'Of synergies.', TIERS)).optional();

const subject = variants('Figure', 'What is measured.', 'of', [
  group('Figure', undefined, {
    of: worded('Measures', 'A figure of a saved build.', { build: 'A saved build' }),
    buildId: reference('Build', undefined, 'builds'),
    figure: buildFigure,
  }),
  group('Figure', undefined, {
    of: worded('Measures', "A boss's stat at one level.", { bossStat: "A boss's stat" }),
    bossId,
    level,
    name: term('Stat', undefined, 'stats'),
  }),
  group('Figure', undefined, {
    of: worded('Measures', "A boss's currency reward at one level.", { bossReward: "A boss's reward" }),
    bossId,
    level,
    name: term('Currency', undefined, 'currencies'),
  }),
  group('Figure', undefined, {
    of: worded('Measures', "A boss's recommended power at one level.", { bossPower: 'Recommended power' }),
    bossId,
    level,
  }),
  group('Figure', undefined, {
    of: worded('Measures', "An evolution's timing for one sort of player.", {
      evolution: "An evolution's timing",
    }),
    djinnId: reference('Starting form', 'The Djinn that the player has at battle 1.', 'djinn'),
    evolutionId: reference('Evolution', undefined, 'evolutions'),
    profileId: reference('Play profile', undefined, 'play-profiles'),
    figure: evolutionFigure,
  }),
  group('Figure', undefined, {
    of: worded('Measures', "The total of a schematic's best legal build.", { bestBuild: 'The best build' }),
    schematicId: reference('Schematic', undefined, 'schematics'),
    figure: worded('Which', 'Of the build with the highest raw total.', {
      raw: 'Raw total',
      effective: 'Effective total',
    }),
    tiers,
  }),
  group('Figure', undefined, {
    of: worded('Measures', 'How many synergies no legal build can trigger.', {
      unreachable: 'Unreachable synergies',
    }),
    tiers,
  }),
  group('Figure', undefined, {
    of: worded('Measures', 'How many schematics have no legal build.', {
      unfillable: 'Unfillable schematics',
    }),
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
