import type { Feature } from '../../feature-api/feature';
import { showRecord } from './show-record';

export const feature: Feature = {
  actions: [{ label: 'Show the workbench', run: () => showRecord('workbench') }],
};
