import AutoAwesomeIcon from '@mui/icons-material/AutoAwesomeOutlined';
import BiotechIcon from '@mui/icons-material/BiotechOutlined';
import CastleIcon from '@mui/icons-material/CastleOutlined';
import GridViewIcon from '@mui/icons-material/GridViewOutlined';
import HubIcon from '@mui/icons-material/HubOutlined';
import PetsIcon from '@mui/icons-material/PetsOutlined';
import ScienceIcon from '@mui/icons-material/ScienceOutlined';
import { createElement } from 'react';
import { openDialog } from '../../state/app-state';
import type { Feature } from '../../feature-api/feature';
import { AffixPreview } from './affixes/AffixPreview';
import { affixWidgets } from './affixes/EffectFields';
import { effectWidgets } from './parts/EffectTypeField';
import { BuildPreview } from './figures/BuildFigures';
import { BuildLab } from './lab/BuildLab';
import { ScratchLab } from './lab/ScratchLab';
import { monsterWidgets } from './monsters/LootOdds';
import { MonsterPreview } from './monsters/MonsterPreview';
import { RosterMap } from './monsters/RosterMap';
import { NewBuildDialog, NewSchematicDialog } from './parts/new-dialogs';
import { SchematicEditor } from './schematics/SchematicEditor';
import { SchematicPreview } from './schematics/SchematicPreview';
import { NewSynergyDialog } from './synergies/Patterns';
import { SynergyEditor } from './synergies/SynergyEditor';
import { SynergyPreview } from './synergies/SynergyPreview';

export const feature: Feature = {
  kinds: {
    monsters: { icon: PetsIcon, Preview: MonsterPreview, widgets: monsterWidgets },
    synergies: {
      icon: HubIcon,
      Preview: SynergyPreview,
      widgets: effectWidgets,
      workbench: { label: 'Rule', View: SynergyEditor },
    },
    affixes: { icon: AutoAwesomeIcon, Preview: AffixPreview, widgets: affixWidgets },
    schematics: {
      icon: CastleIcon,
      Preview: SchematicPreview,
      NewDialog: NewSchematicDialog,
      workbench: { label: 'Board', View: SchematicEditor },
    },
    builds: {
      icon: ScienceIcon,
      Preview: BuildPreview,
      NewDialog: NewBuildDialog,
      workbench: { label: 'Lab', View: BuildLab },
    },
  },
  pages: [
    { id: 'lab', label: 'Scratch lab', icon: BiotechIcon, section: 'Dungeons', View: ScratchLab },
    { id: 'roster', label: 'Roster map', icon: GridViewIcon, section: 'Dungeons', View: RosterMap },
  ],
  actions: [
    {
      label: 'New synergy from a pattern…',
      forKind: 'synergies',
      run: () => openDialog(createElement(NewSynergyDialog)),
    },
  ],
};
