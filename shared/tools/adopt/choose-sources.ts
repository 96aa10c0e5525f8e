/** Picks the tables through which each record is linked once. */
import { MultiMap } from '../../base/multi-map';
import type { LinkedTable } from '../links/tables';
import type { Game } from '../patching';
import { childrenOf, isContainer, type SourceValue } from '../sources/source-value';
import type { PassedOver } from './adoption';
import {
  commonFields,
  isLoose,
  labelOf,
  namesOf,
  objectsOf,
  passedOver,
  similarity,
  type FoundSource,
} from './found-source';

export interface ChosenSources {
  /** Each with the earlier table that it shares records with, if any. The two must be of one kind. */
  chosen: Map<FoundSource, LinkedTable | undefined>;
  passedOver: PassedOver[];
}

/** Tables that share under this much of their fields hold different sorts of record. */
const UNLIKE = 0.4;

/** Everything that is written inside, or taken whole into, a record of some table. */
function partsOfRecords(tables: readonly LinkedTable[]): Set<SourceValue> {
  const parts = new Set(tables.flatMap(objectsOf).flatMap(childrenOf).filter(isContainer));
  for (const part of parts) for (const child of childrenOf(part)) if (isContainer(child)) parts.add(child);
  return parts;
}

/** The largest first, and among tables of the same records, the one where a person would add the next. */
function inOrderOfMerit(game: Game, tables: readonly FoundSource[]): FoundSource[] {
  const merits = tables.map((table) => {
    const { roots, source, records, unread } = table;
    const [root] = roots;
    const faults = [
      isLoose(table),
      records.some(({ id, keys }) => keys.length > 0 && !keys.includes(id ?? '')),
      !isContainer(root) || game.trace.literal(root) === undefined,
      !isContainer(root) || root.at.file !== source.file,
      !table.isExported,
      source.from?.startsWith('default') === true,
    ];
    const rank = faults.reduce((sum, fault) => sum * 2 + Number(fault), 0);
    return { table, rank, size: records.length + unread.length };
  });
  return merits.toSorted((a, b) => b.size - a.size || a.rank - b.rank).map(({ table }) => table);
}

/** Whether a table only joins smaller ones of different sorts, as a list of all items and all heroes does. */
function joinsUnlikeTables(table: FoundSource, tablesOf: MultiMap<SourceValue, FoundSource>): boolean {
  const isPart = (other: FoundSource): boolean =>
    other.records.length < table.records.length && !isLoose(other);
  const homes = new Set(objectsOf(table).map((object) => [...tablesOf.get(object)].find(isPart)));
  const [first, ...others] = homes;
  if (!first || homes.has(undefined)) return false;
  return namesOf(table).length === 0 || others.some((other) => other && similarity(first, other) < UNLIKE);
}

/** `linked` are the project's sources so far. */
export function chooseSources(
  game: Game,
  found: readonly FoundSource[],
  linked: readonly LinkedTable[],
): ChosenSources {
  const result: ChosenSources = { chosen: new Map(), passedOver: [] };
  const tables = inOrderOfMerit(game, found);
  const tablesOf = new MultiMap<SourceValue, FoundSource>();
  for (const table of tables) for (const object of objectsOf(table)) tablesOf.add(object, table);
  const parts = partsOfRecords([
    ...linked,
    ...tables.filter((table) => !isLoose(table) || table.identity.idField === 'id'),
  ]);
  const owners = new Map<SourceValue, LinkedTable>(
    linked.flatMap((table) => objectsOf(table).map((object) => [object, table] as const)),
  );

  for (const table of tables) {
    const pass = (reason: string): unknown => result.passedOver.push(passedOver(table, reason));
    const objects = objectsOf(table);
    const owner = objects.map((object) => owners.get(object)).find(Boolean);
    // A shop may stock a whole table of items, which are records all the same.
    const standsAlone = table.identity.idField === 'id' && commonFields(table).includes('name');
    if (owner && objects.every((object) => owners.has(object))) {
      if (!isLoose(table)) pass(`Its records are linked through ${labelOf(owner)}.`);
    } else if (!standsAlone && table.roots.every((root) => parts.has(root)))
      pass('It is a part of another record.');
    else if (joinsUnlikeTables(table, tablesOf)) pass('It joins other tables, which are linked one by one.');
    else {
      result.chosen.set(table, owner);
      for (const object of objects) if (!owners.has(object)) owners.set(object, table);
    }
  }
  return result;
}
