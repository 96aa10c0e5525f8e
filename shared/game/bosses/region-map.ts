import { questNodes } from '../../../schemas/kinds/quest-nodes';
import { termKey } from '../../../schemas/base/vocabularies';
import { listAt, textAt, textsAt } from '../../base/json/loose';
import { append } from '../../core/editing/quick-fix';
import { validFields, type Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import type { Transaction } from '../../core/store/transaction';

export interface MapPlace {
  entry: Entry;
  x: number;
  y: number;
  role: 'genusLoci' | 'boss' | 'plain';
}

/** A path is an item of `from`'s connections. An unlock is `to` waiting for `from` to be cleared. */
export interface MapLink {
  type: 'path' | 'unlock';
  from: Entry;
  to: Entry;
}

export interface RegionMap {
  places: MapPlace[];
  /** Includes the links that lead to other regions. */
  links: MapLink[];
  /** Nodes of the region whose position cannot be read. */
  unplaced: Entry[];
}

const regionOf = (project: Project, entry: Entry): string | undefined =>
  textAt(project.latestValue(entry), 'region');

const sameRegion = (a: string, b: string): boolean => termKey('regions', a) === termKey('regions', b);

/** The listed regions and those that nodes are in, each in its first spelling. */
export function regionsOf(project: Project): string[] {
  const regions = new Map(project.settings.vocabulary.get('regions'));
  for (const entry of project.catalog.all(questNodes.name)) {
    const region = regionOf(project, entry);
    if (region && !regions.has(termKey('regions', region))) regions.set(termKey('regions', region), region);
  }
  return [...regions.values()];
}

function linksOf({ catalog }: Project, entry: Entry): MapLink[] {
  const nodesIn = (ids: string[]): Entry[] =>
    [...new Set(ids)].flatMap((id) => catalog.find(questNodes.name, id) ?? []);
  const opener = textAt(entry.value, 'unlockCondition', 'nodeCleared');
  return [
    ...nodesIn(textsAt(entry.value, 'connections')).map((to): MapLink => ({ type: 'path', from: entry, to })),
    ...nodesIn(opener ? [opener] : []).map((from): MapLink => ({ type: 'unlock', from, to: entry })),
  ];
}

export function regionMap(project: Project, region: string): RegionMap {
  const map: RegionMap = { places: [], links: [], unplaced: [] };
  for (const entry of project.catalog.all(questNodes.name)) {
    const own = regionOf(project, entry);
    if (own === undefined || !sameRegion(own, region)) continue;
    const spot =
      validFields(entry, questNodes, 'x', 'y') ??
      validFields(project.lastGood(entry.handle), questNodes, 'x', 'y');
    if (!spot) {
      map.unplaced.push(entry);
      continue;
    }
    const { type, genusLociId } = entry.value ?? {};
    const role =
      genusLociId !== undefined || type === 'genusLoci' ? 'genusLoci' : type === 'boss' ? 'boss' : 'plain';
    map.places.push({ entry, x: spot.x, y: spot.y, role });
    map.links.push(...linksOf(project, entry));
  }
  return map;
}

const SPACING = 140;

/** The first spot to the right of a place, or of the last one, that is clear of all the others. */
export function freeSpot(places: readonly MapPlace[], near = places.at(-1)): { x: number; y: number } {
  if (!near) return { x: 100, y: 100 };
  const isTaken = (x: number): boolean =>
    places.some((place) => Math.abs(place.x - x) < SPACING && Math.abs(place.y - near.y) < SPACING / 2);
  let steps = 1;
  // Each place can be in the way of two steps at most, unless the numbers are too large to step through.
  while (steps <= 2 * places.length && isTaken(near.x + steps * SPACING)) steps++;
  return { x: near.x + steps * SPACING, y: near.y };
}

/** Leaves a coordinate alone unless it moved by a whole unit, so that a drag along one axis changes one line. */
export function movePlace(transaction: Transaction, place: MapPlace, to: { x: number; y: number }): void {
  for (const axis of ['x', 'y'] as const)
    if (Math.abs(to[axis] - place[axis]) >= 0.5)
      transaction.set(place.entry.handle, [axis], Math.round(to[axis]));
}

/** A node has one unlock condition, so a new one replaces the old. */
export function addLink(transaction: Transaction, { type, from, to }: MapLink): void {
  if (type === 'unlock') return transaction.set(to.handle, ['unlockCondition', 'nodeCleared'], from.id);
  if (!listAt(from.value, 'connections').includes(to.id)) append(transaction, from, ['connections'], to.id);
}

export function removeLink(transaction: Transaction, { type, from, to }: MapLink): void {
  if (type === 'unlock') return transaction.set(to.handle, ['unlockCondition'], undefined);
  const connections = listAt(from.value, 'connections');
  for (let at = connections.length - 1; at >= 0; at--)
    if (connections[at] === to.id) transaction.set(from.handle, ['connections', at], undefined);
}
