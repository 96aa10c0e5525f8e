import { builds } from '../../schemas/kinds/builds';
import { synergies } from '../../schemas/kinds/synergies';
import type { Entry } from '../project/entry';
import type { BuildResult } from '../rules';
import { buildResult } from './build';
import { preview, type Reader } from './reader';

/** The builds that refer to a record, directly or through their schematic. */
function referringBuilds({ project: { catalog } }: Reader, entry: Entry): Entry[] {
  const users = new Set([entry]);
  for (const user of users) {
    if (user.kind.name === builds.name) continue;
    for (const use of catalog.usesOf(user.kind.name, user.id)) users.add(use.entry);
  }
  return catalog.all(builds.name).filter((build) => users.has(build));
}

/** A synergy takes part where it fires, and anything else where it is used. One broken build hides no other. */
export function buildsInvolving(reader: Reader, entry: Entry): { build: Entry; result: BuildResult }[] {
  const isSynergy = entry.kind.name === synergies.name;
  const candidates = isSynergy ? reader.project.catalog.all(builds.name) : referringBuilds(reader, entry);
  const results = candidates.flatMap((build) => {
    const outcome = preview(reader.project, (own) => buildResult(own, build));
    for (const problem of outcome.ok ? outcome.held : []) reader.held.add(problem);
    return outcome.ok ? [{ build, result: outcome.value }] : [];
  });
  // When nothing can be computed, the first build says why.
  if (candidates[0] && results.length === 0) buildResult(reader, candidates[0]);
  return results.filter(({ result }) => !isSynergy || result.active.some(({ id }) => id === entry.id));
}
