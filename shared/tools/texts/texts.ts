import { fieldAt } from '../../../schemas/fields/walk';
import { textsOf, type PlayerText } from '../../core/project/player-texts';
import type { Project } from '../../core/project/project';
import { recordKinds } from '../../core/project/settings';
import type { Transaction } from '../../core/store/transaction';

export { isMissing, type PlayerText } from '../../core/project/player-texts';

/** Every player-facing text, by kind and in record order. An unreadable record has none. */
export function playerTexts({ catalog, settings }: Project): PlayerText[] {
  return recordKinds(settings.registry).flatMap((kind) => catalog.all(kind.name).flatMap(textsOf));
}

/** Writes a text where its kind lists it. An optional one that is emptied leaves the file. */
export function writeText(
  transaction: Transaction,
  { entry, path, optional }: PlayerText,
  text: string,
): void {
  const parent = fieldAt(entry.kind.field, entry.value, path.slice(0, -1));
  const keys = parent?.type === 'group' ? Object.keys(parent.fields) : [];
  const precededBy = keys.slice(0, keys.indexOf(String(path.at(-1))));
  transaction.set(entry.handle, path, text === '' && optional ? undefined : text, precededBy);
}
