/** The last few screens that were open in each project, kept by the browser or the window between runs. */
import { z } from '../../schemas/base/zod';
import { parseJson } from '../../shared/base/json/parse';
import { useApp } from './app-state';

const MOST = 6;

const place = z.union([
  z.object({ type: z.literal('page'), page: z.string(), argument: z.string().optional(), label: z.string() }),
  z.object({ type: z.literal('records'), kind: z.string(), id: z.string() }),
]);

export type Place = z.infer<typeof place>;

const keyNow = (): string => `places ${useApp.getState().project?.root}`;

/** The latest comes first. */
export function recentPlaces(): Place[] {
  return z.array(place).safeParse(parseJson(localStorage.getItem(keyNow()) ?? '[]').value).data ?? [];
}

export function notePlace(latest: Place): void {
  const others = recentPlaces().filter((each) => JSON.stringify(each) !== JSON.stringify(latest));
  localStorage.setItem(keyNow(), JSON.stringify([latest, ...others].slice(0, MOST)));
}
