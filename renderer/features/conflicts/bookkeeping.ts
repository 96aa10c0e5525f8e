import type { Path } from '../../../schemas/base/json-value';
import type { Kind } from '../../../shared/core/project/kind';

/** A translation's marks are hashes, between which nobody can choose. */
export function isBookkeeping(kind: Kind, path: Path): boolean {
  return kind.language !== undefined && path[0] === 'marks';
}
