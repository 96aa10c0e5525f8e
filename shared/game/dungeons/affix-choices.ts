import type { FieldOf } from '../../../schemas/fields/descriptor';
import { withoutUnused } from '../../../schemas/fields/unused';
import { getOwn, type JsonObject } from '../../../schemas/base/json-value';
import { affixes } from '../../../schemas/kinds/affixes';
import { RARITIES } from '../../../schemas/kinds/schematics';
import { validFields, type Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { termsOf, type Suggestion } from '../../core/project/terms';
import {
  AXES,
  conditionNeeds,
  isSimulated,
  splitCondition,
  type ConditionNeed,
  type SimulatedType,
} from '../../rules';
import { textAt } from '../../base/json/loose';
import { rosterOf, valuesOn } from './roster';

export interface EffectForm {
  title: string;
  valueLabel: string;
  unit?: string;
  help: string;
  /** The value to start from, when the last one was in another unit. */
  start: number;
}

const percent = (title: string, help: string): EffectForm => ({
  title,
  valueLabel: 'Change',
  unit: '%',
  help,
  start: 10,
});

export const effectForms: Readonly<Record<SimulatedType, EffectForm>> = {
  power: percent('Dungeon power', 'For the whole run.'),
  loot: percent('Loot', 'Outside the soft cap.'),
  xp: percent('XP', 'Outside the soft cap.'),
  duration: percent('Duration', 'Below 0 shortens the run.'),
  monsterPower: percent('Power of some monsters', 'For each that meets the condition.'),
  heroEfficiency: { ...percent('Hero efficiency', 'Above 0 shortens the run.'), valueLabel: 'Time saved' },
  countsAs: {
    title: 'Counts as several',
    valueLabel: 'Counts as',
    unit: 'monsters',
    help: '1 or more.',
    start: 2,
  },
  amplify: {
    title: 'Amplify synergies',
    valueLabel: 'Multiplier',
    unit: '×',
    help: 'Only the largest applies.',
    start: 1.5,
  },
  wildcard: {
    title: 'Wildcard',
    valueLabel: 'Placements',
    unit: 'slots',
    help: 'These ignore allowed types.',
    start: 1,
  },
  guaranteedDrop: {
    title: 'Guaranteed drop',
    valueLabel: 'Value',
    help: 'Exported; previews do not use it.',
    start: 100,
  },
};

export function needOf(type: string): ConditionNeed | undefined {
  return getOwn<ConditionNeed>(conditionNeeds, type);
}

/** An effect under another type. It drops a condition or target that no longer fits, and a value in another unit. */
export function retyped(effect: JsonObject, type: string): JsonObject {
  const [from, to] = [getOwn(effectForms, textAt(effect, 'type') ?? ''), getOwn(effectForms, type)];
  const next: JsonObject = withoutUnused(affixes.field.fields.effect as FieldOf<'group'>, {
    ...effect,
    type,
  });
  if (!to) return next;
  if (!isSimulated(type, textAt(effect, 'condition'))) delete next.condition;
  if (from && from.unit !== to.unit) next.value = to.start;
  return next;
}

/** "Fire (element)", "Any element" or "diver (hero tag)". */
export function conditionTitle(condition: string): string {
  const [prefix, value] = splitCondition(condition);
  if (value === '') return AXES.some((axis) => axis === condition) ? `Any ${prefix}` : condition;
  return `${value} (${prefix === 'heroTag' ? 'hero tag' : prefix})`;
}

/** Every condition with which the engine simulates an effect type. */
export function conditionsFor(project: Project, type: string): Suggestion[] {
  const roster = rosterOf(project);
  const all = [
    ...AXES,
    ...(['element', 'type', 'biome', 'family'] as const).flatMap((axis) =>
      valuesOn(project, roster, axis).map((value) => `${axis}:${value}`),
    ),
    ...termsOf(project, 'heroTags').map((tag) => `heroTag:${tag}`),
  ];
  return all
    .filter((value) => isSimulated(type, value))
    .map((value) => ({ value, title: conditionTitle(value) }));
}

export function minRarityOf(
  { settings }: Project,
  affix: Entry | undefined,
): (typeof RARITIES)[number] | undefined {
  const category = validFields(affix, affixes, 'category')?.category;
  return category && settings.guidelines.minRarityByCategory[category];
}

/** The affixes that a schematic lacks. Those meant for a higher rarity come last, and say so. */
export function affixChoices(
  project: Project,
  rarity: string | undefined,
  held: readonly string[],
): Suggestion[] {
  const rank = RARITIES.findIndex((each) => each === rarity);
  return project.catalog
    .all(affixes.name)
    .filter(({ id }) => !held.includes(id))
    .map((entry) => {
      const lowest = minRarityOf(project, entry);
      const isAbove = lowest !== undefined && rank >= 0 && RARITIES.indexOf(lowest) > rank;
      return { value: entry.id, title: isAbove ? `${entry.title} ⚠ needs ${lowest}` : entry.title, isAbove };
    })
    .toSorted((a, b) => Number(a.isAbove) - Number(b.isAbove))
    .map(({ value, title }) => ({ value, title }));
}
