import type { Highs } from 'highs';
import type { Guidelines, Range } from '../../schemas/guidelines';
import { affixes } from '../../schemas/kinds/affixes';
import type { Reader } from '../preview/reader';
import { byCodeUnit, type Affix, type Schematic, type Tier } from '../rules';
import { inRange } from '../validation/checks/range';
import { Budget } from './budget';
import { evaluateLineup, readAffix, readDungeons, type Dungeons } from './dungeons';
import { feedersIn, idleAmplifiers, idleMonsters, type Idle } from './idle';
import { seeded } from './random';
import { Explorer, type Finding, type Reach } from './reach';
import { solve, type Solution, type SolvedBuild } from './solve';
import { randomLineups, spreadOf, type Spread } from './spread';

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
}

export interface Best extends Solution {
  band: (typeof PLAYERS)[number]['band'];
  tiers: readonly Tier[];
  range: Range;
  /** Where the effective total stands against the band. */
  standing: 'below' | 'within' | 'above';
}

export interface SchematicBalance {
  id: string;
  best: Best[];
  /** Of effective totals. */
  random: Spread;
  /** The best builds with different sets of synergies, best first. */
  top: SolvedBuild[];
  topProved: boolean;
  /** Synergies that fire in every one of `top`. */
  inAll: string[];
}

export interface BalanceReport {
  synergies: Reach[];
  unfillable: Finding[];
  idleAmplifiers: Idle;
  idleMonsters: Idle;
  schematics: SchematicBalance[];
}

export interface Step {
  done: number;
  of: number;
  doing: string;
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
  };
}

function balanceOf(
  highs: Highs,
  { dungeons, bands }: ReportInput,
  schematic: Schematic,
  budget: Budget,
): Omit<SchematicBalance, 'random'> {
  let searches = PLAYERS.length + TOP - 1;
  const best = PLAYERS.map(({ band, tiers }): Best => {
    const solution = solve(highs, dungeons, schematic, {
      tiers,
      seconds: budget.shareOf(searches--),
      ties: 'any',
    });
    const [total, range] = [solution.build?.effective.value ?? 0, bands[band]];
    const standing = inRange(total, range) ? 'within' : total < range.min ? 'below' : 'above';
    return { ...solution, band, tiers, range, standing };
  });
  const top: SolvedBuild[] = [];
  let next: Solution | undefined = best.at(-1);
  let topProved = true;
  while (next) {
    topProved &&= next.proved;
    if (!next.build || top.push(next.build) === TOP) break;
    const unlike = top.map(({ active }) => active);
    next = solve(highs, dungeons, schematic, { unlike, seconds: budget.shareOf(searches--), ties: 'any' });
  }
  top.sort((a, b) => b.raw.value - a.raw.value);
  const inAll = top[0]?.active.filter((id) => top.every(({ active }) => active.includes(id))) ?? [];
  return { id: schematic.id, best, top, topProved, inAll };
}

/** Reach is what pipelines act on, so it is settled in full. The time limit is for the rest. */
export function balanceReport(
  highs: Highs,
  input: ReportInput,
  onStep?: (step: Step) => void,
): BalanceReport {
  const { dungeons, seconds, seed, samples } = input;
  const explorer = new Explorer(highs, dungeons);
  const { boards } = explorer;
  const of = boards.length + 2;
  onStep?.({ done: 0, of, doing: 'Finding a build for each synergy' });
  const synergies = dungeons.synergies.map((synergy) => explorer.reach(synergy, new Budget(Infinity)));
  const alive = dungeons.synergies.filter((_, at) => synergies[at]?.state !== 'unreachable');

  onStep?.({ done: 1, of, doing: 'Trying random builds, amplifiers and monsters' });
  const fed = new Set<string>();
  const spreads = boards.map((board) => {
    const totals = randomLineups(board, seeded(seed), samples).map((lineup) => {
      const result = evaluateLineup({ ...dungeons, synergies: alive }, board.schematic, lineup);
      for (const id of feedersIn(result)) fed.add(id);
      return result.effective.value;
    });
    return { schematic: board.schematic, random: spreadOf(totals) };
  });
  const budget = new Budget(seconds);
  return {
    synergies,
    unfillable: explorer.unfillable.toSorted((a, b) => byCodeUnit(a.id, b.id)),
    idleAmplifiers: idleAmplifiers(explorer, input.affixes, alive, new Budget(seconds / 4)),
    idleMonsters: idleMonsters(explorer, alive, fed, new Budget(seconds / 4)),
    schematics: spreads.map(({ schematic, random }, at) => {
      onStep?.({ done: 2 + at, of, doing: `Solving ${schematic.id}` });
      return {
        ...balanceOf(highs, input, schematic, new Budget(budget.shareOf(boards.length - at))),
        random,
      };
    }),
  };
}
