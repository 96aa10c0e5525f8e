import { address, choice, either, flag, group, list, map, number, term, text } from '../fields';
import { combat } from './combat';
import { ownFields } from './declarations';
import { ownChecks } from './own-checks';
import { ownKinds } from './own-kinds';
import { exportTargets } from './export-targets';
import { describe } from '../fields/describe';
import type { FieldOf } from '../fields/descriptor';
import { gridViews } from './grid-views';
import { guidelines } from './guidelines';
import { imports } from './imports';
import { editorFields, type KindShape } from '../fields/kind';
import { languages } from './languages';
import { sources } from './sources';
import { FORMAT_VERSION, LINKED_FORMAT_VERSION } from '../base/limits';
import type { z } from '../base/zod';

export const SETTINGS_FILE = 'project.json';

function allowed(label: string, vocabulary: string): z.ZodOptional {
  return list(label, undefined, term('Value', undefined, vocabulary, { defines: true })).optional();
}

function rewards(label: string, help: string): z.ZodOptional {
  const reward = either('Reward', undefined, [
    number('Number'),
    text('Text'),
    flag('Yes or no', 'Given or not.'),
  ]);
  return map(label, help, term('Name', undefined, 'currencies'), reward).optional();
}

export const rules = group('Rules', 'The numbers behind every preview. They are exported as rules.json.', {
  softCap: group('Soft cap', 'Synergy totals count in full up to the knee, then bend towards the cap.', {
    knee: number('Knee', 'Where returns start to diminish.', { min: 0, unit: '%', fallback: 50 }).optional(),
    cap: number('Cap', 'Equal to the knee, it is a hard limit.', {
      min: 0,
      unit: '%',
      fallback: 60,
    }).optional(),
    scope: choice(
      'Scope',
      'Cap the total, or each effect type alone.',
      ['total', 'perType'],
      'total',
    ).optional(),
  }).optional(),
  neutralElements: list(
    'Neutral elements',
    'They never count as a shared element.',
    term('Element', undefined, 'elements'),
  ).optional(),
  lootEffects: list(
    'Loot effects',
    'Effect types that add to the loot bonus.',
    term('Effect type', undefined, 'effectTypes'),
    { fallback: ['loot'] },
  ).optional(),
  bossStatRounding: choice(
    'Boss stat rounding',
    'Applied once, after scaling.',
    ['floor', 'round', 'none'],
    'floor',
  ).optional(),
  bond: group('Bond', 'How a Djinn grows closer to the player.', {
    perUse: number('Per ability use', undefined, { min: 0, unit: 'bond', fallback: 1 }).optional(),
    perSummon: number('Per summon', undefined, { min: 0, unit: 'bond', fallback: 5 }).optional(),
    perWin: number('Per win', undefined, { min: 0, unit: 'bond', fallback: 2 }).optional(),
    max: number('Maximum', undefined, { min: 0, unit: 'bond', fallback: 300 }).optional(),
    carryOver: flag('Carry over', 'Keep spare bond after evolving.', { fallback: false }).optional(),
  }).optional(),
  discoveryRewards: group(
    'Discovery rewards',
    'What players earn by finding synergies.',
    {
      firstIntermediate: rewards('First intermediate', 'For the first intermediate synergy found.'),
      firstHidden: rewards('First hidden', 'For the first hidden synergy found.'),
      categoryComplete: rewards('Tier complete', 'For finding every synergy of a tier.'),
      halfFound: rewards('Half found', 'For finding half of all synergies.'),
    },
    { folded: true },
  ).optional(),
});

const about = 'The name, vocabularies, rules and guidelines of a project.';

const schema = group('Project settings', about, {
  formatVersion: choice(
    'Format version',
    'The version of the file format. It is 2 once a source is linked.',
    [FORMAT_VERSION, LINKED_FORMAT_VERSION],
  ),
  name: text('Name', 'Shown in the window title.').optional(),
  languages: languages.optional(),
  words: list(
    'Word list',
    'Words that the spelling check accepts, beside the names of records.',
    text('Word'),
  ).optional(),
  vocabulary: group('Vocabulary', 'A list allows only its values. Without one, any text is allowed.', {
    types: allowed('Monster types', 'types'),
    families: allowed('Families', 'families'),
    elements: allowed('Elements', 'elements'),
    biomes: allowed('Biomes', 'biomes'),
    djinnElements: allowed('Djinn elements', 'djinnElements'),
    storyFlags: allowed('Story flags', 'storyFlags'),
    heroTags: allowed('Hero tags', 'heroTags'),
    regions: allowed('Regions', 'regions'),
  }).optional(),
  rules: rules.optional(),
  combat: combat.optional(),
  guidelines: guidelines.optional(),
  exportTargets: exportTargets.optional(),
  external: list(
    'Kept elsewhere',
    'Kinds (items) or records (items/iron_sword) that your game defines itself. References to them are not checked.',
    address('Kind or record'),
  ).optional(),
  ownFields: ownFields.optional(),
  ownKinds: ownKinds.optional(),
  ownChecks: ownChecks.optional(),
  gridViews: gridViews.optional(),
  imports: imports.optional(),
  sources: sources.optional(),
  ...editorFields,
});

/** The settings are edited, checked and saved as a record, the only one of its kind. */
export const project: KindShape = {
  name: 'project',
  singular: 'Project settings',
  plural: 'Project settings',
  about,
  section: 'Project',
  ships: false,
  schema,
  exportSchema: rules,
  field: describe(schema) as FieldOf<'group'>,
};
