/** Carries an edit of a shared definition to its other users, in the same transaction and before any save. */
import {
  isObject,
  sameJson,
  samePath,
  valueAt,
  type Json,
  type Path,
} from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import { differences, patchText, type Difference } from '../../base/json/patch';
import type { Diff, Draft, Handle } from '../store/draft';
import { inheritedAt, sharedAt, type SharedValue } from '../store/link';
import type { Transaction } from '../store/transaction';
import type { Documents } from './documents';

/** A changed value in one record. */
export interface ValueEdit extends Difference {
  handle: Handle;
  /** Its path in the saved record, which is what a link's paths go by. */
  savedPath: Path;
}

const valueOf = (draft: Draft | undefined): Json | undefined => draft && parseJson(draft.text).value;

function itemMatching(from: Json[], at: number, to: Json[]): number {
  const item = from[at];
  const id = isObject(item) ? item.id : undefined;
  if (sameJson(item, to[at])) return at;
  const same = to.findIndex((each) => sameJson(each, item));
  const named = id === undefined ? -1 : to.findIndex((each) => valueAt(each, ['id']) === id);
  if (named >= 0 && valueAt(to[at], ['id']) === id) return at;
  if (isObject(item) && Math.max(same, named) >= 0) return same >= 0 ? same : named;
  return from.length === to.length ? at : same;
}

/** The path that leads to the same thing in another version of a record, where list items may have moved. */
export function followPath(from: Json | undefined, to: Json | undefined, path: Path): Path | undefined {
  const followed: (string | number)[] = [];
  let [before, after] = [from, to];
  for (const step of path) {
    const next =
      typeof step === 'number' && Array.isArray(before) && Array.isArray(after)
        ? itemMatching(before, step, after)
        : step;
    if (next === -1) return undefined;
    followed.push(next);
    [before, after] = [valueAt(before, [step]), valueAt(after, [next])];
  }
  return followed;
}

/** Moving a list's items changes no definition, though every place in the list then holds something else. */
function isInMovedItem(before: Json, after: Json, path: Path): boolean {
  return followPath(before, after, path)?.some((step, at) => step !== path[at]) ?? true;
}

function valueEdits(documents: Documents, handle: Handle, before?: Json, after?: Json): ValueEdit[] {
  if (before === undefined || after === undefined) return [];
  const saved = valueOf(documents.savedDraftOf(handle));
  return differences(before, after).flatMap((difference) => {
    const savedPath = followPath(before, saved, difference.path);
    const counts =
      savedPath && !String(savedPath[0]).startsWith('$') && !isInMovedItem(before, after, difference.path);
    return counts ? { ...difference, handle, savedPath } : [];
  });
}

/** The changed values of the linked records in a diff that have shared definitions or expressions. */
export function linkedEditsIn(documents: Documents, diff: Diff): ValueEdit[] {
  const { project } = documents;
  return [...diff].flatMap(([handle, { before, after }]) => {
    const link = project.catalog.get(handle)?.link;
    if (!link || link.shared.length + link.expressions.length === 0) return [];
    return valueEdits(documents, handle, valueOf(before) ?? project.lastGood(handle)?.value, valueOf(after));
  });
}

/** The other places that take a value from one of its definitions, as paths in the saved records. */
export function otherUsers(
  { project }: Pick<Documents, 'project'>,
  { handle, savedPath }: Pick<ValueEdit, 'handle' | 'savedPath'>,
  definition: SharedValue,
): Pick<ValueEdit, 'handle' | 'savedPath'>[] {
  const rest = savedPath.slice(definition.path.length);
  return project
    .sharersOf(definition.key)
    .filter(({ shared }) => !shared.except?.includes(String(rest[0])))
    .filter((user) => user.handle !== handle || user.shared !== definition)
    .map((user) => ({ handle: user.handle, savedPath: [...user.shared.path, ...rest] }));
}

function definitionsEdited(
  { project }: Documents,
  { handle, savedPath }: ValueEdit,
  everywhere: readonly Path[] = [],
): SharedValue[] {
  const link = project.catalog.get(handle)?.link;
  const inherited = inheritedAt(link, savedPath);
  return sharedAt(link, savedPath).filter(
    (each) => each.isOwn ?? (each === inherited && everywhere.some((path) => samePath(path, savedPath))),
  );
}

/** Notes on a record's draft whether a definition is being edited everywhere, which the save goes by. */
function noteChoice(transaction: Transaction, documents: Documents, { handle, savedPath }: ValueEdit): void {
  const key = inheritedAt(documents.project.catalog.get(handle)?.link, savedPath)?.key;
  const draft = transaction.get(handle);
  if (key === undefined || !draft) return;
  const others = (draft.choices?.everywhere ?? []).filter((each) => !samePath(each, savedPath));
  const everywhere = transaction.isEverywhere(key) ? [...others, savedPath] : others;
  transaction.put(handle, { ...draft, choices: { ...draft.choices, everywhere } });
}

export function carryToUsers(transaction: Transaction, documents: Documents): void {
  const edits = linkedEditsIn(documents, transaction.diff);
  for (const edit of edits) noteChoice(transaction, documents, edit);
  const direct = new Set(edits);
  // A user may itself be a constant that others spread, so what is carried joins the list.
  for (const edit of edits) {
    const everywhere = direct.has(edit) ? transaction.get(edit.handle)?.choices?.everywhere : [];
    for (const definition of definitionsEdited(documents, edit, everywhere)) {
      for (const user of otherUsers(documents, edit, definition)) {
        const value = valueOf(transaction.get(user.handle));
        const path = followPath(valueOf(documents.savedDraftOf(user.handle)), value, user.savedPath);
        const holder = path && valueAt(value, path.slice(0, -1));
        if (!path || typeof holder !== 'object' || !sameJson(valueAt(value, path), edit.before)) continue;
        transaction.edit(user.handle, (text) => patchText(text, edit.before, edit.after, path));
        edits.push({ ...edit, ...user, path });
      }
    }
  }
}

/** The values that are not to follow the definitions that saving a record changes, since they were set apart. */
export function heldApartFrom(documents: Documents, handle: Handle): { file: string; path: Path }[] {
  const draft = documents.draftOf(handle);
  if (!documents.project.catalog.get(handle)?.link?.shared.length) return [];
  return valueEdits(documents, handle, valueOf(documents.savedDraftOf(handle)), valueOf(draft)).flatMap(
    (edit) =>
      definitionsEdited(documents, edit, draft?.choices?.everywhere)
        .flatMap((definition) => otherUsers(documents, edit, definition))
        .flatMap((user) => {
          const [saved, value] = [
            documents.savedDraftOf(user.handle),
            valueOf(documents.draftOf(user.handle)),
          ];
          const path = value === undefined ? undefined : followPath(valueOf(saved), value, user.savedPath);
          const isApart = saved && path && !sameJson(valueAt(value, path), edit.after);
          return isApart ? { file: saved.path, path: user.savedPath } : [];
        }),
  );
}
