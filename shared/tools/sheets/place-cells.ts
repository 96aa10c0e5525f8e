import type { Field } from '../../../schemas/fields/descriptor';
import { formatPath, type JsonObject, type Path } from '../../../schemas/base/json-value';
import { listAt } from '../../base/json/loose';
import { columnAt, type Column } from '../table';
import { quoted } from '../../base/wording';
import type { RecordRows } from './layout';
import { isOpen, isPlainList, type Mapped, type RowList } from './lists';
import { cellTextAt } from './remarks';
import { isBlank, isFilled, type SheetCell, type SheetRow } from './sheet';

interface Position {
  row: SheetRow;
  heading: Mapped;
}

/** A cell and its place in the record. Without a cell, that place is emptied. */
export type PlacedCell = Position & { column: Column; cell?: SheetCell };
export type Misplaced = Position & { reason: string };

const GAP =
  'An earlier cell of this list is empty, so this one would move to another position. Fill that cell.';

/** Gives each cell of a record's rows its place, or says which cell has none. */
export function placeCells(
  root: Field,
  headings: readonly Mapped[],
  lists: ReadonlyMap<Mapped, RowList>,
  { rows }: RecordRows,
  stored: JsonObject | undefined,
): PlacedCell[] | Misplaced {
  const [first] = rows;
  const placed: PlacedCell[] = [];
  const lengths = new Map<string, { path: Path; heading: Mapped; length: number }>();
  const lengthOf = (path: Path): number => lengths.get(formatPath(path))?.length ?? 0;
  const setLength = (path: Path, heading: Mapped, length: number): void =>
    void lengths.set(formatPath(path), { path, heading, length });
  // Columns that are lists side by side belong together by position.
  const areParallel =
    new Set([...lists.values()].flatMap(({ key, inside }) => (inside.length === 0 ? [key] : []))).size > 1;
  for (const [heading, { list }] of lists) setLength(list, heading, 0);

  for (const [offset, row] of rows.entries()) {
    const growing = new Map(
      [...lists].flatMap(([heading, list]) =>
        isBlank(row.cells[heading.index]) ? [] : [[list.key, heading]],
      ),
    );
    for (const heading of headings) {
      const { column, index, item } = heading;
      const [cell, list] = [row.cells[index], lists.get(heading)];
      if (list && !growing.has(list.key)) continue;
      if (list?.inside.length === 0 && areParallel && lengthOf(list.list) < offset)
        return { row, heading, reason: GAP };
      if (!list && row !== first) {
        if (!isFilled(cell) || (!isPlainList(column) && cellTextAt(row, index) === cellTextAt(first, index)))
          continue;
        const reason = `This row continues row ${first.number}, but ${quoted(column.header)} holds one value. Make the field a list, or give the row an id of its own.`;
        if (!isPlainList(column)) return { row, heading, reason };
      }
      let path = list ? [...list.list, lengthOf(list.list), ...list.inside] : column.path;
      if (item !== undefined && isOpen(column)) {
        if (item === 0) setLength(path, heading, 0);
        if (isBlank(cell)) continue;
        if (lengthOf(path) < item) return { row, heading, reason: GAP };
        setLength(path, heading, item + 1);
        path = [...path, item];
      } else if (item && !isPlainList(column)) {
        if (isBlank(cell)) continue;
        const reason = `The title covers several cells, but ${quoted(column.header)} is no list of plain values. Give each column a title of its own.`;
        return { row, heading, reason };
      }
      placed.push({
        row,
        heading,
        cell,
        column:
          path === column.path
            ? column
            : { ...columnAt(root, path), ...(column.known && { field: column.field }) },
      });
    }
    for (const heading of growing.values()) {
      const { list } = lists.get(heading) as RowList;
      setLength(list, heading, lengthOf(list) + 1);
    }
  }
  // The sheet has the whole of each list, so the items that the record has beyond its end go.
  for (const { path, heading, length } of lengths.values()) {
    const beyond = [...listAt(stored, ...path).keys()].slice(length).map((at) => [...path, at]);
    for (const each of length === 0 ? [path] : beyond)
      placed.push({ row: first, heading, column: columnAt(root, each) });
  }
  return placed;
}
