import { OWN_FIELDS, OWN_KINDS } from '../../../schemas/settings/declarations';
import { isObject, valueAt, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { SETTINGS_FILE } from '../../../schemas/settings/project';
import { Failure } from '../../base/failure';
import { insertItem } from '../../base/json/edit';
import { listAt, textAt } from '../../base/json/loose';
import { kindNameFault } from '../project/own-kinds';
import type { Project } from '../project/project';
import type { Transaction } from '../store/transaction';
import { quoted } from '../../base/wording';

/** Where the settings declare a kind, if it is one of the project's own. */
export function kindDeclarationPath(settings: JsonObject | undefined, kind: string): Path | undefined {
  const at = listAt(settings, OWN_KINDS).findIndex((each) => textAt(each, 'name') === kind);
  return at < 0 ? undefined : [OWN_KINDS, at];
}

export function fieldDeclarationsPath(settings: JsonObject | undefined, kind: string): Path {
  const declared = kindDeclarationPath(settings, kind);
  return declared ? [...declared, 'fields'] : [OWN_FIELDS, kind];
}

function append(transaction: Transaction, project: Project, path: Path, items: readonly JsonObject[]): void {
  const entry = project.settingsEntry;
  if (!entry?.value) throw new Failure(`Repair ${SETTINGS_FILE} first.`);
  const [parent, list] = [valueAt(entry.value, path.slice(0, -1)), valueAt(entry.value, path)];
  // Writing over something of the wrong shape would lose what somebody has half typed.
  if ((parent !== undefined && !isObject(parent)) || (list !== undefined && !Array.isArray(list)))
    throw new Failure(`Repair ${quoted(path[0] ?? '')} in ${SETTINGS_FILE} first.`);
  transaction.edit(entry.handle, (text) =>
    items.reduce((before, item, at) => insertItem(before, path, (list?.length ?? 0) + at, item), text),
  );
}

export function declareFields(
  transaction: Transaction,
  project: Project,
  kind: string,
  declarations: readonly JsonObject[],
): void {
  append(transaction, project, fieldDeclarationsPath(project.settingsEntry?.value, kind), declarations);
}

/** A new kind starts with a name, which is what lists show for its records. */
export function declareKind(
  transaction: Transaction,
  project: Project,
  names: { name: string; singular: string; plural: string },
): void {
  const fault = kindNameFault(names.name, project.settings.registry.values());
  if (fault) throw new Failure(fault, 'call');
  const fields = [{ key: 'name', type: 'text', required: true, playerFacing: true }];
  append(transaction, project, [OWN_KINDS], [{ ...names, fields }]);
}
