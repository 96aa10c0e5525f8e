import type { Theme } from '@mui/material';
import type { MapLink, RegionMap } from '../../../../shared/game/bosses/region-map';
import { MultiMap } from '../../../../shared/base/multi-map';
import type { Project } from '../../../../shared/core/project/project';
import type { GraphLink, GraphNode } from '../../../ui/graph/graph-parts';
import { worstOf } from '../../../ui/ProblemNote';
import { PlaceMarker, ROLES } from './PlaceMarker';

export const linkId = ({ type, from, to }: MapLink): string => `${type}-${from.handle}-${to.handle}`;

export const linkName = ({ type, from, to }: MapLink): string =>
  type === 'path' ? `Path from ${from.title} to ${to.title}` : `${to.title} opens after ${from.title}`;

export function drawMap(
  project: Project,
  map: RegionMap,
  { text, warning, error }: Theme['palette'],
): { nodes: GraphNode[]; links: GraphLink[] } {
  const here = new Set(map.places.map(({ entry }) => entry));
  const notes = new MultiMap<string, string>();
  const links: GraphLink[] = [];
  for (const link of map.links) {
    const { type, from, to } = link;
    if (!here.has(to)) notes.add(from.handle, `Leads off to ${to.title}`);
    else if (!here.has(from)) notes.add(to.handle, `Opens after ${from.title}`);
    else {
      const isCycle = project.problemsOf(to.handle).some(({ code }) => code === 'unlock-cycle');
      const look =
        type === 'path'
          ? { colour: text.secondary }
          : { colour: isCycle ? error.main : warning.main, dashed: true, bend: 22 };
      links.push({ id: linkId(link), from: from.handle, to: to.handle, name: linkName(link), ...look });
    }
  }
  const nodes = map.places.map((place): GraphNode => {
    const { entry, x, y, role } = place;
    const bossId = entry.value?.genusLociId;
    const boss = typeof bossId === 'string' ? [project.catalog.titleOf('genus-loci', bossId)] : [];
    const lines = [...boss, ...notes.get(entry.handle)];
    const { name, size } = ROLES[role];
    const content = (
      <PlaceMarker place={place} notes={lines} severity={worstOf(project.problemsOf(entry.handle))} />
    );
    return {
      id: entry.handle,
      x,
      y,
      width: size,
      height: size,
      skirt: 22 + 14 * lines.length,
      name: `${name}: ${entry.title}`,
      content,
    };
  });
  return { nodes, links };
}
