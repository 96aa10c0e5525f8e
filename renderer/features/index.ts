import { own } from '../../schemas/json-value';

import type { Action, Feature, KindViews, Page } from './feature';

/** A folder here joins the editor by exporting `feature` from its index. */
const features = Object.values(import.meta.glob<Feature>('./*/index.ts', { eager: true, import: 'feature' }));

export const pages: readonly Page[] = features.flatMap((feature) => feature.pages ?? []);
export const actions: readonly Action[] = features.flatMap((feature) => feature.actions ?? []);

export function viewsOf(kind: string): KindViews {
  return Object.assign({}, ...features.map((feature) => own(feature.kinds, kind))) as KindViews;
}
