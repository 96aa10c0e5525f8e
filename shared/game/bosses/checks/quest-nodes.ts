import { genusLoci } from '../../../../schemas/kinds/genus-loci';
import { questNodes } from '../../../../schemas/kinds/quest-nodes';
import { validFields, type Entry } from '../../../core/project/entry';
import { isExternal } from '../../../core/project/settings';
import type { CheckContext } from '../../../core/project/check-context';
import { cyclesOf, cycleText } from '../../../base/cycles';
import { worded } from '../../../tools/words/problem-words';

/** Speaks only where no boss will, so that one broken link is one problem. */
export function checkQuestNode(entry: Entry, context: CheckContext): void {
  const bossId = validFields(entry, questNodes, 'id', 'genusLociId')?.genusLociId;
  const boss =
    bossId === undefined ? undefined : validFields(context.find(genusLoci, bossId), genusLoci, 'nodeId');
  if (!boss || boss.nodeId === entry.id) return;
  const bossNode = validFields(context.find(questNodes, boss.nodeId), questNodes, 'genusLociId');
  if (
    bossNode ? bossNode.genusLociId !== boss.id : !isExternal(context.settings, questNodes.name, boss.nodeId)
  )
    return;
  if (context.catalog.usesOf(questNodes.name, entry.id).some((use) => use.entry.kind.name === genusLoci.name))
    return;
  context.report(entry, {
    code: 'node-mismatch',
    path: ['genusLociId'],
    ...worded(
      context,
      ({ record }) =>
        `The boss ${record(genusLoci, boss.id)} is on the node ${record(questNodes, boss.nodeId)}, not on this one.`,
    ),
    quickFixes: [{ type: 'remove' }],
  });
}

export function checkUnlockCycles(context: CheckContext): void {
  const waitsFor = new Map<string, string>();
  for (const entry of context.all(questNodes)) {
    const condition = validFields(entry, questNodes, 'unlockCondition')?.unlockCondition;
    if (condition) waitsFor.set(entry.id, condition.nodeCleared);
  }
  for (const cycle of cyclesOf(waitsFor)) {
    const entry = context.find(questNodes, cycle[0] ?? '');
    const words = worded(
      context,
      ({ record }) =>
        `This node can never open, because its unlock conditions form a cycle: ${cycleText(cycle.map((id) => record(questNodes, id, id)))}.`,
    );
    if (entry)
      context.report(entry, { code: 'unlock-cycle', path: ['unlockCondition', 'nodeCleared'], ...words });
  }
}
