import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { items } from '../../../schemas/kinds/items';
import { questNodes } from '../../../schemas/kinds/quest-nodes';
import { readBoss } from './read';
import type { Reader } from '../../core/project/reader';
import { validFields, type Entry } from '../../core/project/entry';
import { bossLevels, type BossLevel, type ChallengedBoss } from '../../rules';

/** A boss with all that a player sees of it. */
export interface PlayableBoss {
  boss: ChallengedBoss;
  levels: BossLevel[];
  name: string;
  description?: string;
  image?: string;
  keyName: string;
  dropName: string;
  /** The node that has to be cleared before the boss's own opens. */
  gatewayName?: string;
}

export function readPlayableBoss(reader: Reader, entry: Entry): PlayableBoss {
  const { catalog } = reader.project;
  const nameOf = (kind: { name: string }, id: string): string => catalog.titleOf(kind.name, id);
  const scaled = readBoss(reader, entry);
  const { uniqueDrop, firstClearBonus, keyItemId } = reader.read(
    entry,
    genusLoci,
    ['uniqueDrop', 'firstClearBonus', 'keyItemId'],
    'dangling-reference',
  );
  const node = catalog.find(questNodes.name, validFields(entry, genusLoci, 'nodeId')?.nodeId ?? '');
  const gatewayId = validFields(node, questNodes, 'unlockCondition')?.unlockCondition?.nodeCleared;
  return {
    boss: { ...scaled, uniqueDrop, firstClearBonus },
    levels: bossLevels(scaled, reader.rules('bossStatRounding')),
    name: entry.title,
    description: validFields(entry, genusLoci, 'description')?.description,
    image: validFields(entry, genusLoci, 'image')?.image,
    keyName: nameOf(items, keyItemId) || 'key',
    dropName: nameOf(items, uniqueDrop.itemId) || 'unique drop',
    gatewayName: gatewayId && nameOf(questNodes, gatewayId),
  };
}
