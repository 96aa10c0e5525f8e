import { formatPath } from '../../../schemas/base/json-value';
import { labelAt } from '../../../schemas/fields/walk';
import type { Project } from '../../../shared/core/project/project';
import type { NumberPlace } from '../../../shared/tools/tuning/tune';

/** Such as "Valinar: Base stats › hp". */
export function nameOfNumber({ catalog }: Project, { kind, id, path }: NumberPlace): string {
  const entry = catalog.find(kind, id);
  return entry
    ? `${entry.title}: ${labelAt(entry.kind.field, entry.value, path)}`
    : `${id}: ${formatPath(path)}`;
}
