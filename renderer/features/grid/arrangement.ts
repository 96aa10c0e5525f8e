/** Between the state of the grid and a view as it is saved. */
import { keyOfName, nameOfKey } from '../../../shared/tools/table/column-names';
import { tidied, type Arrangement } from '../../../shared/tools/table/views';
import { changeLayout } from '../../state/grid-layout';
import type { Table } from './use-table';

const withKeys = (filters: Record<string, string>, rename: (key: string) => string): Record<string, string> =>
  Object.fromEntries(Object.entries(filters).map(([key, text]) => [rename(key), text]));

export function arrangementOf({ layout, filters }: Table): Arrangement {
  const { sort, hidden, figures, lists, groups, chart } = layout;
  return tidied({
    search: filters.query,
    filters: withKeys(filters.columns ?? {}, nameOfKey),
    onlyProblems: filters.onlyProblems,
    sort: sort && { by: nameOfKey(sort.key), direction: sort.direction },
    hidden: hidden.map(nameOfKey),
    figures: figures?.map((name) => `=${name}`),
    spreadLists: lists === 'spread',
    groups,
    chart,
  });
}

export function arrange({ kind, setFilters }: Table, view: Arrangement): void {
  const { search = '', filters, onlyProblems = false, sort, hidden = [], figures = [], groups, chart } = view;
  setFilters({ query: search, columns: filters && withKeys(filters, keyOfName), onlyProblems });
  changeLayout(kind.name, {
    sort: sort && { key: keyOfName(sort.by), direction: sort.direction },
    hidden: hidden.map(keyOfName),
    figures: figures.map((name) => name.replace(/^=/, '')),
    lists: view.spreadLists ? 'spread' : 'whole',
    groups,
    chart,
  });
}

/** The grid as it first is: every row and field, and the kind's formulas. */
export function resetArrangement(table: Table): void {
  arrange(table, {});
  changeLayout(table.kind.name, { figures: undefined });
}
