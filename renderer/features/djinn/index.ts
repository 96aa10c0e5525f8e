import CycloneIcon from '@mui/icons-material/CycloneOutlined';
import PersonIcon from '@mui/icons-material/PersonOutlined';
import UpgradeIcon from '@mui/icons-material/UpgradeOutlined';
import type { Feature } from '../feature';
import { BondPreview } from './BondPreview';

export const feature: Feature = {
  kinds: {
    djinn: { icon: CycloneIcon, Preview: BondPreview },
    evolutions: { icon: UpgradeIcon, Preview: BondPreview },
    'play-profiles': { icon: PersonIcon, Preview: BondPreview },
  },
};
