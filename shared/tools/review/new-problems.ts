import { valueAt } from '../../../schemas/base/json-value';
import { countsOf } from '../../base/maps';
import type { Problem } from '../../core/problems/problem';
import type { Project } from '../../core/project/project';

/**
 * Equal for one problem in two versions of a project. Lines, list positions and the wording's suggestions
 * change with what is around a fault, so it goes by its record, its field and the faulty value.
 */
function identityOf({ catalog }: Project, { handle, code, path, message }: Problem): string {
  const entry = catalog.get(handle);
  const value = valueAt(entry?.value, path);
  const fields = path.filter((step) => typeof step === 'string');
  const what = entry?.value ? (typeof value === 'object' ? null : value) : message;
  return JSON.stringify([entry?.kind.name, entry?.id, code, fields, what]);
}

/** The problems that an earlier version did not have. A second one of a sort that it had once is new. */
export function newProblems(before: Project, after: Project): Problem[] {
  const left = countsOf(before.problems.map((problem) => identityOf(before, problem)));
  return after.problems.filter((problem) => {
    const key = identityOf(after, problem);
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}
