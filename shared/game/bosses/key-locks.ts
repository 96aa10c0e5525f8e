import { valueAt } from '../../../schemas/base/json-value';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { items } from '../../../schemas/kinds/items';
import { questNodes } from '../../../schemas/kinds/quest-nodes';
import { MultiMap } from '../../base/multi-map';
import { type Catalog, type Use } from '../../core/project/catalog';
import { validFields, type Entry } from '../../core/project/entry';
import { dropAt } from '../../core/project/drops';

/** Something that a player has to get to: a key, by its id, or a record that drops things. */
type Goal = string | Entry;

/** An `itemId` of the project's own may give the item although no drop list says so, and gets the benefit of the doubt. */
function mayDrop(use: Use): boolean {
  const drop = dropAt(use);
  if (drop) return !drop.isOff;
  const isZero = (key: string): boolean => valueAt(use.entry.value, use.path.with(-1, key)) === 0;
  return use.path.at(-1) === 'itemId' && !['chance', 'dropChance', 'weight'].some(isZero);
}

export function droppersOf(itemId: string, catalog: Catalog): Entry[] {
  const drops = catalog.usesOf(items.name, itemId).filter(mayDrop);
  return [...new Set(drops.map(({ entry }) => entry))];
}

/** A key takes any one of these, and a record all of them. What is missing or faulty is in nobody's way. */
function needsOf(goal: Goal, catalog: Catalog): Goal[] {
  if (typeof goal === 'string') return droppersOf(goal, catalog);
  const found = (kind: { name: string }, id: string | undefined): Entry | undefined =>
    id === undefined ? undefined : catalog.find(kind.name, id);
  let needs: (Goal | undefined)[] = [];
  if (goal.kind.name === genusLoci.name) {
    const boss = validFields(goal, genusLoci, 'keyItemId', 'nodeId');
    needs = [boss?.keyItemId, found(questNodes, boss?.nodeId)];
  } else if (goal.kind.name === questNodes.name) {
    const node = validFields(goal, questNodes, 'genusLociId', 'unlockCondition');
    const boss = validFields(found(genusLoci, node?.genusLociId), genusLoci, 'keyItemId', 'nodeId');
    needs = [
      boss?.nodeId === goal.id ? boss.keyItemId : undefined,
      found(questNodes, node?.unlockCondition?.nodeCleared),
    ];
  }
  return needs.filter((need) => need !== undefined);
}

/**
 * The droppers of a key that a player cannot get to without that key: its boss, its lair, the nodes that
 * open after the lair, and bosses whose own keys lie there.
 */
export function lockedBehind(keyId: string, catalog: Catalog): Entry[] {
  const waiting = new MultiMap<Goal, Goal>();
  const lacking = new Map<Goal, number>();
  const goals = new Set<Goal>([keyId]);
  for (const goal of goals) {
    const needs = needsOf(goal, catalog);
    lacking.set(goal, typeof goal === 'string' ? Math.min(1, needs.length) : needs.length);
    for (const need of needs) {
      waiting.add(need, goal);
      goals.add(need);
    }
  }
  const reached = (given: Goal[], withheld?: Goal): Set<Goal> => {
    const left = new Map(lacking);
    const open = new Set([...given, ...[...goals].filter((goal) => left.get(goal) === 0)]);
    for (const goal of open) {
      for (const next of waiting.get(goal)) {
        left.set(next, (left.get(next) ?? 0) - 1);
        if (left.get(next) === 0 && next !== withheld) open.add(next);
      }
    }
    return open;
  };
  const withoutIt = reached([], keyId);
  const withEveryKey = reached([...goals].filter((goal) => typeof goal === 'string'));
  // What is shut for some other reason, such as a cycle of unlocks, has a problem of its own.
  const behind = new Set<Goal>([keyId]);
  for (const goal of behind)
    for (const next of waiting.get(goal))
      if (!withoutIt.has(next) && withEveryKey.has(next)) behind.add(next);
  return droppersOf(keyId, catalog).filter((dropper) => behind.has(dropper));
}
