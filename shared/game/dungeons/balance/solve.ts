import type { Highs } from 'highs';
import { Failure } from '../../../base/failure';
import { sum, type Figure, type Schematic, type Synergy, type Tier } from '../../../rules';
import { groupedBy } from '../../../rules/grouping';
import { quoted } from '../../../base/wording';
import { TimeBudget } from '../solver/budget';
import { evaluateLineup, placementsOf, type Dungeons, type Lineup } from '../solver/dungeons';
import type { Answers } from '../solver/answers';
import { SolverBoard } from '../solver/board';
import type { Restrictions } from '../solver/candidates';
import {
  allOf,
  amplifiersOn,
  anyOf,
  ceilingOf,
  fires,
  isTagged,
  not,
  type Condition,
  type Prize,
} from '../solver/conditions';
import { findLineup } from '../solver/search';
import { powerIn } from '../solver/seating';

export const DEFAULT_SECONDS = 60;

export interface SolveOptions extends Restrictions {
  /** Only synergies of these tiers count towards the total. */
  tiers?: readonly Tier[];
  /** Only effects of this type count towards the total. */
  effectType?: string;
  /** Ids of synergies that must fire, whether or not they count. */
  required?: readonly string[];
  /** Sets of synergy ids, none of which may be exactly the counted synergies that fire. */
  unlike?: readonly (readonly string[])[];
  seconds?: number;
  /** `any` skips the second search, for callers that want only the total. */
  ties?: 'strongest' | 'any';
}

/** A legal build, with what the engine makes of the synergies and effects that count. */
export interface SolvedBuild {
  placements: Record<string, string>;
  raw: Figure;
  effective: Figure;
  active: string[];
}

export interface Solution {
  /** Absent when there is no such build or, if not `proved`, when none was found in time. */
  build?: SolvedBuild;
  /** No build has a higher raw total. */
  bound: number;
  proved: boolean;
}

const NOTHING: Figure = { value: 0, rows: [] };
/** Up to this many candidates times synergies, ties are broken over every set of synergies. */
const SMALL = 400;
const TIE_LIMITS = { seconds: 2, nodes: 200 };

const near = (a: number, b: number, within: number): boolean => Math.abs(a - b) <= within * Math.max(a, b);

export function prizeOf(board: SolverBoard, synergy: Synergy, effectType?: string): Prize {
  const effects = synergy.effects.filter(({ type }) => effectType === undefined || type === effectType);
  const base = sum(effects.map(({ value }) => value));
  const lifts = amplifiersOn(board).map((each) => ({ when: isTagged(board, synergy, each), by: each.value }));
  const sure = Math.max(1, ...lifts.filter(({ when }) => when === true).map(({ by }) => by));
  return {
    when: fires(board, synergy),
    worth: base * sure,
    extras: lifts
      .filter(({ when, by }) => when !== false && by > sure)
      .map(({ when, by }) => ({ when, worth: base * (by - sure) })),
  };
}

/** One prize for each trigger, under the id of the first synergy that has it. The others fire with that one. */
export function prizesOf(
  board: SolverBoard,
  synergies: readonly Synergy[],
  effectType?: string,
): Map<string, Prize> {
  return new Map(
    groupedBy(synergies, ({ trigger }) => JSON.stringify(trigger)).map((alike) => {
      const together = { ...alike[0], effects: alike.flatMap(({ effects }) => effects) };
      return [together.id, prizeOf(board, together, effectType)];
    }),
  );
}

function differsFrom(set: readonly string[], prizes: ReadonlyMap<string, Prize>): Condition {
  return anyOf(Array.from(prizes, ([id, { when }]) => (set.includes(id) ? not(when) : when)));
}

/**
 * The legal build with the highest raw total. Every figure in the answer is the engine's, not the solver's.
 * Given `answers`, it repeats no search that is among them, and reports no progress.
 */
export function solve(
  highs: Highs,
  dungeons: Dungeons,
  schematic: Schematic,
  options: SolveOptions & { answers?: Answers } = {},
  onProgress?: (soFar: Solution) => void,
): Solution {
  const { tiers, effectType, unlike = [], seconds = DEFAULT_SECONDS, ties = 'strongest' } = options;
  const budget = new TimeBudget(seconds);
  const board = new SolverBoard(dungeons, schematic, options);
  const counted = dungeons.synergies.filter(({ tier }) => !tiers || (tier && tiers.includes(tier)));
  const required = (options.required ?? []).map((id) => {
    const synergy = dungeons.synergies.find((each) => each.id === id);
    if (!synergy) throw new Failure(`No synergy ${quoted(id)}.`, 'call');
    return synergy;
  });

  /** Undefined for a lineup that the engine finds illegal, or short of what was asked. */
  const checked = (lineup: Lineup | undefined): SolvedBuild | undefined => {
    if (!lineup) return undefined;
    const result = evaluateLineup({ ...dungeons, synergies: counted }, schematic, lineup);
    const isShort =
      required.length > 0 &&
      evaluateLineup({ ...dungeons, synergies: required }, schematic, lineup).inactive.length > 0;
    const active = result.active.map(({ id }) => id);
    if (!result.legal || isShort || unlike.some((set) => set.join() === active.join())) return undefined;
    const totals = effectType === undefined ? result : result.byType.find(({ type }) => type === effectType);
    const [raw, effective] = [totals?.raw ?? NOTHING, totals?.effective ?? NOTHING];
    return { placements: placementsOf(schematic, lineup), raw, effective, active };
  };

  const prizes = prizesOf(board, counted, effectType);
  const must = allOf([
    ...required.map((synergy) => fires(board, synergy)),
    ...unlike.map((set) => differsFrom(set, prizes)),
  ]);
  let soFar: SolvedBuild | undefined;
  const goal = { must, prizes: [...prizes.values()] };
  const { lineup, finished, bound } =
    options.answers?.search(highs, board, goal, { seconds }) ??
    findLineup(
      highs,
      board,
      goal,
      { seconds },
      onProgress &&
        ((better, most) => {
          soFar = checked(better) ?? soFar;
          onProgress({ build: soFar, bound: Math.max(most, soFar?.raw.value ?? 0), proved: false });
        }),
    );
  const build = checked(lineup);
  if (!lineup || !build) return { bound, proved: finished && !lineup };
  const raw = build.raw.value;
  if (!finished || !near(raw, bound, 1e-6)) return { build, bound: Math.max(raw, bound), proved: false };
  if (ties === 'any') return { build, bound: raw, proved: true };

  const isSmall = board.candidates.length * prizes.size <= SMALL;
  const contenders = [...prizes].filter(([id]) => isSmall || build.active.includes(id));
  const stronger = findLineup(
    highs,
    board,
    { must, prizes: contenders.map(([, prize]) => prize), keeping: raw },
    { ...TIE_LIMITS, seconds: Math.min(TIE_LIMITS.seconds, budget.left) },
  ).lineup;
  const powerOf = (each: Lineup = []): number => sum(each.map((monster, at) => powerIn(board, at, monster)));
  const rival = checked(stronger);
  // Breaking the tie can turn up a higher total, which disproves the bound.
  if (rival && rival.raw.value > raw && !near(rival.raw.value, raw, 1e-6))
    return { build: rival, bound: ceilingOf([...prizes.values()]), proved: false };
  const best =
    rival && near(rival.raw.value, raw, 1e-12) && powerOf(stronger) > powerOf(lineup) ? rival : build;
  return { build: best, bound: best.raw.value, proved: true };
}
