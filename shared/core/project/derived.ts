import { memoizeWeak } from '../../base/memoize-weak';
import { derive } from '../../base/tracking';
import type { Project } from './project';

/**
 * Remembers a result for each project, and for each `subject` if one is given, such as a record's entry.
 * It is worked out again only after a change to something that it read from the project.
 */
export function derived<Value, Subject extends object | void = void>(
  compute: (project: Project, subject: Subject) => Value,
): (project: Project, subject: Subject) => Value {
  const gettersOf = memoizeWeak((project: Project) =>
    memoizeWeak((subject: object) => derive(() => compute(project, subject as Subject))),
  );
  return (project, subject) => gettersOf(project)(subject ?? project)();
}
