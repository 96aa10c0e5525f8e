import { builds } from '../../../schemas/kinds/builds';
import { readSynergies, savedBoard } from './read';
import { preview } from '../../core/project/reader';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { evaluateBuild, type BuildInput, type BuildResult, type InactiveSynergy } from '../../rules';
import { synergiesIn } from '../../rules/build';
import type { Problem } from '../../core/problems/problem';

export interface SavedBuild {
  build: Entry;
  result: BuildResult;
}

/** Why a synergy is missing from the figures on screen, or is there as it last stood. */
export function unfinishedSynergies(project: Project): { leftOut: Problem[]; held: Problem[] } {
  const read = preview(project, (reader) => {
    readSynergies(reader.lenient());
    return [...reader.leftOut];
  });
  return read.ok ? { leftOut: read.value, held: read.held } : { leftOut: [], held: [] };
}

/** Every saved build that can be computed, under all finished synergies or under one alone. */
function savedInputs(project: Project, synergyId?: string): { build: Entry; input: BuildInput }[] {
  const synergies = preview(project, (reader) => readSynergies(reader.lenient()));
  if (!synergies.ok) return [];
  const asked = synergies.value.filter(({ id }) => id === (synergyId ?? id));
  return project.catalog.all(builds.name).flatMap((build) => {
    const board = savedBoard(project, build);
    return board.ok ? [{ build, input: { ...board.value, synergies: asked } }] : [];
  });
}

export function savedBuilds(project: Project): SavedBuild[] {
  return savedInputs(project).map(({ build, input }) => ({ build, result: evaluateBuild(input) }));
}

/** The saved builds that have part of what a synergy takes, the nearest first. */
export function nearMisses(project: Project, synergyId: string): { build: Entry; miss: InactiveSynergy }[] {
  return savedInputs(project, synergyId)
    .flatMap(({ build, input }) => {
      const [miss] = synergiesIn(input).inactive;
      return miss && miss.slotIds.length > 0 ? [{ build, miss }] : [];
    })
    .toSorted((a, b) => a.miss.shortBy - b.miss.shortBy);
}
