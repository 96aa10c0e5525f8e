import AutoAwesomeIcon from '@mui/icons-material/AutoAwesomeOutlined';
import CastleIcon from '@mui/icons-material/CastleOutlined';
import HubIcon from '@mui/icons-material/HubOutlined';
import PetsIcon from '@mui/icons-material/PetsOutlined';
import ScienceIcon from '@mui/icons-material/ScienceOutlined';
import type { Feature } from '../feature';
import { BuildPreview } from './BuildPreview';
import { RelatedBuilds } from './RelatedBuilds';

export const feature: Feature = {
  kinds: {
    monsters: { icon: PetsIcon, Preview: RelatedBuilds },
    synergies: { icon: HubIcon, Preview: RelatedBuilds },
    affixes: { icon: AutoAwesomeIcon, Preview: RelatedBuilds },
    schematics: { icon: CastleIcon, Preview: RelatedBuilds },
    builds: { icon: ScienceIcon, Preview: BuildPreview },
  },
};
