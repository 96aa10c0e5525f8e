import { builds } from '../../schemas/kinds/builds';
import { buildResult } from '../preview/build';
import { preview } from '../preview/reader';
import type { Entry } from '../project/entry';
import type { Project } from '../project/project';
import type { BuildResult, InactiveSynergy } from '../rules';

export interface SavedBuild {
  build: Entry;
  result: BuildResult;
}

/** Every saved build that can be computed. */
export function savedBuilds(project: Project): SavedBuild[] {
  return project.catalog.all(builds.name).flatMap((build) => {
    const outcome = preview(project, (reader) => buildResult(reader, build));
    return outcome.ok ? [{ build, result: outcome.value }] : [];
  });
}

/** The saved builds that have part of what a synergy takes, the nearest first. */
export function nearMisses(project: Project, synergyId: string): { build: Entry; miss: InactiveSynergy }[] {
  return savedBuilds(project)
    .flatMap(({ build, result }) => {
      const miss = result.inactive.find(({ id }) => id === synergyId);
      return miss && miss.slotIds.length > 0 ? [{ build, miss }] : [];
    })
    .toSorted((a, b) => a.miss.shortBy - b.miss.shortBy);
}
