import { choice, group, number } from '../fields';
import { getOwn } from '../base/json-value';
import { AFFIX_CATEGORIES } from '../kinds/affixes';
import { RARITIES } from '../kinds/schematics';
import type { z } from '../base/zod';

export interface Range {
  min: number;
  max: number;
}

const between = (min: number, max: number): Range => ({ min, max });

export const defaultGuidelines = {
  bonusByTier: { basic: between(5, 10), intermediate: between(10, 20), hidden: between(20, 35) },
  slotsByRarity: {
    common: between(3, 4),
    uncommon: between(4, 5),
    rare: between(5, 6),
    epic: between(7, 8),
    legendary: between(9, 10),
  },
  themedSlotsByRarity: {
    common: between(0, 0),
    uncommon: between(0, 0),
    rare: between(1, 1),
    epic: between(2, 2),
    legendary: between(2, 3),
  },
  affixesByRarity: {
    common: between(0, 0),
    uncommon: between(1, 1),
    rare: between(1, 1),
    epic: between(1, 2),
    legendary: between(2, 2),
  },
  minRarityByCategory: {
    power: 'uncommon',
    efficiency: 'uncommon',
    xp: 'uncommon',
    loot: 'rare',
    amplifier: 'epic',
    'monster-specific': 'rare',
    'trade-off': 'epic',
    'hero-synergy': 'epic',
    wildcard: 'legendary',
  } as Record<(typeof AFFIX_CATEGORIES)[number], (typeof RARITIES)[number]>,
  playerBands: {
    new: between(0, 0),
    casual: between(15, 25),
    engaged: between(30, 45),
    optimiser: between(50, 60),
  },
};

export type Guidelines = typeof defaultGuidelines;

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function ranges(label: string, help: string, defaults: Record<string, Range>, unit?: string): z.ZodOptional {
  const rows = Object.entries(defaults).map(([key, { min, max }]): [string, z.ZodType] => [
    key,
    group(capitalised(key), undefined, {
      min: number('From', undefined, { unit, fallback: min }).optional(),
      max: number('To', undefined, { unit, fallback: max }).optional(),
    }).optional(),
  ]);
  return group(label, help, Object.fromEntries(rows), { folded: true }).optional();
}

export const guidelines = group('Guidelines', 'Bending one is a warning, never an error.', {
  bonusByTier: ranges('Bonus by tier', "The sum of a synergy's effects.", defaultGuidelines.bonusByTier, '%'),
  slotsByRarity: ranges(
    'Slots by rarity',
    'How many slots a schematic has.',
    defaultGuidelines.slotsByRarity,
  ),
  themedSlotsByRarity: ranges(
    'Themed slots by rarity',
    'How many of them are themed.',
    defaultGuidelines.themedSlotsByRarity,
  ),
  affixesByRarity: ranges(
    'Affixes by rarity',
    'How many affixes a schematic has.',
    defaultGuidelines.affixesByRarity,
  ),
  minRarityByCategory: group(
    'Minimum rarity by affix category',
    'The lowest rarity that should carry each.',
    Object.fromEntries(
      AFFIX_CATEGORIES.map((category) => [
        category,
        choice(
          capitalised(category),
          '',
          RARITIES,
          getOwn(defaultGuidelines.minRarityByCategory, category),
        ).optional(),
      ]),
    ),
    { folded: true },
  ).optional(),
  playerBands: ranges(
    'Player bands',
    'The total bonus that each sort of player should reach.',
    defaultGuidelines.playerBands,
    '%',
  ),
});
