import { idFromName } from '../../schemas/ids';
import { abilities } from '../../schemas/kinds/abilities';
import { projectKind } from '../editing/project-kind';
import { createRecord, freeId } from '../editing/records';
import { insertItem } from '../json/edit';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';

/** Gives a boss an ability from level 1. */
export function addToKit(transaction: Transaction, boss: Entry, id: string): void {
  const kit = boss.value?.abilities;
  transaction.edit(boss.handle, (text) =>
    insertItem(text, ['abilities'], Array.isArray(kit) ? kit.length : 0, { id, unlocksAt: 1 }),
  );
}

export function createAbilityFor(
  transaction: Transaction,
  project: Project,
  boss: Entry,
  name: string,
): Handle {
  const id = freeId(project, abilities, idFromName(name) || 'ability');
  addToKit(transaction, boss, id);
  return createRecord(transaction, project, projectKind(project, abilities), id, { name });
}
