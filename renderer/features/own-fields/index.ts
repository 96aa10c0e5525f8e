import ExtensionIcon from '@mui/icons-material/ExtensionOutlined';
import { project as settingsKind } from '../../../schemas/settings/project';
import { goToPage } from '../../state/navigation';
import { useApp } from '../../state/app-state';
import type { Feature } from '../../feature-api/feature';
import { settingsWidgets } from './declaration-widgets';
import { OWN_FIELDS_PAGE, OwnFieldsPage } from './OwnFieldsPage';

export const feature: Feature = {
  kinds: { [settingsKind.name]: { widgets: settingsWidgets } },
  pages: [
    {
      id: OWN_FIELDS_PAGE,
      label: 'Fields and kinds',
      icon: ExtensionIcon,
      section: settingsKind.section,
      View: OwnFieldsPage,
    },
  ],
  actions: [
    {
      label: 'Add your own fields',
      forKind: '*',
      run() {
        const { route } = useApp.getState();
        goToPage(OWN_FIELDS_PAGE, route.type === 'records' ? route.kind : undefined);
      },
    },
  ],
};
