import MoveToInboxIcon from '@mui/icons-material/MoveToInboxOutlined';
import { lazy } from 'react';
import { useApp } from '../../state/app-state';
import type { Feature } from '../../feature-api/feature';
import { openImport, openSheetDialog } from './open';

// A file dropped anywhere starts an import, unless a dialog is open or something under it has taken the file.
document.addEventListener('drop', (event) => {
  const { project, dialog } = useApp.getState();
  const files = [...(event.dataTransfer?.files ?? [])];
  if (project && !dialog && !event.defaultPrevented && files.length > 0) openImport(files);
});

export const feature: Feature = {
  pages: [
    {
      id: 'import',
      label: 'Import',
      icon: MoveToInboxIcon,
      section: 'Project',
      View: lazy(async () => ({ default: (await import('./ImportPage')).ImportPage })),
    },
  ],
  actions: [
    { label: 'Import files…', run: () => openImport(), forKind: '*' },
    { label: 'Write a spreadsheet…', run: openSheetDialog, forKind: '*' },
  ],
};
