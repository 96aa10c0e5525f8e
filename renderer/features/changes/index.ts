import DifferenceIcon from '@mui/icons-material/Difference';
import { lazy } from 'react';
import type { Feature } from '../../feature-api/feature';

const View = lazy(async () => ({ default: (await import('./ChangesPage')).ChangesPage }));

export const feature: Feature = {
  pages: [{ id: 'changes', label: 'Changes', icon: DifferenceIcon, section: '', View }],
};
