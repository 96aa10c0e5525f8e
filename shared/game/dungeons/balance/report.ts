import type { Highs } from 'highs';
import type { Guidelines, Range } from '../../../../schemas/settings/guidelines';
import { getOwn } from '../../../../schemas/base/json-value';
import { affixes } from '../../../../schemas/kinds/affixes';
import { schematics } from '../../../../schemas/kinds/schematics';
import type { Reader } from '../../../core/project/reader';
import { byCodeUnit, type Affix, type Schematic, type Tier } from '../../../rules';
import { inRange } from '../../../base/range';
import { TimeBudget } from '../solver/budget';
import { Answers, type KeptAnswers } from '../solver/answers';
import { readAffix, readDungeons, type Dungeons } from '../solver/dungeons';
import { idleAmplifiers, idleMonsters, type Idle } from './idle';
import { Explorer, type BalanceNote, type Reach } from './reach';
import { solve, type Solution, type SolvedBuild } from './solve';
import type { SolverBoard } from '../solver/board';
import { randomSpread, type TotalSpread } from './spread';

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
  /** An earlier report's, so that only what has changed since is worked out. */
  answers?: KeptAnswers;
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
  /** The searches and random builds that have been finished, for the next report. */
  answers: KeptAnswers;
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
  answers: Answers,
): Best[] {
  return PLAYERS.map(({ band, tiers }, at): Best => {
    const seconds = budget.shareOf(PLAYERS.length - at);
    const solution = solve(highs, dungeons, schematic, { tiers, seconds, ties: 'any', answers });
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
  answers: Answers,
): Top {
  const builds: SolvedBuild[] = [];
  let next = best;
  let { proved } = best;
  while (next.build && builds.push(next.build) < TOP) {
    const unlike = builds.map(({ active }) => active);
    const seconds = budget.shareOf(TOP - builds.length);
    next = solve(highs, dungeons, schematic, { unlike, seconds, ties: 'any', answers });
    proved &&= next.proved;
  }
  builds.sort((a, b) => b.raw.value - a.raw.value);
  const inAll = builds[0]?.active.filter((id) => builds.every(({ active }) => active.includes(id))) ?? [];
  return { builds, proved, inAll };
}

/** A schematic's figures, if they all follow from earlier answers. Its runners-up are there if they do too. */
function recalled(
  highs: Highs,
  input: ReportInput,
  board: SolverBoard,
  kept: KeptAnswers,
): SchematicBalance | undefined {
  const { dungeons } = input;
  const { schematic } = board;
  const [answers, budget] = [new Answers(kept, 'recall only'), new TimeBudget(Infinity)];
  const random = randomSpread(dungeons, board, input, budget, answers);
  const best = random && bestTotals(highs, input, schematic, budget, answers);
  const overall = best?.at(-1);
  if (!random || !overall || !best?.every(({ proved }) => proved)) return undefined;
  const top = topBuilds(highs, dungeons, schematic, overall, budget, answers);
  return { id: schematic.id, best, random, top: top.proved ? top : undefined };
}

/**
 * Reach is what pipelines act on, so it is settled in full; the time limit is for the rest. The parts come
 * cheapest first, and each step carries the report so far. Given earlier answers, the first step already has
 * every schematic that they settle.
 */
export function balanceReport(
  highs: Highs,
  input: ReportInput,
  onStep?: (step: ReportProgress) => void,
): BalanceReport {
  const { dungeons, seconds, samples, titles } = input;
  const answers = new Answers(new Map(input.answers));
  const isFirst = answers.kept.size === 0;
  const explorer = new Explorer(highs, dungeons, answers);
  const { boards } = explorer;
  const of = 2 + 2 * boards.length;
  if (isFirst) onStep?.({ done: 0, of, doing: 'Finding a build for each synergy' });
  const synergies = dungeons.synergies.map((synergy) => explorer.reach(synergy, new TimeBudget(Infinity)));
  const alive = dungeons.synergies.filter((_, at) => synergies[at]?.state !== 'unreachable');

  if (isFirst) onStep?.({ done: 1, of, doing: 'Trying amplifiers and monsters' });
  const budget = new TimeBudget(seconds);
  const findings = {
    synergies,
    unfillable: explorer.unfillable.toSorted((a, b) => byCodeUnit(a.id, b.id)),
    idleAmplifiers: idleAmplifiers(explorer, input.affixes, alive, new TimeBudget(budget.left / 4)),
    idleMonsters: idleMonsters(explorer, alive, new TimeBudget(budget.left / 4)),
  };
  const balances = boards.map((board) => (isFirst ? undefined : recalled(highs, input, board, answers.kept)));
  const soFar = (): BalanceReport => ({
    ...findings,
    schematics: balances.filter((balance) => balance !== undefined),
    unsolved: boards.filter((_, at) => !balances[at]).map(({ schematic }) => schematic.id),
    samples,
    answers: answers.kept,
  });
  const step = (done: number, doing: string, { id }: Schematic): TimeBudget => {
    onStep?.({ done, of, doing: `${doing} ${getOwn(titles, id) ?? id}`, soFar: soFar() });
    return new TimeBudget(budget.shareOf(of - done));
  };
  for (const [at, board] of boards.entries()) {
    if (balances[at] || budget.left === 0) continue;
    const { schematic } = board;
    const share = step(2 + at, 'Solving', schematic);
    const random = randomSpread(dungeons, board, input, new TimeBudget(share.left / 4), answers);
    if (random)
      balances[at] = { id: schematic.id, best: bestTotals(highs, input, schematic, share, answers), random };
  }
  for (const [at, { schematic }] of boards.entries()) {
    const balance = balances[at];
    const best = balance?.best.at(-1);
    if (!balance || !best || balance.top || budget.left === 0) continue;
    const share = step(2 + boards.length + at, 'Finding the runners-up of', schematic);
    balance.top = topBuilds(highs, dungeons, schematic, best, share, answers);
  }
  return soFar();
}
