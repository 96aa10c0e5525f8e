import type { Feature } from '../../feature-api/feature';
import { ItemSources } from './ItemSources';

export const feature: Feature = { kinds: { items: { Preview: ItemSources } } };
