import type { Field } from '../../../schemas/fields/descriptor';
import { folded } from '../../base/wording';
import { columnAt, columnFor, type Column } from '../table';
import { pathOfHeader } from '../table/headers';
import { holdsKeys, listIn } from '../table/nesting';

export type FindColumn = (title: string) => Column | undefined;

const loose = (header: string): string => folded(header).replace(/[›>./:]/g, '');

/** `Loot table › Item` names no position, and stands for the first item's field. */
function inFirstItem(root: Field, column: Column): Column {
  const { path, known } = column;
  if (known || path.length < 2) return column;
  for (let at = 1; at < path.length; at++) {
    const { field } = columnAt(root, path.slice(0, at));
    const item = typeof path[at] === 'string' && !holdsKeys(field) ? listIn(field)?.item : undefined;
    if (item && holdsKeys(item))
      return columnAt(root, [...path.slice(0, at), 0, ...pathOfHeader(item, path.slice(at).join(' › '))]);
  }
  return column;
}

/** Matches titles to columns as people write them: in any case, with a unit, with or without `›`. */
export function columnFinder(root: Field, inUse: readonly Column[]): FindColumn {
  const byKey = new Map(inUse.map((column) => [column.key, column]));
  const byLooseName = new Map<string, Column | undefined>();
  for (const column of inUse) {
    for (const name of new Set([column.header, column.path.join('')].map(loose)))
      byLooseName.set(name, byLooseName.has(name) ? undefined : column);
  }
  const exact: FindColumn = (title) => {
    const named = columnFor(root, title);
    const column = named && inFirstItem(root, named);
    const used = column && byKey.get(column.key);
    return used ?? (column && title.includes('"') ? column : (byLooseName.get(loose(title)) ?? column));
  };
  return (title) => {
    const column = exact(title);
    if (!column || column.known || byKey.has(column.key)) return column;
    const plain = exact(title.replace(/(\([^()]*\)|\[\D*\]|[*:%])$/, '').trimEnd());
    return plain?.known ? plain : column;
  };
}
