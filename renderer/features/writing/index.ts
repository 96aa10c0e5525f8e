import EditNoteIcon from '@mui/icons-material/EditNoteOutlined';
import MenuBookIcon from '@mui/icons-material/MenuBookOutlined';
import RouteIcon from '@mui/icons-material/RouteOutlined';
import { lazy } from 'react';
import type { Feature } from '../feature';

const Desk = lazy(async () => ({ default: (await import('./Desk')).Desk }));
const BreadcrumbBoard = lazy(async () => ({ default: (await import('./BreadcrumbBoard')).BreadcrumbBoard }));
const Codex = lazy(async () => ({ default: (await import('./Codex')).Codex }));

export const feature: Feature = {
  pages: [
    { id: 'desk', label: "Writer's desk", icon: EditNoteIcon, section: 'Writing', View: Desk },
    { id: 'breadcrumbs', label: 'Breadcrumbs', icon: RouteIcon, section: 'Writing', View: BreadcrumbBoard },
    { id: 'codex', label: 'Codex', icon: MenuBookIcon, section: 'Writing', View: Codex },
  ],
};
