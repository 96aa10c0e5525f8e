import { startsWith, type Path } from '../../../schemas/base/json-value';
import { termKey } from '../../../schemas/base/vocabularies';
import { Failure } from '../../base/failure';
import { listAt } from '../../base/json/loose';
import type { Use } from '../project/catalog';
import type { Project } from '../project/project';
import { termUses } from '../project/terms';
import type { Transaction } from '../store/transaction';
import { quoted } from '../../base/wording';
import { reassign } from './mentions';

function listOf({ settingsEntry }: Project, vocabulary: string): { path: Path; values: unknown[] } {
  const path = ['vocabulary', vocabulary];
  return { path, values: listAt(settingsEntry?.value, ...path) };
}

/** The uses that would be errors without one of a closed vocabulary's values. */
export function usesLeftWithout(project: Project, vocabulary: string, value: string): Use[] {
  const { path, values } = listOf(project, vocabulary);
  const key = termKey(vocabulary, value);
  const same = termUses(project, vocabulary).filter(({ name }) => termKey(vocabulary, name) === key);
  const uses = same.filter((use) => use.entry !== project.settingsEntry || !startsWith(use.path, path));
  // A value that is listed twice stays allowed, and a vocabulary that loses its last value is open again.
  return same.length - uses.length > 1 || values.length < 2 ? [] : uses;
}

/** Takes a value out of its vocabulary, and gives its uses to `heir` if there is one. */
export function removeTerm(
  transaction: Transaction,
  project: Project,
  vocabulary: string,
  value: string,
  heir?: string,
): void {
  const { path, values } = listOf(project, vocabulary);
  if (!project.settingsEntry || !values.includes(value))
    throw new Failure(`The vocabulary no longer has ${quoted(value)}.`);
  if (heir !== undefined) reassign(transaction, usesLeftWithout(project, vocabulary, value), heir);
  transaction.set(
    project.settingsEntry.handle,
    values.length > 1 ? [...path, values.indexOf(value)] : path,
    undefined,
  );
}
