import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { getOwn } from '../../schemas/base/json-value';
import type { ChartChoice, GroupChoice } from '../../schemas/settings/grid-views';
import type { ListMode } from '../../shared/tools/table';
import type { SortDirection } from '../../shared/tools/table/arrange';
import { useApp } from './app-state';

/** How somebody likes to see one kind. Columns are named by their keys. */
export interface GridLayout {
  view: 'list' | 'grid';
  lists: ListMode;
  hidden: readonly string[];
  /** The names of the figures that are shown after the fields. */
  figures?: readonly string[];
  widths: Readonly<Record<string, number>>;
  sort?: { key: string; direction: SortDirection };
  /** These two name their columns as a saved view does. */
  groups?: GroupChoice;
  chart?: ChartChoice;
}

const START: GridLayout = { view: 'list', lists: 'whole', hidden: [], widths: {} };

const useLayouts = create<Record<string, GridLayout>>()(persist(() => ({}), { name: 'lorewright.grids' }));

const keyOf = (kind: string): string => `${useApp.getState().project?.root}/${kind}`;

export function useLayout(kind: string): GridLayout {
  return useLayouts((layouts) => getOwn(layouts, keyOf(kind)) ?? START);
}

export function changeLayout(kind: string, change: Partial<GridLayout>): void {
  useLayouts.setState((layouts) => ({
    [keyOf(kind)]: { ...(getOwn(layouts, keyOf(kind)) ?? START), ...change },
  }));
}

/** Ascending, then descending, then back to record order. */
export function cycleSort(kind: string, sort: GridLayout['sort'], key: string): void {
  const direction =
    sort?.key !== key ? 'ascending' : sort.direction === 'ascending' ? 'descending' : undefined;
  changeLayout(kind, { sort: direction && { key, direction } });
}
