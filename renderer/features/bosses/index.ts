import BoltIcon from '@mui/icons-material/BoltOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import MapIcon from '@mui/icons-material/MapOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import ShieldIcon from '@mui/icons-material/ShieldOutlined';
import { createElement, lazy } from 'react';
import { openDialog } from '../../state/app-state';
import { effectWidgets } from '../dungeons/parts/EffectTypeField';
import type { Feature } from '../../feature-api/feature';
import { AbilityPreview } from './abilities/AbilityText';
import { BossPreview } from './BossPreview';
import { partyWidgets } from './fight/party-widgets';
import { PartyPreview } from './fight/PartyPreview';
import { NodePreview } from './map/MapButton';
import { NewBossDialog } from './map/NewBossDialog';

const BossWorkbench = lazy(async () => ({ default: (await import('./BossWorkbench')).BossWorkbench }));
const MapPage = lazy(async () => ({ default: (await import('./map/MapPage')).MapPage }));

export const feature: Feature = {
  kinds: {
    'genus-loci': {
      icon: ShieldIcon,
      Preview: BossPreview,
      NewDialog: NewBossDialog,
      workbench: { label: 'Workbench', View: BossWorkbench },
    },
    abilities: { icon: BoltIcon, Preview: AbilityPreview, widgets: effectWidgets },
    parties: { icon: GroupsIcon, Preview: PartyPreview, widgets: partyWidgets },
    items: { icon: KeyIcon },
    'quest-nodes': { icon: PlaceIcon, Preview: NodePreview },
  },
  pages: [{ id: 'map', label: 'Region map', icon: MapIcon, section: 'World', View: MapPage }],
  actions: [
    {
      label: 'New boss with its key, drop and node',
      run: () => openDialog(createElement(NewBossDialog)),
    },
  ],
};
