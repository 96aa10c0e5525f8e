import { blank } from '../../../schemas/fields/blank';
import { ID_PATTERN, idFromName } from '../../../schemas/base/ids';
import { startsWith, type JsonObject } from '../../../schemas/base/json-value';
import type { KindShape } from '../../../schemas/fields/kind';
import { limits } from '../../../schemas/base/limits';
import { Failure } from '../../base/failure';
import type { Use } from '../project/catalog';
import type { Entry } from '../project/entry';
import {
  idFaultFor,
  idPathOf,
  isNumbered,
  KEYS_PATH,
  keysOf,
  pathForId,
  typedId,
  wholeNumberIn,
  withId,
} from '../project/identity';
import type { Project, Sharer } from '../project/project';
import { stemOf, type Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';
import { noun, quoted } from '../../base/wording';
import { rewrite } from './mentions';

export function folderBeside({ draft: { path } }: Entry): string {
  return path.slice(0, path.lastIndexOf('/'));
}

/** Says why a new record, or the one being renamed, cannot take an id. */
export function whyNotId(
  { catalog }: Project,
  kind: KindShape,
  id: string,
  self?: Entry,
): string | undefined {
  const fault = idFaultFor(kind, id);
  if (fault) return fault;
  if (kind.knownBy === 'position' && (wholeNumberIn(id) ?? -1) < 0)
    return `${kind.plural} are known by position, which is a whole number from 0.`;
  const rival = catalog.recordsWithId(kind.name, id).find((entry) => entry !== self);
  const what = `${/^[aeiou]/i.test(kind.singular) ? 'an' : 'a'} ${noun(kind.singular)}`;
  if (rival && kind.wideIds && rival.id !== id)
    return `${quoted(id)} is already another key of ${what}, ${quoted(rival.id)}.`;
  if (rival) return `There is already ${what} ${quoted(rival.id)}.`;
  const stem = stemOf(pathForId(catalog, kind, id, { self }));
  const squatter = catalog.inFilesNamed(kind.name, stem).find((entry) => entry !== self);
  return squatter && `The file ${squatter.draft.path} already holds ${quoted(squatter.id)}.`;
}

/** `wanted` if it is free, or else the first free `wanted_2`, `wanted_3`, … */
export function freeId(project: Project, kind: KindShape, wanted: string): string {
  if (!whyNotId(project, kind, wanted)) return wanted;
  if (kind.knownBy === 'position') return nextNumber(project, kind);
  const letters = Array.from(kind.wideIds ? wanted : wanted.replace(/[^\w-]|^-+/g, ''));
  const stem = letters.slice(0, limits.idLength - 8).join('') || 'record';
  let count = 2;
  while (whyNotId(project, kind, `${stem}_${count}`)) count++;
  return `${stem}_${count}`;
}

function nextNumber({ catalog }: Project, kind: KindShape): string {
  const numbers = catalog
    .all(kind.name)
    .flatMap(({ names }) => names.map((name) => wholeNumberIn(name) ?? -1));
  return String(numbers.reduce((most, number) => Math.max(most, number), -1) + 1);
}

/** The id to offer for a new record: the next number where the kind counts, or else its name in the style of the others. */
export function suggestedId(project: Project, kind: KindShape, name: string): string {
  if (isNumbered(project.catalog, kind)) return nextNumber(project, kind);
  const takesNames = kind.wideIds && project.catalog.all(kind.name).some(({ id }) => !ID_PATTERN.test(id));
  const wanted = takesNames ? name.trim() : idFromName(name);
  return wanted === '' ? '' : freeId(project, kind, wanted);
}

/** Returns the path for the record that takes the id. */
function claimId(
  transaction: Transaction,
  project: Project,
  kind: KindShape,
  id: string,
  folder?: string,
): string {
  const fault = whyNotId(project, kind, id);
  if (fault) throw new Failure(fault, 'call');

  return pathForId(project.catalog, kind, id, { claimed: transaction.claimed, folder });
}

/** Adds a record with its required fields blank, apart from those given. */
export function createRecord(
  transaction: Transaction,
  project: Project,
  kind: KindShape,
  id: string,
  fields: JsonObject = {},
): Handle {
  const record = { ...(blank(kind.field) as JsonObject), ...fields };
  return transaction.create(
    claimId(transaction, project, kind, id),
    withId(kind, record, typedId(project.catalog, kind, id)),
  );
}

/** Copies a record's text, so that the copy keeps its layout and its unknown fields. Aliases stay with the original. */
export function duplicateRecord(
  transaction: Transaction,
  project: Project,
  entry: Entry,
  id: string,
  title?: string,
): Handle {
  const { kind } = entry;
  const path = claimId(transaction, project, kind, id, folderBeside(entry));
  const handle = transaction.createText(path, entry.draft.text);
  transaction.set(handle, idPathOf(kind), typedId(project.catalog, kind, id));
  if (keysOf(kind, entry.value).length > 0) transaction.set(handle, KEYS_PATH, undefined);
  // Standing beside its original, the copy would move every later record out of its position.
  if (kind.knownBy === 'position' && entry.order !== Infinity)
    transaction.set(handle, ['$editor', 'order'], undefined);
  if (title !== undefined && kind.titleField) transaction.set(handle, [kind.titleField], title);
  return handle;
}

/** The references that lead to a record. Those to a duplicate's id lead to the original. */
export function usesOfEntry({ catalog }: Project, entry: Entry): Use[] {
  return entry.names.flatMap((name) =>
    catalog.find(entry.kind.name, name) === entry ? catalog.usesOf(entry.kind.name, name) : [],
  );
}

/** The same, without those that go by an alias. */
export function usesOfId(project: Project, entry: Entry): Use[] {
  return usesOfEntry(project, entry).filter(({ name }) => !entry.hasId || name === entry.id);
}

/** The references that would dangle without a record. */
export function usesByOthers(project: Project, entry: Entry): Use[] {
  return usesOfEntry(project, entry).filter((use) => use.entry !== entry && use.prefix === '');
}

/** The other linked records that hold a record's very definition, as in `skills: [SKILLS.nip]`. */
export function holdersOf(project: Project, { link, handle }: Entry): Sharer[] {
  return (link?.shared ?? [])
    .flatMap(({ isOwn, path, key }) => (isOwn && path.length === 0 ? project.sharersOf(key) : []))
    .filter((sharer) => sharer.handle !== handle);
}

/** The references that another record can take over. The id inside a held definition is none: the rest would stay behind. */
export function inheritableUses(project: Project, entry: Entry): Use[] {
  const holders = holdersOf(project, entry);
  return usesByOthers(project, entry).filter(
    (use) =>
      !holders.some(({ handle, shared }) => handle === use.entry.handle && startsWith(use.path, shared.path)),
  );
}

/** Whether references to a record can be given to another of its kind. In one to several kinds, an earlier kind may have that id too. */
export function canInherit(
  { catalog }: Project,
  { kind }: Entry,
  uses: readonly Use[],
  heirId: string,
): boolean {
  return uses.every(
    (use) => !use.among || (catalog.kindNamedBy({ ...use, name: heirId }) ?? kind.name) === kind.name,
  );
}

export function deleteRecord(
  transaction: Transaction,
  project: Project,
  entry: Entry,
  heirId?: string,
): void {
  if (heirId !== undefined) {
    const uses = inheritableUses(project, entry);
    if (!canInherit(project, entry, uses, heirId))
      throw new Failure(`In some references, ${quoted(heirId)} would mean a record of another kind.`, 'call');
    rewrite(transaction, uses, heirId);
  }
  transaction.delete(entry.handle);
}
