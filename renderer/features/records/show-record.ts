import { create } from 'zustand';
import type { Entry } from '../../../shared/core/project/entry';
import { setView, useApp, type Route, type View } from '../../state/app-state';
import { changeLayout, useLayout } from '../../state/grid-layout';

/** The visit during which the form stands in for the workbench. */
const useDetour = create<{ during?: Route }>(() => ({}));

/** For a jump to a field that the workbench lacks. The next record opens in its workbench again. */
export function detourToForm(): void {
  useDetour.setState({ during: useApp.getState().route });
}

export function useChosenView(): View {
  const during = useDetour((detour) => detour.during);
  return useApp(({ view, route }) => (view === 'workbench' && route === during ? 'form' : view));
}

/** Not while the grid, the form or a broken record's text stands in for it. */
export function useShowsWorkbench({ kind, handle }: Entry): boolean {
  const isRepairing = useApp(({ repairing }) => repairing === handle);
  const { view } = useLayout(kind.name);
  return useChosenView() === 'workbench' && view === 'list' && !isRepairing;
}

/** The grid has no form or JSON of its own, so asking for one leaves it. */
export function showRecord(view: View): void {
  const { route } = useApp.getState();
  if (route.type === 'records') changeLayout(route.kind, { view: 'list' });
  // The jump that led to the form would lead there again.
  if (view === 'workbench') useApp.setState({ reveal: undefined });
  useDetour.setState({ during: undefined });
  setView(view);
}
