/** Says whether a group of tables is a kind that the project has, or what a new kind for it would be called. */
import { wordsOfKey } from '../../core/project/infer-references';
import type { Kind } from '../../core/project/kind';
import { kindNameFault } from '../../core/project/own-kinds';
import type { Project } from '../../core/project/project';
import { recordKinds } from '../../core/project/settings';
import { fieldNamed, Judge, requiredFields } from '../import/likeness';
import { commonFields, isCounted, namesOf, wordsOf } from './found-source';
import type { Group } from './group-tables';

const SHAPE_FAULTS = new Set(['missing-field', 'wrong-type', 'bad-value', 'duplicate-item', 'over-limit']);

/** A kind that requires only a name fits nearly anything, so its shape alone proves nothing. */
const isTelling = (kind: Kind): boolean => requiredFields(kind).length >= 3;

/** A name that all of a group's tables agree on, or else its first table's. */
function nameOf({ tables }: Group): string[] {
  const [first = [], ...others] = tables.map(namesOf);
  const isShared = (words: string[]): boolean =>
    others.every((names) => names.some((each) => each.slice(-words.length).join() === words.join()));
  return first.flatMap((words) => [words, words.slice(-1)]).find(isShared) ?? first[0] ?? ['records'];
}

/** Whether a group has most of the fields that a kind requires. */
function hasShapeOf(project: Project, { first }: Group, kind: Kind): boolean {
  const keys = commonFields(first);
  if (kind.own) return new Judge(project, kind).fits(() => keys, undefined);
  const [present, required] = [new Set(keys.map((key) => fieldNamed(kind, key))), requiredFields(kind)];
  return !isCounted(first) && required.filter((key) => present.has(key)).length >= required.length * 0.75;
}

/** The kind of the project that a group is: by its shape or, where that proves nothing, by its name too. */
export function knownKindOf(project: Project, group: Group): string | undefined {
  const names = [nameOf(group), ...namesOf(group.first).slice(0, 1)].flatMap((words) => [
    words.join(''),
    words.at(-1),
    // `ITEM_TEMPLATES` are items, and `ITEM_SETS` are not.
    /^(templates|info|library|pool|lookup)$/.test(words.at(-1) ?? '') ? words.at(-2) : undefined,
  ]);
  const isNamed = (kind: Kind): boolean =>
    [kind.name, kind.singular].some((name) => names.includes(wordsOfKey(name).join('')));
  return recordKinds(project.settings.registry)
    .filter((kind) => (kind.own ? isNamed(kind) : kind.ships && (isNamed(kind) || isTelling(kind))))
    .filter((kind) => hasShapeOf(project, group, kind))
    .toSorted((a, b) => requiredFields(b).length - requiredFields(a).length)[0]?.name;
}

/** The built-in kind with no records yet whose ids other records expect, where a group has most of those. */
export function referredKind(trial: Project, group: Group): string | undefined {
  return recordKinds(trial.settings.registry).find((kind) => {
    if (kind.own || !kind.ships || trial.catalog.handlesOf(kind.name).length > 0) return false;
    const wanted = trial.catalog.namesInUse(kind.name);
    return (
      wanted.filter((id) => group.records.has(id)).length * 2 > wanted.length &&
      hasShapeOf(trial, group, kind)
    );
  })?.name;
}

/** Whether a built-in kind finds fault with a group's records for being the game's own, and not for a slip. */
export function isMisfit(trial: Project, name: string, group: Group): boolean {
  const kind = trial.settings.registry.get(name);
  if (!kind || kind.own) return false;
  const entries = [...group.records.keys()].flatMap((id) => trial.catalog.find(name, id) ?? []);
  const faulty = entries.filter(({ handle }) =>
    trial.problemsOf(handle).some(({ code }) => SHAPE_FAULTS.has(code)),
  );
  return entries.length < group.records.size || faulty.length > (isTelling(kind) ? entries.length / 3 : 0);
}

/** A name for a new kind. It never takes a built-in kind's, which would take that kind's workbench away. */
export function freeKindName(
  { settings: { registry } }: Project,
  group: Group,
  taken: ReadonlySet<string>,
): string {
  const isFree = (name: string): boolean =>
    !registry.has(name) && !taken.has(name) && kindNameFault(name, registry.values()) === undefined;
  const spelt = (words: string[]): string =>
    [...new Set(words)]
      .filter((word) => /^[a-z]+$/.test(word))
      .join('-')
      .slice(0, 60) || 'records';
  const [words, { file }] = [nameOf(group), wordsOf(group.first)];
  const name = [words, [...file, ...words], ['game', ...words]].map(spelt).find(isFree);
  let count = 2;
  while (!isFree(`${spelt(words)}-${count}`)) count++;
  return name ?? `${spelt(words)}-${count}`;
}
