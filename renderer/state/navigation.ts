import type { Path } from '../../schemas/base/json-value';
import { project as settingsKind } from '../../schemas/settings/project';
import type { Source } from '../../shared/rules';
import type { Handle } from '../../shared/core/store/draft';
import type { Problem } from '../../shared/core/problems/problem';
import { isPhraseId } from '../../shared/tools/texts/phrases';
import { currentWorkspace, useApp, type Route } from './app-state';

/** No kind's name can start with a dash, so pages never clash with a project's own kinds. */
const PAGE = '-';
/** The page that a project opens on. */
export const OVERVIEW = 'overview';
/** Handles mean nothing after a reload or in another project, so history entries say whose they are. */
let visit = '';

export function addressOf(route: Route): string {
  const entry =
    route.type === 'records' && route.handle !== undefined
      ? currentWorkspace().project.catalog.get(route.handle)
      : undefined;
  const segments =
    route.type === 'page'
      ? [PAGE, route.page, route.argument]
      : [route.kind, route.kind === settingsKind.name ? undefined : (entry?.id ?? route.id)];
  // Half of a surrogate pair can be in an id, but not in an address.
  return `#/${segments
    .filter((segment) => segment !== undefined)
    .map((segment) => encodeURIComponent(segment.replace(/\p{Cs}/gu, '\ufffd')))
    .join('/')}`;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

function routeOfAddress(): Route {
  const { catalog, settings } = currentWorkspace().project;
  const [first = '', second, third] = location.hash.replace(/^#\/?/, '').split('/').map(decoded);
  if (first === '') return { type: 'page', page: OVERVIEW };
  if (first === PAGE) return { type: 'page', page: second ?? '', argument: third };
  const wanted = [first, ...settings.sources.map((source) => source.kind), ...settings.registry.keys()];
  const kind = wanted.find((name) => settings.registry.has(name)) ?? '';
  if (kind !== first || !second) return { type: 'records', kind, handle: catalog.handlesOf(kind)[0] };
  // The handle finds a record that has been renamed since, or that shares its id with another.
  const state = history.state as { visit?: string; handle?: Handle } | null;
  const remembered =
    state?.visit === visit && state.handle !== undefined ? catalog.get(state.handle) : undefined;
  return { type: 'records', kind, id: second, handle: (remembered ?? catalog.find(kind, second))?.handle };
}

function show(route: Route, how: 'pushState' | 'replaceState'): void {
  currentWorkspace().history.endGesture();
  history[how]({ visit, handle: route.type === 'records' ? route.handle : undefined }, '', addressOf(route));
  useApp.setState({ route, reveal: undefined, repairing: undefined });
}

export function followAddress(): void {
  if (useApp.getState().project) show(routeOfAddress(), 'replaceState');
}

export function startNavigating(): void {
  visit = crypto.randomUUID();
  followAddress();
}

/** Keeps the address true while the open record is renamed, and finds a record that has just appeared. */
export function syncAddress(): void {
  const { route } = useApp.getState();
  if (route.type !== 'records') return;
  const { catalog } = currentWorkspace().project;
  const isGone = route.handle === undefined || !catalog.get(route.handle);
  const arrival = isGone && route.id !== undefined ? catalog.find(route.kind, route.id) : undefined;
  if (arrival) show({ ...route, handle: arrival.handle }, 'replaceState');
  else if (!isGone && addressOf(route) !== location.hash)
    history.replaceState(history.state, '', addressOf(route));
}

export function go(route: Route): void {
  const { route: current } = useApp.getState();
  const handleOf = (each: Route): Handle | undefined => (each.type === 'records' ? each.handle : undefined);
  if (addressOf(route) !== location.hash || handleOf(route) !== handleOf(current)) show(route, 'pushState');
}

export function goToPage(page: string, argument?: string): void {
  go({ type: 'page', page, argument });
}

export function goToKind(kind: string): void {
  go({ type: 'records', kind, handle: currentWorkspace().project.catalog.handlesOf(kind)[0] });
}

export function goToRecord(handle: Handle, path?: Path, focus = true): void {
  const entry = currentWorkspace().project.catalog.get(handle);
  if (!entry) return;
  if (entry.kind.language !== undefined && entry.findings.length === 0)
    return isPhraseId(entry.id) ? goToPage('codex') : goToPage('desk', entry.kind.language);
  go({ type: 'records', kind: entry.kind.name, handle, id: entry.id });
  if (path) useApp.setState({ reveal: { handle, path, focus } });
}

/** Opens a record that was made complete, with the keyboard in whichever view is chosen. */
export function startEditing(handle: Handle, path: Path): void {
  goToRecord(handle);
  useApp.setState({ reveal: { handle, path, focus: true, orFirstBox: true } });
}

export function goToProblem({ handle, path, line, column }: Problem): void {
  goToRecord(handle);
  useApp.setState({ reveal: { handle, path, focus: true, position: { line, column } } });
}

export function goToSource({ kind, id, path }: Omit<Source, 'path'> & Partial<Source>): void {
  const entry = currentWorkspace().project.catalog.find(kind, id);
  if (entry) goToRecord(entry.handle, path);
}
