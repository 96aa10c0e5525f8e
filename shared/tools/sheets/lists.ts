/** Works out where the cells go that make up a list: those under a merged title, and those on following rows. */
import type { Field } from '../../../schemas/fields/descriptor';
import { formatPath, type Path } from '../../../schemas/base/json-value';
import { columnAt, type Column } from '../table';
import { isScalarField, listIn } from '../table/nesting';
import { columnsInUse, nameHeading, type Heading } from './header';
import type { SheetLayout } from './layout';

export type Mapped = Heading & { column: Column };

/** Whether nothing says what a column holds, so that it may become a list. */
export const isOpen = ({ field }: Column): boolean => field.type === 'any';

/** A declared list of plain values, whose cells are read together. */
export function isPlainList({ field }: Column): boolean {
  const list = listIn(field);
  return list !== undefined && isScalarField(list.item);
}

/** The list that gains an item with each row, and the path to a column inside that item. */
export interface RowList {
  key: string;
  list: Path;
  inside: Path;
}

function rowListOf(root: Field, column: Column): RowList | undefined {
  const { path } = column;
  const at = (end: number, start: number): RowList => ({
    key: formatPath(path.slice(0, end)),
    list: path.slice(0, end),
    inside: path.slice(start),
  });
  const position = path.findIndex((step) => typeof step === 'number');
  if (position >= 0) return at(position, position + 1);
  if (!isOpen(column)) return undefined;
  const end = path.findIndex((_, last) => isOpen(columnAt(root, path.slice(0, last + 1)))) + 1;
  return at(end, end);
}

/**
 * The columns whose lists go on in following rows. One record that does so settles it for all, so that a
 * field is not a list in one record and a single value in the next.
 */
export function rowLists(
  root: Field,
  { header, records }: SheetLayout,
  headings: readonly Mapped[],
): Map<Mapped, RowList> {
  const used = columnsInUse(records.flatMap(({ rows }) => rows.slice(1)));
  const name = nameHeading(header);
  const all = headings.flatMap((heading): [Mapped, RowList][] => {
    const list =
      used.size > 0 && heading !== name && heading !== header.id && rowListOf(root, heading.column);
    return list ? [[heading, list]] : [];
  });
  const continued = new Set(all.filter(([{ index }]) => used.has(index)).map(([, { key }]) => key));
  // A list that has columns for a second item runs across, and cannot run down as well.
  for (const [{ column }, { key, list }] of all)
    if (Number(column.path[list.length]) > 0) continued.delete(key);
  return new Map(all.filter(([, { key }]) => continued.has(key)));
}
