import HomeIcon from '@mui/icons-material/HomeOutlined';
import type { Feature } from '../../feature-api/feature';
import { OVERVIEW } from '../../state/navigation';
import { Overview } from './Overview';

export const feature: Feature = {
  pages: [{ id: OVERVIEW, label: 'Overview', icon: HomeIcon, section: '', View: Overview }],
};
