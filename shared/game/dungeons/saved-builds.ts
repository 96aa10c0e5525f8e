import { builds } from '../../../schemas/kinds/builds';
import { byTrigger } from './by-trigger';
import { readSynergies, savedBoard } from './read';
import { preview } from '../../core/project/reader';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { evaluateBuild, type BuildResult, type InactiveSynergy, type Synergy } from '../../rules';
import { synergiesIn } from '../../rules/build';
import type { Problem } from '../../core/problems/problem';

export interface SavedBuild {
  build: Entry;
  result: BuildResult;
}

const finishedSynergies = derived((project) =>
  preview(project, (reader) => ({ all: readSynergies(reader.lenient()), leftOut: [...reader.leftOut] })),
);

/** Why a synergy is missing from the figures on screen, or is there as it last stood. */
export function unfinishedSynergies(project: Project): { leftOut: Problem[]; held: Problem[] } {
  const read = finishedSynergies(project);
  return read.ok ? { leftOut: read.value.leftOut, held: read.held } : { leftOut: [], held: [] };
}

/** Every saved build that can be computed, under all finished synergies. */
export function savedBuilds(project: Project): SavedBuild[] {
  const synergies = finishedSynergies(project);
  if (!synergies.ok) return [];
  return project.catalog.all(builds.name).flatMap((build) => {
    const board = savedBoard(project, build);
    return board.ok
      ? { build, result: evaluateBuild({ ...board.value, synergies: synergies.value.all }) }
      : [];
  });
}

export interface NearMiss {
  build: Entry;
  miss: Pick<InactiveSynergy, 'clauses' | 'reason' | 'shortBy'>;
}

const missesOf = derived((project): ((synergy: Synergy) => NearMiss[]) => {
  const boards = project.catalog
    .all(builds.name)
    .map((build) => ({ build, board: savedBoard(project, build) }));
  return byTrigger((synergy) =>
    boards
      .flatMap(({ build, board }) => {
        const [miss] = board.ok ? synergiesIn({ ...board.value, synergies: [synergy] }).inactive : [];
        if (!miss || miss.slotIds.length === 0) return [];
        return { build, miss: { clauses: miss.clauses, reason: miss.reason, shortBy: miss.shortBy } };
      })
      .toSorted((a, b) => a.miss.shortBy - b.miss.shortBy),
  );
});

/** The saved builds that have part of what a synergy takes, the nearest first. */
export function nearMisses(project: Project, synergyId: string): readonly NearMiss[] {
  const synergies = finishedSynergies(project);
  const synergy = synergies.ok && synergies.value.all.find(({ id }) => id === synergyId);
  return synergy ? missesOf(project)(synergy) : [];
}
