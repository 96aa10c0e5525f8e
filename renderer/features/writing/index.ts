import EditNoteIcon from '@mui/icons-material/EditNoteOutlined';
import MenuBookIcon from '@mui/icons-material/MenuBookOutlined';
import RouteIcon from '@mui/icons-material/RouteOutlined';
import SpellcheckIcon from '@mui/icons-material/SpellcheckOutlined';
import type { Feature } from '../../feature-api/feature';
import { BreadcrumbBoard } from './BreadcrumbBoard';
import { Codex } from './Codex';
import { Desk } from './Desk';
import { Spelling } from './Spelling';

export const feature: Feature = {
  pages: [
    { id: 'desk', label: "Writer's desk", icon: EditNoteIcon, section: 'Writing', View: Desk },
    { id: 'breadcrumbs', label: 'Breadcrumbs', icon: RouteIcon, section: 'Writing', View: BreadcrumbBoard },
    { id: 'spelling', label: 'Spelling', icon: SpellcheckIcon, section: 'Writing', View: Spelling },
    { id: 'codex', label: 'Codex', icon: MenuBookIcon, section: 'Writing', View: Codex },
  ],
};
