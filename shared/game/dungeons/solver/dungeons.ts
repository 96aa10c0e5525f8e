import { affixes } from '../../../../schemas/kinds/affixes';
import { monsters } from '../../../../schemas/kinds/monsters';
import { schematics } from '../../../../schemas/kinds/schematics';
import { synergies } from '../../../../schemas/kinds/synergies';
import { BOARD_FIELDS, EFFECT_FIELDS, readSynergies } from '../read';
import type { Reader } from '../../../core/project/reader';
import {
  byCodeUnit,
  evaluateBuild,
  type Affix,
  type BuildResult,
  type Monster,
  type Rules,
  type Schematic,
  type Synergy,
  type Tier,
} from '../../../rules';

export interface TieredSynergy extends Synergy {
  tier?: Tier;
}

/** All that the solver computes from, as plain data that can be sent to a worker. */
export interface Dungeons {
  monsters: readonly Monster[];
  synergies: readonly TieredSynergy[];
  schematics: readonly Schematic[];
  rules: Rules;
}

/** One monster for each slot of a schematic, in the order of the slots. */
export type Lineup = readonly Monster[];

const inIdOrder = <Item extends { id: string }>(items: Item[]): Item[] =>
  items.toSorted((a, b) => byCodeUnit(a.id, b.id));

export function readAffix(reader: Reader, id: string): Affix {
  return { id, effect: reader.find(affixes, id, EFFECT_FIELDS).effect };
}

/** Duration plays no part in any total, so an error in it stops nothing here. */
function readSlotsAndAffixes(reader: Reader, id: string): Schematic {
  const { slots, affixes: affixIds } = reader.find(schematics, id, ['id', ...BOARD_FIELDS]);
  return { id, baseDuration: 0, slots, affixes: affixIds.map((each) => readAffix(reader, each)) };
}

function readMonsters(reader: Reader): Monster[] {
  return inIdOrder(
    // Not `reader.all`, which in a lenient reader would skip a broken monster.
    reader.project.catalog
      .all(monsters.name)
      .map((entry) =>
        reader.read(entry, monsters, ['id', 'type', 'family', 'element', 'biome', 'basePower', 'tags']),
      ),
  ).map(({ id, type, family, element, biome, basePower, tags }) => ({
    id,
    type,
    family,
    element,
    biome,
    basePower,
    tags,
  }));
}

interface Scope {
  schematicId?: string;
  needsTiers?: boolean;
  readRoster?: (reader: Reader) => Monster[];
}

/** Names and prose are left out, so that editing them never starts the solver again. */
export function readDungeons(
  reader: Reader,
  { schematicId, needsTiers, readRoster = readMonsters }: Scope = {},
): Dungeons {
  const schematicIds =
    schematicId === undefined
      ? reader.project.catalog.all(schematics.name).map(({ id }) => id)
      : [schematicId];
  return {
    schematics: schematicIds.map((id) => readSlotsAndAffixes(reader, id)),
    monsters: readRoster(reader),
    synergies: inIdOrder(readSynergies(reader)).map(({ id, trigger, effects }) => ({
      id,
      // A faulty tier stops even a lenient reader, since no screen would say that its synergy was left out.
      tier: needsTiers ? reader.find(synergies, id, ['tier']).tier : undefined,
      trigger,
      effects,
    })),
    rules: reader.rules('softCap', 'neutralElements'),
  };
}

/** All that reach and best raw totals depend on, apart from the schematics. */
export function groundsOf({ monsters, synergies, rules }: Dungeons): string {
  return JSON.stringify([
    monsters.map((each) => ({ ...each, basePower: 0 })),
    synergies,
    rules.neutralElements,
  ]);
}

export function bySlot(schematic: Schematic, lineup: Lineup): [string, Monster][] {
  return lineup.map((monster, at) => [schematic.slots[at]?.id ?? '', monster]);
}

export function placementsOf(schematic: Schematic, lineup: Lineup): Record<string, string> {
  return Object.fromEntries(bySlot(schematic, lineup).map(([slotId, { id }]) => [slotId, id]));
}

export function evaluateLineup(
  { synergies: counted, rules }: Pick<Dungeons, 'synergies' | 'rules'>,
  schematic: Schematic,
  lineup: Lineup,
): BuildResult {
  const placements = new Map(bySlot(schematic, lineup));
  return evaluateBuild({ schematic, placements, synergies: counted, rules });
}
