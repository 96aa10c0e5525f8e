import BalanceIcon from '@mui/icons-material/Balance';
import { lazy } from 'react';
import type { Feature } from '../../feature-api/feature';

const View = lazy(async () => ({ default: (await import('./BalancePage')).BalancePage }));

export const feature: Feature = {
  pages: [{ id: 'balance', label: 'Balance report', icon: BalanceIcon, section: 'Balance', View }],
};
