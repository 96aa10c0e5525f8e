/** Carries an edit of a shared definition to its other users, in the same transaction and before any save. */
import {
  isObject,
  sameJson,
  samePath,
  startsWith,
  valueAt,
  type Json,
  type Path,
} from '../../../schemas/base/json-value';
import { parseJson } from '../../base/json/parse';
import { differences, patchText, type Difference } from '../../base/json/patch';
import type { Diff, Draft, Handle } from '../store/draft';
import { inheritedAt, sharedAt, type SharedValue, type UnaskedEdit, type WrittenCode } from '../store/link';
import type { Transaction } from '../store/transaction';
import type { Documents } from './documents';

/** A changed value in one record. */
export interface ValueEdit extends Difference {
  handle: Handle;
  /** Its path in the saved record, which is what a link's paths go by. */
  savedPath: Path;
}

/** Where a saved record holds a value. */
export type ValueUse = Pick<ValueEdit, 'handle' | 'savedPath'>;

export const valueOf = (draft: Draft | undefined): Json | undefined => draft && parseJson(draft.text).value;

function itemMatching(from: Json[], at: number, to: Json[]): number {
  const item = from[at];
  const id = isObject(item) ? item.id : undefined;
  if (sameJson(item, to[at])) return at;
  // A twin that has stayed in its own place is not this item.
  const same = to.findIndex((each, place) => sameJson(each, item) && !sameJson(from[place], each));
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
  const edits: ValueEdit[] = [];
  for (const difference of differences(before, after)) {
    let { path } = difference;
    if (String(path[0]).startsWith('$') || isInMovedItem(before, after, path)) continue;
    // An item that the saved record lacks is edited as part of its list.
    while (!followPath(before, saved, path)) path = path.slice(0, -1);
    if (path !== difference.path && edits.some((each) => samePath(each.path, path))) continue;
    const savedPath = followPath(before, saved, path) ?? path;
    edits.push({ handle, path, savedPath, before: valueAt(before, path), after: valueAt(after, path) });
  }
  return edits;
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
  { handle, savedPath }: ValueUse,
  definition: SharedValue,
): ValueUse[] {
  const rest = savedPath.slice(definition.path.length);
  return project
    .sharersOf(definition.key)
    .filter(({ shared }) => !shared.except?.includes(String(rest[0])))
    .filter((user) => user.handle !== handle || user.shared !== definition)
    .map((user) => ({ handle: user.handle, savedPath: [...user.shared.path, ...rest] }));
}

/** The other records that an edit of a definition reaches, including those that take the value from one of them. */
export function allUsers(
  documents: Pick<Documents, 'project'>,
  from: ValueUse,
  definition: SharedValue,
  follows: (user: ValueUse) => boolean = () => true,
): Handle[] {
  const users = otherUsers(documents, from, definition).filter(follows);
  const seen = new Set([definition.key]);
  for (const user of users)
    for (const own of sharedAt(documents.project.catalog.get(user.handle)?.link, user.savedPath)) {
      if (!own.isOwn || seen.has(own.key)) continue;
      seen.add(own.key);
      for (const next of otherUsers(documents, user, own).filter(follows)) users.push(next);
    }
  return [...new Set(users.map(({ handle }) => handle))].filter((handle) => handle !== from.handle);
}

function definitionsEdited(
  { project }: Documents,
  { handle, savedPath }: ValueEdit,
  everywhere: readonly Path[] = [],
): SharedValue[] {
  const link = project.catalog.get(handle)?.link;
  const inherited = inheritedAt(link, savedPath);
  return sharedAt(link, savedPath).filter(
    (each) => each.isOwn ?? (each === inherited && everywhere.some((path) => startsWith(savedPath, path))),
  );
}

/** A spread gives only the fields that its definition has, so a field that is new beside them is the record's own. */
function definitionOf(documents: Documents, { handle, savedPath }: ValueEdit): SharedValue | undefined {
  const definition = inheritedAt(documents.project.catalog.get(handle)?.link, savedPath);
  if (!definition?.except) return definition;
  const field = savedPath.slice(0, definition.path.length + 1);
  return valueAt(valueOf(documents.savedDraftOf(handle)), field) === undefined ? undefined : definition;
}

/** What a value was before some edits inside it. */
function withoutEdits(
  value: Json | undefined,
  saved: Json | undefined,
  depth: number,
  edits: UnaskedEdit[],
): Json | undefined {
  if (value === undefined || edits.length === 0) return value;
  const text = edits.reduce((whole, { path, carried = valueAt(saved, path) }) => {
    const inner = path.slice(depth);
    const now = valueAt(value, inner);
    return now === undefined ? whole : patchText(whole, now, carried, inner);
  }, JSON.stringify(value));
  return parseJson(text).value;
}

/**
 * Notes on a record's draft whether a definition is being edited everywhere, which the save goes by.
 * An answer holds for as long as the value has an unsaved edit.
 */
function noteChoice(transaction: Transaction, documents: Documents, edit: ValueEdit, spell: string): void {
  const { handle, savedPath: path } = edit;
  const draft = transaction.get(handle);
  const inherited = inheritedAt(documents.project.catalog.get(handle)?.link, path);
  if (!inherited || !draft) return;
  const { everywhere = [], here = [], unasked = [] } = draft.choices ?? {};
  const saved = valueOf(documents.savedDraftOf(handle));
  const before = valueOf(documents.draftOf(handle)) ?? documents.project.lastGood(handle)?.value;
  const isEdited = (at: Path): boolean =>
    !sameJson(valueAt(saved, at), valueAt(before, followPath(saved, before, at) ?? at));
  const covers = (at: Path): boolean => startsWith(path, at) && isEdited(at);
  const isElsewhere = (at: Path): boolean => !startsWith(path, at) && !startsWith(at, path);
  const isEverywhere = transaction.isEverywhere(inherited.key);
  if (!isEverywhere && [...everywhere, ...here].some(covers)) return;

  const choices = {
    ...draft.choices,
    everywhere: everywhere.filter((at) => isElsewhere(at) || (!startsWith(path, at) && isEdited(at))),
    here: here.filter(isElsewhere),
    unasked: unasked.filter((each) => isElsewhere(each.path)),
  };
  const earlier = unasked.find((each) => covers(each.path));
  if (isEverywhere) choices.everywhere.push(path);
  else if (earlier) choices.unasked.push({ ...earlier, spell });
  else if (definitionOf(documents, edit)) {
    const inner = unasked.filter((each) => each.path.length > path.length && startsWith(each.path, path));
    const was = withoutEdits(edit.before, saved, path.length, inner);
    choices.unasked.push({ path, spell, ...(!sameJson(was, valueAt(saved, path)) && { carried: was }) });
  }
  transaction.put(handle, { ...draft, choices });
}

/** `spell` names the typing or the operation that the transaction is part of. */
export function carryToUsers(transaction: Transaction, documents: Documents, spell: string): void {
  const edits = linkedEditsIn(documents, transaction.diff);
  for (const edit of edits) noteChoice(transaction, documents, edit, spell);
  carry(transaction, documents, edits);
}

export function carry(transaction: Transaction, documents: Documents, made: readonly ValueEdit[]): void {
  const edits = [...made];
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

/** The expressions, such as `6 * 2`, that saving a record would turn into literals. */
export function replacedExpressions(documents: Documents, handle: Handle): WrittenCode[] {
  const { link, value } = documents.project.catalog.get(handle) ?? {};
  if (!link?.expressions.length) return [];
  const saved = valueOf(documents.savedDraftOf(handle));
  return link.expressions.filter(({ path }) => {
    const followed = followPath(saved, value, path);
    const now = followed && valueAt(value, followed);
    return now !== undefined && !sameJson(now, valueAt(saved, path));
  });
}
