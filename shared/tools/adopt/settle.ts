/** Completes a trial project's declarations, so that what it reports are faults of the game and not of a guess. */
import { valueAt, type Json, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { fieldAt } from '../../../schemas/fields/walk';
import { declareFields } from '../../core/editing/declare';
import { applyQuickFix } from '../../core/editing/quick-fix';
import type { Entry } from '../../core/project/entry';
import { unknownFieldsOf } from '../../core/project/infer-fields';
import type { PictureFinder } from '../../core/project/infer-types';
import type { Project } from '../../core/project/project';
import { kindsOfMention, type Mention } from '../../core/project/read-fields';
import { dangles } from '../../core/project/references';
import type { Transaction } from '../../core/store/transaction';
import { groupedBy } from '../../rules/grouping';
import { transactionOn } from './try-links';

const MOST_WIDENINGS = 40;
/** Words that games write in the place of an id. */
const STAND_IN = /^(\*|all|any|self|random|null|default|auto|player|start|end|exit)$/i;

/** Keys whose meaning the `type` beside them settles, as a quest's target may be a foe, a place or a statistic. */
const TAGGED = /^(target|value|param|subject|objective)(_?id)?$/i;

function change(project: Project, edit: (transaction: Transaction, settings: Entry) => unknown): void {
  const transaction = transactionOn(project);
  if (project.settingsEntry) edit(transaction, project.settingsEntry);
  if (transaction.diff.size > 0)
    project.update(new Map(Array.from(transaction.diff, ([handle, { after }]) => [handle, after])));
}

/** Declares the fields that the game adds to a built-in kind, which gives them boxes, columns and references. */
export function declareExtraFields(project: Project, name: string, findPictures?: PictureFinder): void {
  const kind = project.settings.registry.get(name);
  if (!kind || kind.own) return;
  const declarations = unknownFieldsOf(project, kind, findPictures).flatMap(
    ({ declaration, looksMisspelt, records }) =>
      declaration && !(looksMisspelt && records === 1) ? [declaration] : [],
  );
  if (declarations.length > 0)
    change(project, (transaction) => declareFields(transaction, project, name, declarations));
}

interface Use {
  mention: Mention;
  /** Where the settings declare the field. A built-in one has no place. */
  declaration: Path | undefined;
  /** The `type` or `kind` that says what the value is. */
  tag: Json | undefined;
}

function tagOf(record: Json | undefined, { path }: Mention): Json | undefined {
  const beside = (key: string): Json | undefined => valueAt(record, [...path.slice(0, -1), key]);
  return TAGGED.test(String(path.at(-1))) ? (beside('type') ?? beside('kind')) : undefined;
}

function usesIn(project: Project, kinds: ReadonlySet<string>): Use[] {
  return [...kinds]
    .flatMap((kind) => project.catalog.all(kind))
    .flatMap(({ kind, value, references }) =>
      references.map((mention) => {
        const holder = fieldAt(kind.field, value, mention.isKey ? mention.path.slice(0, -1) : mention.path);
        const field = mention.isKey && holder?.type === 'map' ? holder.key : holder;
        return {
          mention,
          tag: tagOf(value, mention),
          declaration: field?.type === 'reference' ? field.declaredAt?.slice(0, -1) : undefined,
        };
      }),
    );
}

/** A slip or two is what a reference is there to find. Where many values lead nowhere, the guess was wrong. */
function reviewGuesses(
  project: Project,
  uses: readonly Use[],
  isKnown: (mention: Mention) => boolean,
  old: JsonObject | undefined,
): void {
  const guessed = uses.filter(({ declaration }) => declaration && valueAt(old, declaration) === undefined);
  change(project, (transaction, { handle, value }) => {
    for (const own of groupedBy(guessed, ({ declaration }) => String(declaration))) {
      const [{ declaration: at = [], mention }] = own;
      const lost = new Set(
        own
          .filter((use) => dangles(use.mention, project) && !isKnown(use.mention))
          .map((use) => use.mention.name),
      );
      const idTags = new Set(own.filter((use) => !lost.has(use.mention.name)).map(({ tag }) => tag));
      const meantAsIds = new Set(
        own.filter(({ tag }) => tag === undefined || idTags.has(tag)).map((use) => use.mention.name),
      );
      const standIns = mention.isKey
        ? []
        : [...lost].filter((name) => STAND_IN.test(name) || !meantAsIds.has(name));
      const slips = lost.size - standIns.length;
      const declared = valueAt(value, at) as JsonObject;
      if (slips > 1 && slips > new Set(own.map((use) => use.mention.name)).size / 4) {
        const { kind: _kind, kinds: _kinds, none: _none, keyKinds: _keyKinds, integer, ...rest } = declared;
        transaction.set(handle, at, mention.isKey ? rest : { ...rest, type: integer ? 'number' : 'text' });
      } else if (standIns.length > 0)
        transaction.set(handle, [...at, 'none'], [...[declared.none ?? []].flat(), ...standIns]);
    }
  });
}

/** A built-in reference that leads to another of the game's kinds is let name that kind too. */
function widenBuiltIn(project: Project, kinds: ReadonlySet<string>): void {
  for (let count = 0; count < MOST_WIDENINGS; count++) {
    const [found] = project.problems.flatMap((problem) => {
      const kind = project.catalog.get(problem.handle)?.kind;
      const fix =
        kind && !kind.own && kinds.has(kind.name) && problem.quickFixes?.find(({ type }) => type === 'widen');
      return fix ? [{ problem, fix }] : [];
    });
    if (!found) return;
    change(project, (transaction) => applyQuickFix(transaction, project, found.problem, found.fix));
  }
}

/**
 * Settles the references of the adopted `kinds`. `isKnown` says whether the game may define an id outside its
 * linked records, and `old` are the settings before, whose declarations are no guesses.
 */
export function settleReferences(
  project: Project,
  kinds: ReadonlySet<string>,
  isKnown: (mention: Mention) => boolean,
  old: JsonObject | undefined,
): void {
  reviewGuesses(project, usesIn(project, kinds), isKnown, old);
  widenBuiltIn(project, kinds);
  const external = new Set<string>();
  for (const { mention } of usesIn(project, kinds).filter((use) => dangles(use.mention, project))) {
    if (kindsOfMention(mention).every((kind) => project.catalog.handlesOf(kind).length === 0))
      external.add(mention.of);
    else if (isKnown(mention)) external.add(`${mention.of}/${mention.name}`);
  }
  change(project, (transaction, settings) => {
    const before = valueAt(settings.value, ['external']) ?? [];
    if (external.size > 0 && Array.isArray(before))
      transaction.set(settings.handle, ['external'], [...before, ...external]);
  });
}
