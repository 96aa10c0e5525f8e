import { builds } from '../../../schemas/kinds/builds';
import { synergies } from '../../../schemas/kinds/synergies';
import { memoizeWeak } from '../../base/memoize-weak';
import { derived } from '../../core/project/derived';
import type { Entry } from '../../core/project/entry';
import {
  AXES,
  byCodeUnit,
  effectsOf,
  weightOf,
  type ActiveSynergy,
  type BuildResult,
  type Synergy,
} from '../../rules';
import { figuresFrom, synergiesIn } from '../../rules/build';
import { byTrigger } from './by-trigger';
import { readBuildInput, readBuildPlan, readSynergies, savedBoard } from './read';
import type { Reader } from '../../core/project/reader';

/** The builds that refer to a record, directly or through their schematic. */
function referringBuilds({ project: { catalog } }: Reader, entry: Entry): Entry[] {
  const users = new Set([entry]);
  for (const user of users) {
    if (user.kind.name === builds.name) continue;
    for (const use of catalog.usesOf(user.kind.name, user.id)) users.add(use.entry);
  }
  return catalog.all(builds.name).filter((build) => users.has(build));
}

type Figures = Omit<BuildResult, 'inactive'>;

/** The parts of a saved build that synergies depend on, as text. While it stays equal, `activeIn` keeps its answers. */
const triggerView = derived((project, build: Entry): string => {
  const board = savedBoard(project, build);
  if (!board.ok) return '';
  const { schematic, placements, rules } = board.value;
  const effects = effectsOf(schematic.affixes);
  const seen = Array.from(placements, ([slotId, each]) => [
    slotId,
    weightOf(each, effects),
    ...AXES.map((axis) => each[axis]),
  ]);
  return JSON.stringify([seen, effects, schematic.slots.length, rules.neutralElements]);
});

/** Tries a synergy in a saved build. Each is tried once, until what it sees there has changed. */
const activeIn = derived((project, build: Entry) => {
  triggerView(project, build);
  const active = memoizeWeak((synergy: Synergy): ActiveSynergy[] => {
    const board = savedBoard(project, build);
    return board.ok ? synergiesIn({ ...board.value, synergies: [synergy] }).active : [];
  });
  return { active, fires: byTrigger((synergy) => active(synergy).length > 0) };
});

/** A synergy takes part where it fires, and anything else where it is used. One broken build hides no other. */
export function buildsInvolving(reader: Reader, entry: Entry): { build: Entry; result: Figures }[] {
  const isSynergy = entry.kind.name === synergies.name;
  const candidates = isSynergy ? reader.project.catalog.all(builds.name) : referringBuilds(reader, entry);
  if (candidates.length === 0) return [];
  const all = readSynergies(reader);
  const inputs = candidates.flatMap((build) => {
    const outcome = savedBoard(reader.project, build);
    for (const problem of outcome.ok ? outcome.held : []) reader.held.add(problem);
    return outcome.ok ? [{ build, input: { ...outcome.value, synergies: all } }] : [];
  });
  // When nothing can be computed, the first build says why.
  if (candidates[0] && inputs.length === 0) readBuildInput(reader, readBuildPlan(reader, candidates[0]), all);
  const itself = all.filter(({ id }) => id === entry.id);
  return inputs
    .filter(({ build }) => !isSynergy || itself.some(activeIn(reader.project, build).fires))
    .map(({ build, input }) => {
      let result: Figures | undefined;
      // A record may be in hundreds of builds, of which only the first few are shown.
      return {
        build,
        get result() {
          return (result ??= figuresFrom(input, {
            ...synergiesIn({ ...input, synergies: [] }),
            active: all
              .flatMap(activeIn(reader.project, build).active)
              .sort((a, b) => byCodeUnit(a.id, b.id)),
          }));
        },
      };
    });
}
