import type { Json, Path } from '../../../schemas/base/json-value';
import { vocabularyNoun } from '../../../schemas/base/vocabularies';
import { Failure } from '../../base/failure';
import { insertItem, renameKey } from '../../base/json/edit';
import { listAt } from '../../base/json/loose';
import type { Entry } from '../project/entry';
import { isNamedAfter } from '../project/identity';
import type { Project } from '../project/project';
import { stemOf, type Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';
import type { QuickFix, Problem } from '../problems/problem';
import { createRecord } from './records';
import { recordRename } from './rename';
import { renumber } from './renumber';
import { widenReference } from './widen';

export function quickFixesFor(problem: Problem): QuickFix[] {
  return [
    ...(problem.quickFixes ?? []),
    // A record that cannot be read has nowhere to note a waiver.
    ...(problem.severity === 'error' || problem.code === 'unread-record' ? [] : [{ type: 'waive' } as const]),
  ];
}

export function quickFixLabel(quickFix: QuickFix): string {
  switch (quickFix.type) {
    case 'set':
      return `Use ${typeof quickFix.value === 'string' ? quickFix.value : JSON.stringify(quickFix.value)}`;
    case 'rename-key':
      return `Rename to ${quickFix.key}`;
    case 'remove':
      return 'Remove it';
    case 'create':
      return `Create ${quickFix.id}`;
    case 'widen':
      return `Allow ${quickFix.plural} in this field`;
    case 'allow':
      return `Add ${vocabularyNoun(quickFix.vocabulary)} ${quickFix.value}`;
    case 'follow-id':
      return 'Rename the file and its uses';
    case 'renumber':
      return 'Renumber them, with their references';
    case 'convert':
      return 'Convert to UTF-8';
    case 'waive':
      return 'Waive';
  }
}

export function append(transaction: Transaction, entry: Entry, list: Path, item: Json): void {
  transaction.edit(entry.handle, (text) => insertItem(text, list, listAt(entry.value, ...list).length, item));
}

/** Returns the record that the quick fix made, if it made one. */
export function applyQuickFix(
  transaction: Transaction,
  project: Project,
  problem: Problem,
  quickFix: QuickFix,
): Handle | undefined {
  const entry = project.catalog.get(problem.handle);
  if (!entry) throw new Failure('That record no longer exists.');
  const { handle, draft } = entry;
  switch (quickFix.type) {
    case 'set':
      transaction.set(handle, problem.path, quickFix.value);
      break;
    case 'remove':
      transaction.set(handle, problem.path, undefined);
      break;
    case 'rename-key':
      transaction.edit(handle, (text) => renameKey(text, problem.path, quickFix.key));
      break;
    case 'create': {
      const kind = project.settings.registry.get(quickFix.kind);
      const title = quickFix.id.replace(/[_-]+/g, ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
      const fields = kind?.titleField ? { [kind.titleField]: title } : {};
      return kind && createRecord(transaction, project, kind, quickFix.id, fields);
    }
    case 'widen':
      widenReference(transaction, project, entry, problem, quickFix.kind);
      break;
    case 'allow':
      if (project.settingsEntry)
        append(transaction, project.settingsEntry, ['vocabulary', quickFix.vocabulary], quickFix.value);
      break;
    case 'follow-id': {
      // A derived file name does not spell the id that the record had, but a reference may.
      const stem = stemOf(draft.path);
      const former = project.catalog
        .namesInUse(entry.kind.name)
        .find((name) => isNamedAfter(entry.kind, name, stem));
      recordRename(project, entry, former ?? stem).apply(transaction, entry.id);
      break;
    }
    case 'renumber': {
      const kind = project.settings.registry.get(quickFix.kind);
      if (kind) renumber(transaction, project, kind);
      break;
    }
    case 'convert':
      transaction.setText(handle, draft.text);
      break;
    case 'waive':
      append(transaction, entry, ['$editor', 'ignore'], problem.code);
  }
  return undefined;
}
