import type { KindShape } from '../../../schemas/kind';
import { affixes } from '../../../schemas/kinds/affixes';
import { djinn } from '../../../schemas/kinds/djinn';
import { evolutions } from '../../../schemas/kinds/evolutions';
import { schematics } from '../../../schemas/kinds/schematics';
import { synergies } from '../../../schemas/kinds/synergies';
import { affixDialect } from './affixes';
import type { Dialect } from './dialect';
import { djinnDialect, evolutionDialect } from './lineage';
import { schematicDialect } from './schematics';
import { synergyDialect } from './synergies';

const dialects: readonly [KindShape, Dialect][] = [
  [synergies, synergyDialect],
  [affixes, affixDialect],
  [schematics, schematicDialect],
  [djinn, djinnDialect],
  [evolutions, evolutionDialect],
];

const NONE: Dialect = {};

/** A project's own kind may take a built-in one's name, and then has none of its conversions. */
export function dialectOf(kind: KindShape): Dialect {
  return (kind.own ? undefined : dialects.find(([{ name }]) => name === kind.name)?.[1]) ?? NONE;
}
