import { idFromName } from '../../../schemas/base/ids';
import { questNodes } from '../../../schemas/kinds/quest-nodes';
import { admitTerm } from '../../core/editing/admit-term';
import { append } from '../../core/editing/quick-fix';
import { projectKind } from '../../core/editing/project-kind';
import { createRecord, freeId } from '../../core/editing/records';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';
import { freeSpot, regionMap } from './region-map';

interface PlacePlan {
  name: string;
  region: string;
  /** The node that leads to the new one and opens it. */
  after?: Entry;
}

/** Makes a quest node on a free spot of its region's map. */
export function createPlace(
  transaction: Transaction,
  project: Project,
  { name, region, after }: PlacePlan,
): Handle {
  const id = freeId(project, questNodes, idFromName(name) || 'node');
  const { places } = regionMap(project, region);
  const neighbour = places.find(({ entry }) => entry === after);
  admitTerm(transaction, project, 'regions', region);
  if (after) append(transaction, after, ['connections'], id);
  return createRecord(transaction, project, projectKind(project, questNodes), id, {
    name,
    region,
    ...freeSpot(places, neighbour),
    ...(after && { unlockCondition: { nodeCleared: after.id } }),
  });
}
