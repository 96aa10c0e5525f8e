import { builds } from '../../schemas/kinds/builds';
import { synergies } from '../../schemas/kinds/synergies';
import type { Entry } from '../project/entry';
import {
  AXES,
  effectsOf,
  evaluateBuild,
  weightOf,
  type BuildInput,
  type BuildResult,
  type Synergy,
} from '../rules';
import { synergiesIn } from '../rules/build';
import { readBuildInput, readBuildPlan, readSynergies } from './build';
import type { Reader } from './reader';
import { savedBoard } from './saved-board';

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

const verdicts = new WeakMap<Entry, { board: string; fires: WeakMap<Synergy, boolean> }>();

/** Most keystrokes change neither a synergy nor what a trigger can see of a board, and then nothing is tried again. */
function firing(build: Entry, { schematic, placements, synergies: all, rules }: BuildInput): Synergy[] {
  const effects = effectsOf(schematic.affixes);
  const seen = Array.from(placements.values(), (each) => [
    weightOf(each, effects),
    ...AXES.map((axis) => each[axis]),
  ]);
  const board = JSON.stringify([seen, schematic.slots.length, rules.neutralElements]);
  let known = verdicts.get(build);
  if (known?.board !== board) verdicts.set(build, (known = { board, fires: new WeakMap() }));
  const { fires } = known;
  const untried = all.filter((synergy) => !fires.has(synergy));
  if (untried.length > 0) {
    const { active } = synergiesIn({ schematic, placements, synergies: untried, rules });
    for (const synergy of untried)
      fires.set(
        synergy,
        active.some(({ id }) => id === synergy.id),
      );
  }
  return all.filter((synergy) => fires.get(synergy));
}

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
    .filter(({ build, input }) => !isSynergy || firing(build, { ...input, synergies: itself }).length > 0)
    .map(({ build, input }) => {
      let result: Figures | undefined;
      // A record may be in hundreds of builds, of which only the first few are shown.
      return {
        build,
        get result() {
          return (result ??= evaluateBuild({ ...input, synergies: firing(build, input) }));
        },
      };
    });
}
