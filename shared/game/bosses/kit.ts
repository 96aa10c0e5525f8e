import { idFromName } from '../../../schemas/base/ids';
import { abilities } from '../../../schemas/kinds/abilities';
import { projectKind } from '../../core/editing/project-kind';
import { createRecord, freeId } from '../../core/editing/records';
import { append } from '../../core/editing/quick-fix';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Handle } from '../../core/store/draft';
import type { Transaction } from '../../core/store/transaction';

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
