import { monsters } from '../../../schemas/kinds/monsters';
import { axisVocabularies } from '../../../schemas/base/vocabularies';
import { memoizeWeak } from '../../base/memoize-weak';
import { derived } from '../../core/project/derived';
import { validFields } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { AXES, type Axis, type Monster } from '../../rules';

/** A monster as far as triggers care. */
export type Profile = Record<Axis, string>;

export const profileKey = memoizeWeak((monster: Profile): string =>
  JSON.stringify(AXES.map((axis) => monster[axis])),
);

/** The monsters that can be placed: those with no error in what the engine reads, each id once. */
export const rosterOf = derived(({ catalog }): readonly Monster[] => {
  const roster = new Map<string, Monster>();
  for (const entry of catalog.all(monsters.name)) {
    const monster = validFields(entry, monsters, ...AXES, 'basePower', 'tags');
    if (monster && !roster.has(monster.id)) roster.set(monster.id, monster);
  }
  return [...roster.values()];
});

/** A closed vocabulary's values, or else those that monsters have. */
export function valuesOn({ settings }: Project, roster: readonly Profile[], axis: Axis): string[] {
  const closed = settings.vocabulary.get(axisVocabularies[axis]);
  if (closed) return [...closed.values()];
  return [...new Set(roster.map((monster) => monster[axis]))].filter((value) => value !== '').toSorted();
}

export interface RosterGrid {
  elements: string[];
  rows: { type: string; cells: { element: string; monsters: Monster[] }[] }[];
  gaps: number;
}

/** Types against elements, for one biome or all of them. */
export function rosterMap(project: Project, biome?: string): RosterGrid {
  const roster = rosterOf(project);
  const shown = roster.filter((monster) => biome === undefined || monster.biome === biome);
  const elements = valuesOn(project, roster, 'element');
  const rows = valuesOn(project, roster, 'type').map((type) => {
    const kin = shown.filter((monster) => monster.type === type);
    const cells = elements.map((element) => ({
      element,
      monsters: kin.filter((monster) => monster.element === element),
    }));
    return { type, cells };
  });
  const gaps = rows.flatMap(({ cells }) => cells).filter((cell) => cell.monsters.length === 0).length;
  return { elements, rows, gaps };
}
