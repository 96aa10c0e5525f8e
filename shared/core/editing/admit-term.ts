import { valueAt } from '../../../schemas/base/json-value';
import { termKey } from '../../../schemas/base/vocabularies';
import { insertItem } from '../../base/json/edit';
import { parseJson } from '../../base/json/parse';
import type { Project } from '../project/project';
import type { Transaction } from '../store/transaction';

/** Adds a value to its vocabulary where that is closed and lacks it, so that a new record starts without an error. */
export function admitTerm(
  transaction: Transaction,
  project: Project,
  vocabulary: string,
  value: string,
): void {
  const closed = project.settings.vocabulary.get(vocabulary);
  if (!project.settingsEntry || !closed || closed.has(termKey(vocabulary, value))) return;
  const path = ['vocabulary', vocabulary];
  transaction.edit(project.settingsEntry.handle, (text) => {
    const values = valueAt(parseJson(text).value, path);
    return Array.isArray(values) && !values.includes(value)
      ? insertItem(text, path, values.length, value)
      : text;
  });
}
