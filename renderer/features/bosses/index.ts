import BoltIcon from '@mui/icons-material/BoltOutlined';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import PlaceIcon from '@mui/icons-material/PlaceOutlined';
import ShieldIcon from '@mui/icons-material/ShieldOutlined';
import type { Feature } from '../feature';
import { BossPreview } from './BossPreview';

export const feature: Feature = {
  kinds: {
    'genus-loci': { icon: ShieldIcon, Preview: BossPreview },
    abilities: { icon: BoltIcon },
    items: { icon: KeyIcon },
    'quest-nodes': { icon: PlaceIcon },
  },
};
