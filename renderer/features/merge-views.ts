import type { Feature, KindViews } from '../feature-api/feature';

/** Each kind's views from all features. Their widgets add up; of any other part, the later one stands. */
export function mergeViews(features: readonly Feature[]): ReadonlyMap<string, KindViews> {
  const merged = new Map<string, KindViews>();
  for (const [kind, views] of features.flatMap(({ kinds = {} }) => Object.entries(kinds))) {
    const earlier = merged.get(kind);
    merged.set(kind, { ...earlier, ...views, widgets: { ...earlier?.widgets, ...views.widgets } });
  }
  return merged;
}
