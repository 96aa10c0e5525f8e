import { getOwn } from '../../../schemas/base/json-value';
import { affixes } from '../../../schemas/kinds/affixes';
import { builds } from '../../../schemas/kinds/builds';
import { monsters } from '../../../schemas/kinds/monsters';
import { schematics } from '../../../schemas/kinds/schematics';
import { synergies } from '../../../schemas/kinds/synergies';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import {
  evaluateBuild,
  type BuildInput,
  type BuildResult,
  type Monster,
  type Schematic,
  type Synergy,
} from '../../rules';
import { preview, type Reader } from '../../core/project/reader';

/** A saved build, or one that exists only on screen. */
export interface BuildPlan {
  schematicId: string;
  placements: Readonly<Record<string, string>>;
  heroTags?: readonly string[];
}

function readMonster(reader: Reader, entry: Entry): Monster {
  return reader.read(entry, monsters, ['type', 'family', 'element', 'biome', 'basePower', 'tags']);
}

export const LEGALITY_FIELDS = [
  'affixes',
  'slots.*.id',
  'slots.*.allowedTypes',
  'slots.*.requiredElements',
  'slots.*.requiredTags',
] as const;

/** What totals and legality are computed from. */
export const BOARD_FIELDS = [...LEGALITY_FIELDS, 'slots.*.themed'] as const;
export const EFFECT_FIELDS = ['effect.type', 'effect.value', 'effect.condition', 'effect.tradeoff'] as const;

export function readSchematic(reader: Reader, id: string): Schematic {
  const schematic = reader.find(schematics, id, ['baseDuration', ...BOARD_FIELDS]);
  return {
    ...schematic,
    affixes: schematic.affixes.map((affixId) => reader.find(affixes, affixId, EFFECT_FIELDS)),
  };
}

export function readSynergies(reader: Reader): Synergy[] {
  return reader.all(synergies, ['id', 'trigger', 'effects.*.type', 'effects.*.value']);
}

export function readBuildPlan(reader: Reader, entry: Entry): BuildPlan {
  return reader.read(entry, builds, ['schematicId', 'placements', 'heroTags']);
}

/** Pass `known` synergies to read them once for many builds, or to ask about only some. */
export function readBuildInput(reader: Reader, plan: BuildPlan, known?: readonly Synergy[]): BuildInput {
  const schematic = readSchematic(reader, plan.schematicId);
  const placements = new Map<string, Monster>();
  for (const slot of schematic.slots) {
    const id = getOwn(plan.placements, slot.id);
    if (id !== undefined) placements.set(slot.id, readMonster(reader, reader.entry(monsters, id)));
  }
  const rules = reader.rules('softCap', 'neutralElements', 'lootEffects');
  return { schematic, placements, heroTags: plan.heroTags, synergies: known ?? readSynergies(reader), rules };
}

/** A saved build's input, with the synergies left out so that editing one does not read every build again. */
export const savedBoard = derived((project, build: Entry) =>
  preview(project, (reader) => readBuildInput(reader, readBuildPlan(reader, build), [])),
);

export function buildResult(reader: Reader, entry: Entry): BuildResult {
  return evaluateBuild(readBuildInput(reader, readBuildPlan(reader, entry)));
}
