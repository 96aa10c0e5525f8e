/** How charts and saved views name a column: by a field's path, such as `slots[0].id`, or `=` and a figure's name. */
import { valueAt, type Path } from '../../../schemas/base/json-value';
import { Failure, orFailure } from '../../base/failure';
import { parsePath, writePath } from '../../core/editing/set-field';
import type { Kind } from '../../core/project/kind';
import type { Project } from '../../core/project/project';
import { columnAt, type Column } from './columns';
import { figureColumns } from './figure-columns';

const isFigure = (name: string): boolean => name.startsWith('=');

export function nameOfKey(key: string): string {
  return isFigure(key) ? key : writePath(JSON.parse(key) as Path);
}

/** A name that is no path is taken for one field's key. */
export function keyOfName(name: string): string {
  if (isFigure(name)) return name;
  const path = orFailure(() => parsePath(name));
  return JSON.stringify(path instanceof Failure ? [name] : path);
}

/** One of `fields`, a value inside one of them, or any figure of the kind, whether or not the grid shows it. */
export function columnNamed(
  project: Project,
  kind: Kind,
  fields: readonly Column[],
  name: string | undefined,
): Column | undefined {
  if (name === undefined) return undefined;
  if (isFigure(name)) return figureColumns(project, kind, [name.slice(1)])[0];
  const key = keyOfName(name);
  const path = JSON.parse(key) as Path;
  const isHeld = (): boolean =>
    project.catalog.all(kind.name).some(({ value }) => valueAt(value, path) !== undefined);
  return fields.find((column) => column.key === key) ?? (isHeld() ? columnAt(kind.field, path) : undefined);
}
