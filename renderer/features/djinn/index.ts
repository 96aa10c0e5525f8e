import AccountTreeIcon from '@mui/icons-material/AccountTreeOutlined';
import CycloneIcon from '@mui/icons-material/CycloneOutlined';
import PersonIcon from '@mui/icons-material/PersonOutlined';
import UpgradeIcon from '@mui/icons-material/UpgradeOutlined';
import { createElement, lazy } from 'react';
import { openDialog } from '../../state/app-state';
import type { Feature } from '../../feature-api/feature';
import { BondPreview } from './BondPreview';
import { NewChainDialog } from './parts/NewChainDialog';
import { NewEvolutionDialog } from './NewEvolutionDialog';
import { NewProfileDialog } from './NewProfileDialog';

const DjinnWorkbench = lazy(async () => ({ default: (await import('./DjinnWorkbench')).DjinnWorkbench }));
const ChainsPage = lazy(async () => ({ default: (await import('./graph/ChainsPage')).ChainsPage }));
const views = { Preview: BondPreview, workbench: { label: 'Workbench', View: DjinnWorkbench } };

export const feature: Feature = {
  kinds: {
    djinn: { icon: CycloneIcon, ...views },
    evolutions: { icon: UpgradeIcon, ...views, NewDialog: NewEvolutionDialog },
    'play-profiles': { icon: PersonIcon, ...views, NewDialog: NewProfileDialog },
  },
  pages: [{ id: 'chains', label: 'Chain graph', icon: AccountTreeIcon, section: 'Djinn', View: ChainsPage }],
  actions: [
    {
      label: 'New chain of three Djinn',
      forKind: 'djinn',
      run: () => openDialog(createElement(NewChainDialog)),
    },
  ],
};
