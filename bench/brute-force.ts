import type { Highs } from 'highs';
import { TimeBudget } from '../shared/game/dungeons/solver/budget';
import { evaluateLineup, type Dungeons, type Lineup } from '../shared/game/dungeons/solver/dungeons';
import { Explorer } from '../shared/game/dungeons/balance/reach';
import { solve, type SolveOptions } from '../shared/game/dungeons/balance/solve';
import { sum, type BuildResult, type Schematic } from '../shared/rules';
import { crowdedProject } from './crowded';

/**
 * Every legal build by the engine alone, in one order for each monster that can stand first. That is enough
 * where only the first slot is pinned and weights add exactly.
 */
function legalBuilds(dungeons: Dungeons, schematic: Schematic): BuildResult[] {
  let lineups: Lineup[] = [[]];
  for (const _ of schematic.slots)
    lineups = lineups.flatMap((lineup) => dungeons.monsters.map((each) => [...lineup, each]));
  const builds = new Map<string, BuildResult>();
  for (const lineup of lineups) {
    const ids = lineup.map(({ id }) => id);
    const key = [ids[0], ...ids.toSorted()].join();
    if (!builds.has(key) && evaluateLineup({ ...dungeons, synergies: [] }, schematic, lineup).legal)
      builds.set(key, evaluateLineup(dungeons, schematic, lineup));
  }
  return [...builds.values()];
}

function bestTotal(dungeons: Dungeons, builds: BuildResult[], ask: SolveOptions): number | undefined {
  const { tiers, effectType, pinned, banned = [], required = [], unlike = [] } = ask;
  const counted = dungeons.synergies.filter(({ tier }) => !tiers || tiers.some((each) => each === tier));
  const ids = new Set(counted.map(({ id }) => id));
  const totals = builds.flatMap(({ placed, active }) => {
    const counting = active.filter(({ id }) => ids.has(id));
    const isAllowed =
      placed.every(({ slot, monster: { id } }) =>
        pinned?.[slot.id] ? pinned[slot.id] === id : !banned.includes(id),
      ) &&
      required.every((wanted) => active.some(({ id }) => id === wanted)) &&
      !unlike.some((set) => set.join() === counting.map(({ id }) => id).join());
    const effects = counting
      .flatMap((each) => each.effects)
      .filter(({ type }) => type === (effectType ?? type));
    return isAllowed ? sum(effects.map(({ amount }) => amount)) : [];
  });
  return totals.length > 0 ? Math.max(...totals) : undefined;
}

export interface Comparison {
  solves: number;
  reaches: number;
  /** Each answer that is wrong or unproved. */
  faults: string[];
}

/** Holds the solver to brute force on one crowded project: its asks, a runner-up, reach, and whether it can be filled. */
export function compareWithBruteForce(highs: Highs, seed: number): Comparison {
  const { dungeons, asks } = crowdedProject(seed);
  const [schematic] = dungeons.schematics as [Schematic];
  const builds = legalBuilds(dungeons, schematic);
  const faults: string[] = [];
  const fault = (what: string): void => void faults.push(`Seed ${seed}: ${what}.`);

  const check = (ask: SolveOptions): string[] => {
    const { build, proved } = solve(highs, dungeons, schematic, { ...ask, seconds: Infinity, ties: 'any' });
    const [found, best] = [build?.raw.value, bestTotal(dungeons, builds, ask)];
    if (!proved || (found !== best && !(Math.abs(Number(found) - Number(best)) < 1e-9)))
      fault(
        `${JSON.stringify(ask)} gives ${found ?? 'none'}, ${proved ? 'proved' : 'unproved'}, for ${best ?? 'none'}`,
      );
    return build?.active ?? [];
  };
  check({ unlike: asks.map(check).slice(0, 1) });

  const explorer = new Explorer(highs, dungeons);
  if (explorer.unfillable.length > 0 !== (builds.length === 0)) fault('wrong on whether it can be filled');
  const fired = new Set(builds.flatMap(({ active }) => active.map(({ id }) => id)));
  // A single clause is all but settled before HiGHS is asked.
  const compound = dungeons.synergies.filter(({ trigger }) => trigger.length > 1);
  for (const synergy of compound) {
    const { state } = explorer.reach(synergy, new TimeBudget(Infinity));
    if (state !== (fired.has(synergy.id) ? 'reachable' : 'unreachable'))
      fault(`${synergy.id} is called ${state}`);
  }
  return { solves: asks.length + 1, reaches: compound.length, faults };
}
