import { walk } from '../../../schemas/fields/walk';
import { valueAt, type Json } from '../../../schemas/base/json-value';
import { termKey } from '../../../schemas/base/vocabularies';
import { rewrite } from '../editing/mentions';
import { parseJson, parseObject } from '../../base/json/parse';
import { MultiMap } from '../../base/multi-map';
import type { Entry } from '../project/entry';
import { writtenIdOf } from '../project/identity';
import type { Handle } from '../store/draft';
import type { Transaction } from '../store/transaction';
import { kindsOfMention, recordMention, termMention, type Mention } from '../project/read-fields';
import type { Documents } from './documents';

/** A name that has changed since the last save. `of` is a kind, a vocabulary, or one record's list of parts. */
interface Renamed {
  of: string;
  from: string;
  to: string;
}

const partsOf = (kind: string, id: Json | undefined, list: unknown): string =>
  JSON.stringify([kind, id, list]);

/** The names that a record gives to its parts and to vocabulary values, by what they are names of. */
function namesGivenBy({ kind, id }: Entry, record: Json): MultiMap<string, string> {
  const names = new MultiMap<string, string>();
  walk(kind.field, record, {
    known(field, value, path) {
      if (typeof value !== 'string') return;
      if (field.type === 'term' && field.defines) names.add(field.vocabulary, value);
      else if (path.length === 3 && path[2] === 'id') names.add(partsOf(kind.name, id, path[0]), value);
    },
  });
  return names;
}

function unsavedRenames(documents: Documents, handle: Handle): Renamed[] {
  const { catalog } = documents.project;
  const entry = catalog.get(handle);
  const saved = parseObject(documents.savedDraftOf(handle)?.text);
  if (!entry || !saved) return [];
  const current = documents.project.latestValue(entry) ?? saved;
  const [before, after] = [namesGivenBy(entry, saved), namesGivenBy(entry, current)];
  const renames = [...before.keys()].flatMap((of) => {
    const [old, now] = [[...before.get(of)], [...after.get(of)]];
    const [gone, come] = [
      old.filter((name) => !now.includes(name)),
      now.filter((name) => !old.includes(name)),
    ];
    return gone.flatMap((from, at) => {
      const to = gone.length === come.length ? come[at] : now[old.indexOf(from)];
      return to !== undefined && come.includes(to) ? [{ of, from, to }] : [];
    });
  });
  // Uses of an id that another record has too are that record's.
  const isOnlyHolder = catalog.recordsWithId(entry.kind.name, entry.id).length === 1;
  const from = String(writtenIdOf(entry.kind, saved) ?? entry.id);
  return from !== entry.id && isOnlyHolder
    ? [...renames, { of: entry.kind.name, from, to: entry.id }]
    : renames;
}

/** Applies renames to one record. `idNow` gives the present id of a record that it names. */
function applyRenames(
  transaction: Transaction,
  entry: Entry,
  renames: readonly Renamed[],
  idNow: (kind: string, id: Json | undefined) => Json | undefined = (_kind, id) => id,
): void {
  const draft = transaction.get(entry.handle);
  const record = draft && !draft.fault ? parseJson(draft.text).value : undefined;
  if (record === undefined || renames.length === 0) return;
  const mentions: (Mention | undefined)[] = [];
  walk(entry.kind.field, record, {
    known(field, name, path, isKey) {
      mentions.push(recordMention(field, name, path, isKey) ?? termMention(field, name, path, isKey));
      if (field.type !== 'part' || typeof name !== 'string') return;
      const { kind, via, list } = field.owner;
      const of = partsOf(kind, idNow(kind, valueAt(record, [via])), list);
      mentions.push({ of, name, path, isKey, prefix: '' });
    },
  });
  // Values go first, since renaming a key changes the path to what is under it.
  const found = mentions.filter((mention) => mention !== undefined);
  for (const mention of found.toSorted((a, b) => Number(a.isKey) - Number(b.isKey))) {
    const rename = renames.find(
      ({ of, from }) =>
        kindsOfMention(mention).includes(of) && termKey(of, from) === termKey(of, mention.name),
    );
    if (rename) rewrite(transaction, [{ ...mention, entry }], rename.to);
  }
}

/**
 * Takes a record back to its saved version without leaving half a rename. The uses of whatever it
 * renamed go back with it, and it keeps using the new names of what other records renamed.
 */
export function revertToSaved(transaction: Transaction, documents: Documents, handle: Handle): void {
  const { files, project } = documents;
  const entry = project.catalog.get(handle);
  const saved = documents.savedDraftOf(handle);
  transaction.put(handle, saved);
  if (!entry || !saved) return;

  const takenBack = unsavedRenames(documents, handle).map(({ of, from, to }) => ({ of, from: to, to: from }));
  // A use of the new id may have been saved by itself since the rename.
  const savedUsers =
    saved.path === entry.draft.path ? [] : project.catalog.usersOf(entry.kind.name, entry.id);
  const users = new Set([...Array.from(files.unsaved, (each) => project.catalog.get(each)), ...savedUsers]);
  for (const user of users) if (user && user !== entry) applyRenames(transaction, user, takenBack);

  const standing = [...files.groupOf(handle)]
    .filter((other) => other !== handle)
    .flatMap((other) => unsavedRenames(documents, other));
  applyRenames(
    transaction,
    entry,
    standing,
    (kind, id) => standing.find(({ of, from }) => of === kind && from === id)?.to ?? id,
  );
}
