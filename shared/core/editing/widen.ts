import { targetKinds } from '../../../schemas/fields/references';
import { fieldAt } from '../../../schemas/fields/walk';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { valueAt, type Path } from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { Transaction } from '../store/transaction';
import { declareFields } from './declare';

/** Lets the reference at a place of a record name one more kind, in every record. */
export function widenReference(
  transaction: Transaction,
  project: Project,
  entry: Entry,
  { path, atKey }: { path: Path; atKey?: boolean },
  kind: string,
): void {
  const parentAt = (at: number): ReturnType<typeof fieldAt> =>
    fieldAt(entry.kind.field, entry.value, path.slice(0, at));
  const holder = parentAt(atKey ? path.length - 1 : path.length);
  const field = atKey && holder?.type === 'map' ? holder.key : holder;
  const settings = project.settingsEntry;
  if (field?.type !== 'reference') throw new Failure('That field is no longer a reference.');
  if (!settings?.value) throw new Failure(`Repair ${SETTINGS_FILE} first.`);
  const kinds = [...new Set([...targetKinds(field), kind])];
  const { declaredAt } = field;
  if (declaredAt) {
    transaction.set(settings.handle, declaredAt, kinds, ['type', 'kind']);
    const single = [...declaredAt.slice(0, -1), 'kind'];
    if (declaredAt.at(-1) === 'kinds' && valueAt(settings.value, single) !== undefined)
      transaction.set(settings.handle, single, undefined);
    return;
  }
  const keys = path.filter((_, at) => parentAt(at)?.type === 'group');
  const inside = keys.slice(0, -1).join('.');
  declareFields(transaction, project, entry.kind.name, [
    { key: keys.at(-1) ?? '', type: 'reference', kinds, ...(inside && { inside }) },
  ]);
}
