import { idFromName } from '../../../schemas/base/ids';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { items } from '../../../schemas/kinds/items';
import { questNodes } from '../../../schemas/kinds/quest-nodes';
import { admitTerm } from '../../core/editing/admit-term';
import { projectKind } from '../../core/editing/project-kind';
import { createRecord, duplicateRecord, freeId } from '../../core/editing/records';
import { Failure } from '../../base/failure';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';
import { addKeyDrop } from './key-economy';
import { freeSpot, regionMap } from './region-map';

export interface BossPlan {
  name: string;
  region: string;
  /** The boss whose stats, abilities and rewards are copied. */
  original?: Entry;
  /** The node that opens the new one, and drops the key. */
  gateway?: Entry;
}

interface Named {
  id: string;
  name: string;
}

/** The ids and names of the four records. "Valinar, Lake Tower Guardian" lends them only "Valinar". */
export function bossRecords(
  project: Project,
  fullName: string,
): Record<'boss' | 'key' | 'drop' | 'node', Named> {
  const short = fullName.split(',')[0]?.trim() || fullName.trim();
  const id = freeId(project, genusLoci, idFromName(short).slice(0, 60) || 'boss');
  return {
    boss: { id, name: fullName.trim() },
    key: { id: freeId(project, items, `${id}_key`), name: `${short}'s Key` },
    drop: { id: freeId(project, items, `${id}_trophy`), name: `${short}'s Trophy` },
    node: { id: freeId(project, questNodes, `${id}_lair`), name: `${short}'s Lair` },
  };
}

/** The region's own boss node, or else its last ordinary one. */
export function likelyGateway(project: Project, region: string): Entry | undefined {
  const places = regionMap(project, region).places.filter(({ entry }) => entry.value);
  return (places.findLast(({ role }) => role === 'boss') ?? places.findLast(({ role }) => role === 'plain'))
    ?.entry;
}

/** Makes a boss with its key, its unique drop and its map node, all linked. */
export function createBoss(
  transaction: Transaction,
  project: Project,
  { name, region, original, gateway }: BossPlan,
): Handle {
  if (name.trim() === '' || region.trim() === '') throw new Failure('A boss needs a name and a region.');
  const { boss, key, drop, node } = bossRecords(project, name);
  const { places } = regionMap(project, region);
  const neighbour = places.find(({ entry }) => entry === gateway);
  const item = projectKind(project, items);
  admitTerm(transaction, project, 'regions', region);

  const handle = original
    ? duplicateRecord(transaction, project, original, boss.id, boss.name)
    : createRecord(transaction, project, projectKind(project, genusLoci), boss.id, {
        name: boss.name,
        firstClearBonus: { gems: 20 },
        currencyRewards: { base: { gold: 100 }, perLevel: { gold: 25 } },
      });
  transaction.set(handle, ['region'], region);
  transaction.set(handle, ['nodeId'], node.id);
  transaction.set(handle, ['keyItemId'], key.id);
  transaction.set(handle, ['uniqueDrop', 'itemId'], drop.id);

  createRecord(transaction, project, item, key.id, { name: key.name, type: 'key' });
  createRecord(transaction, project, item, drop.id, { name: drop.name, type: 'genusLoci' });
  createRecord(transaction, project, projectKind(project, questNodes), node.id, {
    name: node.name,
    region,
    ...freeSpot(places, neighbour),
    type: 'genusLoci',
    genusLociId: boss.id,
    connections: neighbour ? [neighbour.entry.id] : [],
    ...(gateway && { unlockCondition: { nodeCleared: gateway.id } }),
  });
  if (gateway) addKeyDrop(transaction, gateway, key.id);
  return handle;
}
