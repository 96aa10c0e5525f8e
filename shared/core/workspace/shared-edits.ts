/** The edits of shared values that wait for "here only" or "everywhere", and what each answer does. */
import { sameJson, samePath, startsWith, valueAt, type Json } from '../../../schemas/base/json-value';
import { groupedBy } from '../../rules/grouping';
import type { Handle } from '../store/draft';
import type { UndoStep } from '../store/history';
import { inheritedAt, type SharedValue } from '../store/link';
import type { Transaction } from '../store/transaction';
import type { Documents } from './documents';
import { allUsers, carry, followPath, otherUsers, valueOf, type ValueEdit, type ValueUse } from './sharing';

export type Reach = 'here only' | 'everywhere';

export interface SharedEdit extends ValueEdit {
  definition: SharedValue;
  spell: string;
}

function currentValue({ project }: Documents, handle: Handle): Json | undefined {
  return project.latestValue(project.catalog.get(handle));
}

function valueNow(documents: Documents, { handle, savedPath }: ValueUse): Json | undefined {
  const value = currentValue(documents, handle);
  const path = followPath(valueOf(documents.savedDraftOf(handle)), value, savedPath);
  return path && valueAt(value, path);
}

function unaskedIn(documents: Documents, handle: Handle): SharedEdit[] {
  const { project } = documents;
  const entry = project.catalog.get(handle);
  const unasked = entry?.draft.choices?.unasked ?? [];
  if (unasked.length === 0) return [];
  const [saved, value] = [valueOf(documents.savedDraftOf(handle)), currentValue(documents, handle)];
  return unasked.flatMap(({ path: savedPath, spell, carried }) => {
    const [definition, path] = [inheritedAt(entry?.link, savedPath), followPath(saved, value, savedPath)];
    if (!definition || !path) return [];
    const [was, after] = [valueAt(saved, savedPath), valueAt(value, path)];
    const before = carried === undefined ? was : carried;
    if (sameJson(after, was) || sameJson(after, before)) return [];
    // A rename or a bulk edit may have given the definition itself this value, which leaves nothing to ask.
    const owner = project.sharersOf(definition.key).find(({ shared }) => shared.isOwn);
    const inOwner = owner && [...owner.shared.path, ...savedPath.slice(definition.path.length)];
    if (inOwner && sameJson(valueNow(documents, { handle: owner.handle, savedPath: inOwner }), after))
      return [];
    return { handle, path, savedPath, before, after, definition, spell };
  });
}

/** One list for each spell of typing or operation that has had no answer. */
export function openQuestions(
  documents: Documents,
  handles: Iterable<Handle> = documents.files.unsaved,
): SharedEdit[][] {
  const edits = [...handles].flatMap((handle) => unaskedIn(documents, handle));
  return groupedBy(edits, ({ spell }) => spell);
}

/** Names one value of one definition, whichever record it is reached through. */
const targetOf = ({ definition, savedPath }: SharedEdit): string =>
  JSON.stringify([definition.key, savedPath.slice(definition.path.length)]);

/** One edit for each value of a definition. A grid may have made the same one in hundreds of records. */
const distinct = (edits: readonly SharedEdit[]): SharedEdit[] => [
  ...new Map(edits.map((edit) => [targetOf(edit), edit])).values(),
];

/** The records that "everywhere" would change too, including the users of users. */
export function reachedBy(documents: Documents, edits: readonly SharedEdit[]): Handle[] {
  const reached = distinct(edits).flatMap((edit) => {
    const isAsSaved = sameJson(
      edit.before,
      valueAt(valueOf(documents.savedDraftOf(edit.handle)), edit.savedPath),
    );
    // Only edited users are read, since this is asked while typing and a definition may have thousands.
    return allUsers(documents, edit, edit.definition, (user) =>
      documents.files.unsaved.has(user.handle) ? sameJson(valueNow(documents, user), edit.before) : isAsSaved,
    );
  });
  return [...new Set(reached)];
}

/** A definition that "everywhere" would have to give two values at once. */
export function contested(documents: Documents, edits: readonly SharedEdit[]): SharedValue | undefined {
  const chosen = new Map(distinct(edits).map((edit) => [targetOf(edit), edit]));
  const isTaken = (edit: SharedEdit): boolean =>
    otherUsers(documents, edit, edit.definition).some(
      (user) =>
        documents.files.unsaved.has(user.handle) &&
        documents
          .draftOf(user.handle)
          ?.choices?.everywhere?.some((path) => startsWith(user.savedPath, path)) &&
        [edit.before, edit.after].every((value) => !sameJson(valueNow(documents, user), value)),
    );
  return (
    edits.find((edit) => !sameJson(chosen.get(targetOf(edit))?.after, edit.after)) ??
    [...chosen.values()].find(isTaken)
  )?.definition;
}

export function answer(
  transaction: Transaction,
  documents: Documents,
  edits: readonly SharedEdit[],
  reach: Reach,
): void {
  const list = reach === 'everywhere' ? 'everywhere' : 'here';
  for (const { handle, savedPath } of edits) {
    const choices = transaction.get(handle)?.choices ?? {};
    transaction.choose(handle, {
      ...choices,
      unasked: choices.unasked?.filter(({ path }) => !samePath(path, savedPath)),
      [list]: [...(choices[list] ?? []), savedPath],
    });
  }
  if (reach === 'everywhere') carry(transaction, documents, distinct(edits));
}

/** Whether undoing a step would take all of some edits back. */
export function isWholeStep(step: UndoStep | undefined, edits: readonly SharedEdit[]): boolean {
  return edits.every(({ handle, path, before }) => {
    const undone = valueOf(step?.diff.get(handle)?.after);
    return undone !== undefined && sameJson(valueAt(undone, path), before);
  });
}
