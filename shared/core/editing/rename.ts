import { targetKinds } from '../../../schemas/fields/references';
import { fieldAt, walk } from '../../../schemas/fields/walk';
import { sameJson, valueAt, type Path } from '../../../schemas/base/json-value';
import { termKey, vocabularyNoun } from '../../../schemas/base/vocabularies';
import { Failure } from '../../base/failure';
import { listAt, textAt } from '../../base/json/loose';
import type { Use } from '../project/catalog';
import type { Entry } from '../project/entry';
import type { NameUse } from '../project/formula-names';
import { idPathOf, KEYS_PATH, keysOf, pathForId, typedId } from '../project/identity';
import type { Project } from '../project/project';
import type { Mention } from '../project/read-fields';
import { termUses } from '../project/terms';
import type { Transaction } from '../store/transaction';
import { noun, quoted } from '../../base/wording';
import { formulaMentions, valueMatcher, type Match } from './formula-mentions';
import { lookalikes, rewrite, unreadableWarning, type FieldLocation } from './mentions';
import { folderBeside, usesOfEntry, usesOfId, whyNotId } from './records';

function whyUnreadable({ link, draft }: Entry): string {
  const [fault] = link?.faults ?? [];
  return fault ? `${fault.file}:${fault.line} ${fault.message}` : `Repair ${draft.path} before renaming it.`;
}

/** A rename that can be shown before it is made. */
export interface Rename {
  /** Such as "monster" or "slot". */
  what: string;
  from: string;
  /** Set when it is a whole record that is renamed. */
  record?: Entry;
  uses: FieldLocation[];
  /** Matching text in fields that the schema does not know, which is not touched. */
  leftAlone: FieldLocation[];
  /** Why no rename is possible at present. */
  obstacle?: string;
  whyNot(to: string): string | undefined;
  apply(transaction: Transaction, to: string): void;
}

interface Parts
  extends Pick<Rename, 'what' | 'from' | 'whyNot'>, Partial<Pick<Rename, 'apply' | 'obstacle' | 'record'>> {
  uses: Use[];
  /** Whether a name in a formula is the one that is renamed. */
  inFormula?: (use: NameUse) => Match;
}

function renameOf(project: Project, parts: Parts): Rename {
  const isNamed = (name: string): boolean => name === parts.from;
  const { from, uses, inFormula = valueMatcher(isNamed, () => false) } = parts;
  const formulas = formulaMentions(project, inFormula);
  const obstacle = parts.obstacle ?? unreadableWarning(project, from, 'A rename');
  return {
    ...parts,
    obstacle,
    uses: [...uses, ...formulas.rewritten],
    leftAlone: [...lookalikes(project, from, [...uses, ...formulas.rewritten]), ...formulas.listed],
    apply(transaction, to) {
      const refusal = parts.whyNot(to);
      if (refusal !== undefined) throw new Failure(refusal, 'call');
      if (obstacle !== undefined) throw new Failure(obstacle);
      rewrite(transaction, uses, to);
      formulas.apply(transaction, to);
      parts.apply?.(transaction, to);
    },
  };
}

/** Says which reference would come to mean another record, or none, if a record took an id. */
function misdirection(
  { catalog }: Project,
  { kind }: Entry,
  uses: readonly Use[],
  to: string,
): string | undefined {
  const before = ({ among = [] }: Mention): readonly string[] => among.slice(0, among.indexOf(kind.name));
  const lost = uses.find((use) => {
    const field = fieldAt(use.entry.kind.field, use.entry.value, use.path);
    const isNone =
      !use.isKey && field?.type === 'reference' && field.none?.some((none) => String(none) === to);
    return isNone || before(use).some((other) => catalog.has(other, to));
  });
  if (lost) return `In ${lost.entry.draft.path}, ${quoted(to)} would not mean this ${noun(kind.singular)}.`;
  const isCaught = (mention: Mention): boolean => {
    const meant = mention.name === to && mention.among?.includes(kind.name) && catalog.kindNamedBy(mention);
    return typeof meant === 'string' && meant !== kind.name && !before(mention).includes(meant);
  };
  const caught = [...catalog.usersOf(kind.name, to)].find(({ references }) => references.some(isCaught));
  return (
    caught &&
    `In ${caught.draft.path}, ${quoted(to)} means a record of another kind, and would come to mean this one.`
  );
}

/** Matches an id where a formula compares it with a reference to the record's kind, or with such a record or its id. */
function idMatcher({ catalog }: Project, { kind, id }: Entry, from: string): (use: NameUse) => Match {
  return valueMatcher(
    (name) => name === from,
    (field, reach) =>
      field.type === 'reference'
        ? targetKinds(field).find((each) => catalog.has(each, each === kind.name ? id : from)) === kind.name
        : reach.kind === kind.name && (reach.keys.length === 0 || field.type === 'id'),
  );
}

/** `formerId` is for a record whose id was retyped in JSON: references to it are brought along too. */
export function recordRename(project: Project, entry: Entry, formerId?: string): Rename {
  const orphans =
    formerId !== undefined && !project.catalog.find(entry.kind.name, formerId)
      ? project.catalog.usesOf(entry.kind.name, formerId)
      : [];
  const uses = [...orphans, ...usesOfId(project, entry)];
  return renameOf(project, {
    what: noun(entry.kind.singular),
    from: formerId ?? entry.id,
    record: entry,
    uses,
    inFormula: idMatcher(project, entry, formerId ?? entry.id),
    obstacle: entry.value ? undefined : whyUnreadable(entry),
    whyNot: (to) => whyNotId(project, entry.kind, to, entry) ?? misdirection(project, entry, uses, to),
    apply(transaction, to) {
      const { handle, kind } = entry;
      transaction.set(handle, idPathOf(kind), typedId(project.catalog, kind, to, entry), []);
      // A key that was the id follows it. Aliases, and the references that use them, stay as they are.
      const keys = keysOf(kind, entry.value);
      const renamed = new Set(keys.map((key) => (key === (formerId ?? entry.id) ? to : key)));
      if (!sameJson([...renamed], keys)) transaction.set(handle, KEYS_PATH, [...renamed]);
      transaction.move(
        handle,
        pathForId(project.catalog, kind, to, { self: entry, folder: folderBeside(entry) }),
      );
    },
  });
}

/** Renames an item inside a record, such as a slot. `path` leads to the item's id. */
export function partRename(project: Project, owner: Entry, path: Path, what: string): Rename {
  const from = textAt(owner.value, ...path) ?? '';
  const otherIds = listAt(owner.value, ...path.slice(0, -2))
    .filter((_, at) => at !== path.at(-2))
    .map((item) => valueAt(item, ['id']));
  const parts: Use[] = [];
  for (const entry of new Set(usesOfEntry(project, owner).map((use) => use.entry))) {
    walk(entry.kind.field, entry.value ?? null, {
      known(field, name, where, isKey) {
        if (field.type !== 'part' || typeof name !== 'string' || field.owner.list !== path[0]) return;
        const isOurs =
          field.owner.kind === owner.kind.name && valueAt(entry.value, [field.owner.via]) === owner.id;
        if (isOurs) parts.push({ entry, of: owner.kind.name, name, path: where, isKey, prefix: '' });
      },
    });
  }
  // Of two items with one id, the one that is not renamed keeps the uses.
  const uses = otherIds.includes(from) ? [] : parts.filter(({ name }) => name === from);
  return renameOf(project, {
    what,
    from,
    uses,
    whyNot(to) {
      if (to === '') return 'An id cannot be empty.';
      if (otherIds.includes(to)) return `There is already a ${what} ${quoted(to)}.`;
      const crowded =
        to !== from &&
        parts.find(({ name, entry }) => name === to && uses.some((use) => use.entry === entry));
      return crowded ? `${crowded.entry.draft.path} already has something under ${quoted(to)}.` : undefined;
    },
    apply: (transaction, to) => transaction.set(owner.handle, path, to),
  });
}

export function termRename(project: Project, vocabulary: string, from: string): Rename {
  const key = termKey(vocabulary, from);
  const what = vocabularyNoun(vocabulary);
  return renameOf(project, {
    what,
    from,
    uses: termUses(project, vocabulary).filter(({ name }) => termKey(vocabulary, name) === key),
    inFormula: valueMatcher(
      (name) => termKey(vocabulary, name) === key,
      (field) => field.type === 'term' && field.vocabulary === vocabulary,
    ),
    whyNot(to) {
      if (to.trim() === '') return 'A value cannot be empty.';
      const closed = project.settings.vocabulary.get(vocabulary);
      const taken =
        termKey(vocabulary, to) !== key && closed?.has(key) && closed.has(termKey(vocabulary, to));
      return taken ? `The vocabulary already has ${quoted(to)}.` : undefined;
    },
  });
}
