import { useEffect } from 'react';
import { pages } from '../features';
import { currentWorkspace, useApp } from '../state/app-state';
import { OVERVIEW } from '../state/navigation';
import { notePlace } from '../state/recent-places';

/** Passing through a screen, as with the arrow keys in a list, is not being there. */
const STAY_MS = 1000;

/** Notes each screen that the user stays on, for the overview. */
export function useRecentPlaces(): void {
  const route = useApp((state) => state.route);
  useEffect(() => {
    const timer = setTimeout(() => {
      const page = route.type === 'page' && pages.find(({ id }) => id === route.page && id !== OVERVIEW);
      const entry = route.type === 'records' && currentWorkspace().project.catalog.get(route.handle ?? '');
      if (page) notePlace({ ...route, label: page.label });
      if (entry) notePlace({ type: 'records', kind: entry.kind.name, id: entry.id });
    }, STAY_MS);
    return () => clearTimeout(timer);
  }, [route]);
}
