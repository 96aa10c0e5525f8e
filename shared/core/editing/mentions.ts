import { referenceValue } from '../../../schemas/fields/references';
import { fieldAt, fits } from '../../../schemas/fields/walk';
import {
  isObject,
  samePath,
  startsWith,
  valueAt,
  type Json,
  type Path,
} from '../../../schemas/base/json-value';
import { Failure } from '../../base/failure';
import { reword, type Rewording } from '../../base/json/edit';
import { groupsByKey } from '../../base/maps';
import type { Use } from '../project/catalog';
import type { Entry } from '../project/entry';
import { KEYS_PATH, wholeNumberIn } from '../project/identity';
import { homeOf, isSourceStandIn } from '../project/linked';
import type { Project } from '../project/project';
import { isEditable } from '../store/draft';
import type { Transaction } from '../store/transaction';
import { formatList, quoted } from '../../base/wording';

export interface FieldLocation {
  entry: Entry;
  path: Path;
}

/** A name in the type that a use holds names in: 2 gives way to 5, and "2" to "5". */
function valueFor({ entry, path, prefix }: Use, name: string): string | number {
  const held = valueAt(entry.value, path);
  const field = fieldAt(entry.kind.field, entry.value, path);
  const isQuoted = typeof held === 'string' && wholeNumberIn(held) !== undefined;
  return field && !isQuoted ? referenceValue(field, prefix + name) : prefix + name;
}

/** Gives keys and values other names, with one edit for each record. */
export function rewordAll(transaction: Transaction, places: readonly (FieldLocation & Rewording)[]): void {
  for (const [handle, rewordings] of groupsByKey(places, ({ entry }) => entry.handle))
    transaction.edit(handle, (text) => reword(text, rewordings));
}

export function rewrite(transaction: Transaction, uses: readonly Use[], name: string): void {
  const places = uses.map((use) => ({ ...use, value: use.isKey ? use.prefix + name : valueFor(use, name) }));
  rewordAll(transaction, places);
}

/** Gives uses to a name that others may have already. A list that holds it does not get it twice. */
export function reassign(transaction: Transaction, uses: readonly Use[], name: string): void {
  const isHeld = ({ entry, path, isKey, prefix }: Use): boolean => {
    const parent = valueAt(entry.value, path.slice(0, -1));
    if (isKey && valueAt(parent, [prefix + name]) !== undefined)
      throw new Failure(`${entry.draft.path} already has something under ${quoted(prefix + name)}.`);
    return !isKey && Array.isArray(parent) && parent.includes(prefix + name);
  };
  const repeats = new Set(uses.filter(isHeld));
  rewrite(
    transaction,
    uses.filter((use) => !repeats.has(use)),
    name,
  );
  // From the end, so that the places of the others hold.
  for (const { entry, path } of [...repeats].toReversed()) transaction.set(entry.handle, path, undefined);
}

function wholeWord(name: string): RegExp {
  return new RegExp(`(?<![\\w-])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w-])`);
}

/** Files that cannot be read and may hold a name, or may declare the kinds that do, so that a rename could miss it. */
export function unreadableMentioning({ catalog, settingsEntry }: Project, name: string): Entry[] {
  const word = wholeWord(name);
  return [...catalog.entries()].filter(
    (entry) =>
      !entry.value &&
      // The uses inside a record that code makes are listed with the game's other mentions.
      (!entry.link?.faults || isSourceStandIn(entry)) &&
      (entry === settingsEntry || !isEditable(entry.draft) || word.test(entry.draft.text)),
  );
}

/** Says which files hide their uses of a name from `change`, such as "A rename". `self` is about to go, so it hides none. */
export function unreadableWarning(
  project: Project,
  name: string,
  change: string,
  self?: Entry,
): string | undefined {
  const paths = unreadableMentioning(project, name).flatMap((entry) =>
    entry === self ? [] : [homeOf(entry).file],
  );
  return paths.length > 0
    ? `Repair ${formatList(paths, 'and')} first. ${change} could miss a use of ${quoted(name)} while a file cannot be read.`
    : undefined;
}

/** Any number may happen to equal an id, so one counts only under a key such as `nextId`. */
const NAMES_AN_ID = /[a-z\d]I[dD]s?$|[_ -]ids?$/;

/** A value that looks like a name, where the schema does not say that it is one. */
export function lookalikes(
  { catalog }: Project,
  name: string,
  rewritten: readonly FieldLocation[],
): FieldLocation[] {
  const word = wholeWord(name);
  const places: FieldLocation[] = [];
  for (const entry of catalog.entries()) {
    if (!entry.draft.text.includes(name) && !entry.draft.text.includes('\\')) continue;
    const visit = (value: Json, path: Path): void => {
      const field = fieldAt(entry.kind.field, entry.value, path);
      const known = field !== undefined && fits(field, value);
      const matches =
        typeof value === 'number' && String(value) === name && (!known || field.type === 'number')
          ? NAMES_AN_ID.test(String(path.findLast((step) => typeof step === 'string')))
          : known
            ? field.type === 'text' && !field.playerFacing && value === name && !startsWith(path, KEYS_PATH)
            : (typeof value === 'string' && word.test(value)) || path.at(-1) === name;
      if (matches && !rewritten.some((place) => place.entry === entry && samePath(place.path, path)))
        places.push({ entry, path });
      if (Array.isArray(value)) value.forEach((item, at) => visit(item, [...path, at]));
      else if (isObject(value)) for (const [key, item] of Object.entries(value)) visit(item, [...path, key]);
    };
    if (entry.value) visit(entry.value, []);
  }
  return places;
}
