import { currentWorkspace } from '../state/app-state';
import type { Action, Feature, KindViews, Page } from '../feature-api/feature';
import { mergeViews } from './merge-views';

/** A folder here joins the editor by exporting `feature` from its index. */
const features = Object.values(import.meta.glob<Feature>('./*/index.ts', { eager: true, import: 'feature' }));

export const pages: readonly Page[] = features.flatMap((feature) => feature.pages ?? []);
export const actions: readonly Action[] = features.flatMap((feature) => feature.actions ?? []);
const views = mergeViews(features);

/** A project's own kind has only the generic views, even under a built-in name. */
export function viewsOf(kind: string): KindViews {
  if (currentWorkspace().project.settings.registry.get(kind)?.own) return {};
  return views.get(kind) ?? {};
}
