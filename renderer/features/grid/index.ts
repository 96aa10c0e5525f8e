import { project as settingsKind } from '../../../schemas/settings/project';
import { notify, useApp } from '../../state/app-state';
import type { Feature } from '../../feature-api/feature';
import { changeLayout, type GridLayout } from '../../state/grid-layout';

function show(view: GridLayout['view']): void {
  const { route } = useApp.getState();
  if (route.type === 'records' && route.kind !== settingsKind.name) changeLayout(route.kind, { view });
  else notify('info', 'Choose a kind in the sidebar first.');
}

export const feature: Feature = {
  actions: [
    { label: 'Show as a grid', run: () => show('grid') },
    { label: 'Show as a list', run: () => show('list') },
  ],
};
