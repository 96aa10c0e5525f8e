/** Which columns the chart and the groups offer, and which they start with. */
import type { ChartChoice, GroupChoice } from '../../../schemas/settings/grid-views';
import type { Column } from '../../../shared/tools/table';
import { nameOfKey } from '../../../shared/tools/table/column-names';
import { figureColumns, figureNamesOf } from '../../../shared/tools/table/figure-columns';
import { canGroup, holdsNumbers } from '../../../shared/tools/table/groups';
import { currentWorkspace } from '../../state/app-state';
import type { Table } from './use-table';

export type ColumnUse = 'numbers' | 'groups' | 'any';

function fitting({ kind }: Table, columns: readonly Column[], use: ColumnUse): Column[] {
  const entries = currentWorkspace().project.catalog.all(kind.name);
  const unique = [...new Map(columns.map((column) => [column.key, column])).values()];
  return unique.filter(
    (column) => use === 'any' || (use === 'numbers' ? holdsNumbers(column, entries) : canGroup(column)),
  );
}

/** The columns that are shown come first, then the hidden ones and the kind's other figures. */
export function columnsFor(table: Table, use: ColumnUse): Column[] {
  const { project } = currentWorkspace();
  const { kind, columns, allColumns } = table;
  const figures = figureColumns(project, kind, figureNamesOf(project, kind));
  return fitting(table, [...columns, ...allColumns, ...figures], use);
}

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ key }) => nameOfKey(key));

/** The names of number columns, those among `selected` first. Figures are looked through only if the grid has none. */
export function numberColumns(table: Table, selected: readonly Column[] = []): string[] {
  const shown = fitting(table, [...selected, ...table.columns], 'numbers');
  return namesOf(shown.length > 0 ? shown : columnsFor(table, 'numbers'));
}

const isSort = ({ field }: Column): boolean => ['choice', 'term', 'reference'].includes(field.type);

/** A chart of the selected columns: a histogram of one, and a scatter of two or of whichever come first. */
export function firstChart(table: Table, selected: readonly Column[]): ChartChoice {
  const [first, second] = numberColumns(table, selected);
  const [colour] = namesOf(selected.filter(isSort));
  return first === undefined || second === undefined || fitting(table, selected, 'numbers').length === 1
    ? { type: 'histogram', values: first === undefined ? [] : [first], colour }
    : { type: 'scatter', values: [second], against: first, colour };
}

export function firstGroups(table: Table, selected: readonly Column[]): GroupChoice {
  const chosen = selected.filter((column) => canGroup(column) && column.field.type !== 'number');
  const [by = ''] = namesOf([
    ...chosen,
    ...table.columns.filter(isSort),
    ...table.columns.filter(canGroup),
    ...table.columns,
  ]);
  return { by, of: numberColumns(table, selected).find((name) => name !== by) };
}
