import { blank } from '../../../schemas/fields/blank';
import { idFault } from '../../../schemas/base/ids';
import type { JsonObject } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { limits } from '../../../schemas/base/limits';
import { Failure } from '../../base/failure';
import type { Use } from '../project/catalog';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';
import { noun, quoted } from '../../base/wording';
import { rewrite } from './mentions';

export function pathBeside(entry: Entry, id: string): string {
  const { path } = entry.draft;
  return `${path.slice(0, path.lastIndexOf('/'))}/${id}.json`;
}

/** Says why a new record, or the one being renamed, cannot take an id. */
export function whyNotId(
  { catalog }: Project,
  kind: KindShape,
  id: string,
  self?: Entry,
): string | undefined {
  const fault = idFault(id);
  if (fault) return fault;
  const rival = catalog.recordsWithId(kind.name, id).find((entry) => entry !== self);
  if (rival)
    return `There is already ${/^[aeiou]/i.test(kind.singular) ? 'an' : 'a'} ${noun(kind.singular)} ${quoted(rival.id)}.`;
  const file = `/${id}.json`.toLowerCase();
  const squatter = catalog
    .all(kind.name)
    .find((entry) => entry !== self && entry.draft.path.toLowerCase().endsWith(file));
  return squatter && `The file ${squatter.draft.path} already holds ${quoted(squatter.id)}.`;
}

/** `wanted` if it is free, or else the first free `wanted_2`, `wanted_3`, … */
export function freeId(project: Project, kind: KindShape, wanted: string): string {
  if (!whyNotId(project, kind, wanted)) return wanted;
  const stem = wanted.replace(/[^\w-]|^-+/g, '').slice(0, limits.idLength - 8) || 'record';
  let count = 2;
  while (whyNotId(project, kind, `${stem}_${count}`)) count++;
  return `${stem}_${count}`;
}

function claimId(project: Project, kind: KindShape, id: string): void {
  const fault = whyNotId(project, kind, id);
  if (fault) throw new Failure(fault, 'call');
}

/** Adds a record with its required fields blank, apart from those given. */
export function createRecord(
  transaction: Transaction,
  project: Project,
  kind: KindShape,
  id: string,
  fields: JsonObject = {},
): Handle {
  claimId(project, kind, id);
  return transaction.create(`${kind.name}/${id}.json`, {
    ...(blank(kind.field) as JsonObject),
    ...fields,
    id,
  });
}

/** Copies a record's text, so that the copy keeps its layout and its unknown fields. */
export function duplicateRecord(
  transaction: Transaction,
  project: Project,
  entry: Entry,
  id: string,
  title?: string,
): Handle {
  claimId(project, entry.kind, id);
  const handle = transaction.createText(pathBeside(entry, id), entry.draft.text);
  transaction.set(handle, ['id'], id);
  if (title !== undefined && entry.kind.titleField) transaction.set(handle, [entry.kind.titleField], title);
  return handle;
}

/** The references that lead to a record. Those to a duplicate's id lead to the original. */
export function usesOfEntry({ catalog }: Project, entry: Entry): Use[] {
  return entry.names.flatMap((name) =>
    catalog.find(entry.kind.name, name) === entry ? catalog.usesOf(entry.kind.name, name) : [],
  );
}

/** The references that would dangle without a record. */
export function usesByOthers(project: Project, entry: Entry): Use[] {
  return usesOfEntry(project, entry).filter((use) => use.entry !== entry && use.prefix === '');
}

export function deleteRecord(
  transaction: Transaction,
  project: Project,
  entry: Entry,
  heirId?: string,
): void {
  if (heirId !== undefined) rewrite(transaction, usesByOthers(project, entry), heirId);
  transaction.delete(entry.handle);
}
