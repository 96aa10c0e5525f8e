import type { Highs } from 'highs';
import type { Guidelines, Range } from '../../../../schemas/settings/guidelines';
import { getOwn } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { schematics } from '../../../../schemas/kinds/schematics';
import type { Reader } from '../../../core/project/reader';
import { byCodeUnit, type Affix, type Schematic, type Tier } from '../../../rules';
import { inRange } from '../../../base/range';
import { TimeBudget } from '../solver/budget';
import { evaluateLineup, readAffix, readDungeons, type Dungeons } from '../solver/dungeons';
import { feedersIn, idleAmplifiers, idleMonsters, type Idle } from './idle';
import { seeded } from '../solver/random';
import { Explorer, type BalanceNote, type Reach } from './reach';
import { solve, type Solution, type SolvedBuild } from './solve';
import type { SolverBoard } from '../solver/board';
import { randomLineups, spreadOf, type TotalSpread } from './spread';

/** What each sort of player is taken to know. */
export const PLAYERS = [
  { band: 'casual', tiers: ['basic'] },
  { band: 'engaged', tiers: ['basic', 'intermediate'] },
  { band: 'optimiser', tiers: ['basic', 'intermediate', 'hidden'] },
] as const satisfies readonly { band: string; tiers: readonly Tier[] }[];

export const reportDefaults = { seconds: 30, seed: 1, samples: 200 };
const TOP = 5;

export interface ReportInput extends Readonly<typeof reportDefaults> {
  dungeons: Dungeons;
  affixes: readonly Affix[];
  bands: Guidelines['playerBands'];
  /** The schematics' titles by id, for progress messages. */
  titles?: Readonly<Record<string, string>>;
}

export interface Best extends Solution {
  band: (typeof PLAYERS)[number]['band'];
  tiers: readonly Tier[];
  range: Range;
  /** Where the effective total stands against the band. */
  standing: 'below' | 'within' | 'above';
}

/** The best builds with different sets of synergies, best first. */
export interface Top {
  builds: SolvedBuild[];
  proved: boolean;
  /** Synergies that fire in every one of them. */
  inAll: string[];
}

export interface SchematicBalance {
  id: string;
  best: Best[];
  /** How the effective totals of random builds are spread. */
  random: TotalSpread;
  /** Absent until there has been time for it. */
  top?: Top;
}

export interface BalanceReport {
  synergies: Reach[];
  unfillable: BalanceNote[];
  idleAmplifiers: Idle;
  idleMonsters: Idle;
  schematics: SchematicBalance[];
  /** Schematics that can be filled, and that there was no time to start on. */
  unsolved: string[];
  /** The random builds that each schematic gets, if there is time. */
  samples: number;
}

export interface ReportProgress {
  done: number;
  of: number;
  doing: string;
  soFar?: BalanceReport;
}

/** Whether more time would add nothing. */
export function isComplete({
  idleAmplifiers: amplifiers,
  idleMonsters: monsters,
  unsolved,
  schematics: solved,
  samples,
}: BalanceReport): boolean {
  const open = amplifiers.undecided.length + monsters.undecided.length + unsolved.length;
  return (
    open === 0 &&
    solved.every(
      ({ best, top, random }) =>
        random.count === samples && top?.proved && best.every(({ proved }) => proved),
    )
  );
}

export function readReportInput(reader: Reader, options = reportDefaults): ReportInput {
  const { catalog, settings } = reader.project;
  const amplifiers = catalog
    .all(affixes.name)
    .filter((entry) => reader.read(entry, affixes, ['effect.type']).effect.type === 'amplify');
  return {
    ...options,
    dungeons: readDungeons(reader, { needsTiers: true }),
    affixes: amplifiers.map(({ id }) => readAffix(reader, id)),
    bands: settings.guidelines.playerBands,
    titles: Object.fromEntries(catalog.all(schematics.name).map(({ id, title }) => [id, title])),
  };
}

function bestTotals(
  highs: Highs,
  { dungeons, bands }: ReportInput,
  schematic: Schematic,
  budget: TimeBudget,
): Best[] {
  return PLAYERS.map(({ band, tiers }, at): Best => {
    const seconds = budget.shareOf(PLAYERS.length - at);
    const solution = solve(highs, dungeons, schematic, { tiers, seconds, ties: 'any' });
    const [total, range] = [solution.build?.effective.value ?? 0, bands[band]];
    const standing = inRange(total, range) ? 'within' : total < range.min ? 'below' : 'above';
    return { ...solution, band, tiers, range, standing };
  });
}

function topBuilds(
  highs: Highs,
  dungeons: Dungeons,
  schematic: Schematic,
  best: Solution,
  budget: TimeBudget,
): Top {
  const builds: SolvedBuild[] = [];
  let next = best;
  let { proved } = best;
  while (next.build && builds.push(next.build) < TOP) {
    const unlike = builds.map(({ active }) => active);
    const seconds = budget.shareOf(TOP - builds.length);
    next = solve(highs, dungeons, schematic, { unlike, seconds, ties: 'any' });
    proved &&= next.proved;
  }
  builds.sort((a, b) => b.raw.value - a.raw.value);
  const inAll = builds[0]?.active.filter((id) => builds.every(({ active }) => active.includes(id))) ?? [];
  return { builds, proved, inAll };
}

/**
 * Reach is what pipelines act on, so it is settled in full; the time limit is for the rest. The parts come
 * cheapest first, and each step carries the report so far.
 */
export function balanceReport(
  highs: Highs,
  input: ReportInput,
  onStep?: (step: ReportProgress) => void,
): BalanceReport {
  const { dungeons, seconds, seed, samples, titles } = input;
  const explorer = new Explorer(highs, dungeons);
  const { boards } = explorer;
  const of = 2 + 2 * boards.length;
  onStep?.({ done: 0, of, doing: 'Finding a build for each synergy' });
  const synergies = dungeons.synergies.map((synergy) => explorer.reach(synergy, new TimeBudget(Infinity)));
  const alive = dungeons.synergies.filter((_, at) => synergies[at]?.state !== 'unreachable');

  onStep?.({ done: 1, of, doing: 'Trying random builds, amplifiers and monsters' });
  const budget = new TimeBudget(seconds);
  const sampling = new TimeBudget(seconds / 4);
  const fed = new Set<string>();
  const sample = (board: SolverBoard, share: TimeBudget): TotalSpread => {
    const totals: number[] = [];
    for (const lineup of randomLineups(board, seeded(seed), samples)) {
      const result = evaluateLineup({ ...dungeons, synergies: alive }, board.schematic, lineup);
      for (const id of feedersIn(result)) fed.add(id);
      totals.push(result.effective.value);
      if (share.left === 0) break;
    }
    return spreadOf(totals);
  };
  // These come first because they show most monsters to feed a synergy, with no search.
  const spreads = boards.map((board, at) =>
    sampling.left === 0 ? undefined : sample(board, new TimeBudget(sampling.shareOf(boards.length - at))),
  );
  const report: BalanceReport = {
    synergies,
    unfillable: explorer.unfillable.toSorted((a, b) => byCodeUnit(a.id, b.id)),
    idleAmplifiers: idleAmplifiers(explorer, input.affixes, alive, new TimeBudget(budget.left / 4)),
    idleMonsters: idleMonsters(explorer, alive, fed, new TimeBudget(budget.left / 4)),
    schematics: [],
    unsolved: boards.map(({ schematic }) => schematic.id),
    samples,
  };
  const step = (done: number, doing: string, { id }: Schematic): TimeBudget => {
    onStep?.({ done, of, doing: `${doing} ${getOwn(titles, id) ?? id}`, soFar: report });
    return new TimeBudget(budget.shareOf(of - done));
  };
  for (const [at, board] of boards.entries()) {
    if (budget.left === 0) break;
    const { schematic } = board;
    const share = step(2 + at, 'Solving', schematic);
    const random = spreads[at] ?? sample(board, new TimeBudget(share.left / 4));
    report.schematics.push({ id: schematic.id, best: bestTotals(highs, input, schematic, share), random });
    report.unsolved.shift();
  }
  for (const [at, { schematic }] of boards.entries()) {
    if (budget.left === 0) break;
    const share = step(2 + boards.length + at, 'Finding the runners-up of', schematic);
    const balance = report.schematics[at];
    const best = balance?.best.at(-1);
    if (balance && best) balance.top = topBuilds(highs, dungeons, schematic, best, share);
  }
  return report;
}
