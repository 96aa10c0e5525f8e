import { idFromName } from '../../schemas/base/ids';
import { abilities } from '../../schemas/kinds/abilities';
import { projectKind } from '../editing/project-kind';
import { createRecord, freeId } from '../editing/records';
import { append } from '../editing/mend';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';

/** Gives a boss an ability from level 1. */
export function addToKit(transaction: Transaction, boss: Entry, id: string): void {
  append(transaction, boss, ['abilities'], { id, unlocksAt: 1 });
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
