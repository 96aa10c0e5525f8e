import { useMemo, useState } from 'react';
import { isObject, getOwn } from '../../../schemas/base/json-value';
import type { Entry } from '../../../shared/core/project/entry';
import type { Kind } from '../../../shared/core/project/kind';
import type { Handle } from '../../../shared/core/store/draft';
import { cellValue, type Column } from '../../../shared/tools/table';
import { filterFor, sortedBy } from '../../../shared/tools/table/arrange';
import { cellWords } from '../../../shared/tools/table/cell-words';
import { columnNamed } from '../../../shared/tools/table/column-names';
import { columnTracker } from '../../../shared/tools/table/column-tracker';
import { figureColumns } from '../../../shared/tools/table/figure-columns';
import { finished, groupsOf } from '../../../shared/tools/table/groups';
import { isIdColumn, type Shown } from '../../../shared/tools/table/range-edits';
import { rowTexts } from '../../../shared/tools/table/row-texts';
import { currentWorkspace } from '../../state/app-state';
import { useDerived, useSelected } from '../../state/live';
import { search } from '../../ui/search';
import { useLayout, type GridLayout } from '../../state/grid-layout';

export interface Filters {
  query: string;
  /** By column key. Absent while the row of filters is put away. */
  columns?: Readonly<Record<string, string>>;
  onlyProblems: boolean;
  /** The rows that were selected in the chart or the groups, which both go on showing the others. */
  picked?: ReadonlySet<Handle>;
}

export const NO_FILTERS: Filters = { query: '', onlyProblems: false };

export interface Table {
  kind: Kind;
  layout: GridLayout;
  allColumns: readonly Column[];
  columns: readonly Column[];
  widths: readonly number[];
  rows: readonly Handle[];
  /** The rows that the filters keep, picked or not. */
  matching: readonly Handle[];
  /** The places of the rows that begin a group. */
  groupStarts: ReadonlySet<number>;
  total: number;
  filters: Filters;
  setFilters: (filters: Filters) => void;
  /** The rows' records as they are at this moment. */
  shown: () => Shown;
}

const SAMPLE_ROWS = 200;

function fittingWidth(column: Column, entries: readonly Entry[]): number {
  const { catalog } = currentWorkspace().project;
  const lengths = entries.map(
    (entry) => cellWords(catalog, column, entry, cellValue(column, entry.value)).length,
  );
  const longest = Math.max(0, ...lengths);
  const parts = column.header.split(' › ');
  const forHeader = Math.max(parts.slice(0, -1).join(' › ').length * 6, (parts.at(-1)?.length ?? 0) * 7) + 42;
  return Math.round(
    Math.min(260, Math.max(72, forHeader, longest * 7 + (column.field.type === 'number' ? 20 : 44))),
  );
}

function arranged(
  kind: Kind,
  columns: readonly Column[],
  sort: GridLayout['sort'],
  filters: Filters,
  textOf: (entry: Entry) => string,
  groupedBy: Column | undefined,
): Handle[][] {
  const { project } = currentWorkspace();
  const all = project.catalog.all(kind.name);
  const found = new Set(search(all, filters.query, (entry) => [textOf(entry)]));
  const tests = columns.map((column) =>
    filterFor(project.catalog, column, getOwn(filters.columns, column.key) ?? ''),
  );
  const kept = all.filter(
    (entry) =>
      found.has(entry) &&
      tests.every((test) => test(entry)) &&
      (!filters.onlyProblems || project.problemsOf(entry.handle).length > 0),
  );
  const column = columns.find(({ key }) => key === sort?.key);
  const sorted = sort && column ? sortedBy(project.catalog, kept, column, sort.direction) : kept;
  const groups = groupedBy ? finished(groupsOf(project.catalog, sorted, groupedBy)) : [{ entries: sorted }];
  return groups.map(({ entries }) => entries.map(({ handle }) => handle));
}

function rowsOf(groups: readonly Handle[][], picked: Filters['picked']): Pick<Table, 'rows' | 'groupStarts'> {
  const kept = picked ? groups.map((group) => group.filter((handle) => picked.has(handle))) : groups;
  let count = 0;
  const ends = kept.map((group) => (count += group.length));
  return { rows: kept.flat(), groupStarts: new Set(ends.filter((end) => end > 0)) };
}

export function useTable(kind: Kind): Table {
  const chosen = useLayout(kind.name);
  // A kind's formulas are shown until somebody chooses its figures.
  const formulas = useMemo(() => [...(kind.formulas?.keys() ?? [])], [kind]);
  const layout = useMemo(() => ({ ...chosen, figures: chosen.figures ?? formulas }), [chosen, formulas]);
  const [filters, setFilters] = useState(NO_FILTERS);
  const handles = useSelected(({ project }) => project.catalog.handlesOf(kind.name));
  const columnsFor = useMemo(() => columnTracker(kind.field, layout.lists), [kind, layout.lists]);
  const allColumns = useDerived(
    ({ catalog }) =>
      columnsFor(
        catalog
          .all(kind.name)
          .map(({ value }) => value)
          .filter(isObject),
      ),
    [kind, columnsFor],
  );
  const figures = useDerived(
    (project) => figureColumns(project, kind, layout.figures ?? []),
    [kind, layout.figures],
  );
  const columns = useMemo(
    () => [
      ...allColumns.filter((column) => isIdColumn(column) || !layout.hidden.includes(column.key)),
      ...figures,
    ],
    [allColumns, layout.hidden, figures],
  );
  const widths = useMemo(() => {
    const all = currentWorkspace().project.catalog.all(kind.name);
    const sample = all.filter((_, at) => at % Math.ceil(all.length / SAMPLE_ROWS) === 0);
    return columns.map((column) => getOwn(layout.widths, column.key) ?? fittingWidth(column, sample));
  }, [kind.name, columns, layout.widths]);
  const textOf = useMemo(() => rowTexts(currentWorkspace().project.catalog, columns), [columns]);
  const { picked } = filters;
  const groups = useMemo(
    () => {
      const groupedBy = columnNamed(currentWorkspace().project, kind, allColumns, layout.groups?.by);
      return arranged(kind, columns, layout.sort, filters, textOf, groupedBy);
    },
    // oxlint-disable-next-line react-hooks/exhaustive-deps -- as in a spreadsheet, an edit does not move or hide the row that it is made in
    [
      handles,
      layout.sort,
      layout.hidden,
      layout.figures,
      layout.lists,
      layout.groups?.by,
      filters.query,
      filters.columns,
      filters.onlyProblems,
    ],
  );
  const matching = useMemo(() => groups.flat(), [groups]);
  const { rows, groupStarts } = useMemo(() => rowsOf(groups, picked), [groups, picked]);
  return useMemo(() => {
    const shown = (): Shown => {
      const { catalog } = currentWorkspace().project;
      return { columns, entries: rows.flatMap((handle) => catalog.get(handle) ?? []) };
    };
    return {
      kind,
      layout,
      allColumns,
      columns,
      widths,
      rows,
      matching,
      groupStarts,
      total: handles.length,
      filters,
      setFilters,
      shown,
    };
  }, [kind, layout, allColumns, columns, widths, rows, matching, groupStarts, handles, filters]);
}
