import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  projectBond,
  sum,
  type BondInput,
  type Deeds,
  type EvolutionOutcome,
  type PlayProfile,
} from '../../rules';
import { bondCurve } from './bond-curve';

export interface SpreadModel {
  seed: number;
  /** How far, in percent, a player's own rates of uses and summons may lie from the profile's. */
  habit: number;
}

export interface BondSpread {
  players: number;
  /** The 10th and 90th percentiles of bond, by battle from 0 on. */
  low: number[];
  high: number[];
  /** For each evolution of the chain, as shares from 0 to 1. `readyAtGate` is absent without a gate that opens. */
  shares: { readyAtGate?: number; evolved: number }[];
}

export const defaultSpreadModel: SpreadModel = { seed: 1, habit: 25 };

const MOST_PLAYERS = 500;
const FEWEST_PLAYERS = 20;
/** Long profiles get fewer players, so that the band keeps up with typing. */
const MOST_BATTLES_IN_ALL = 100_000;
export const MOST_SPREAD_BATTLES = MOST_BATTLES_IN_ALL / FEWEST_PLAYERS;

const battlesIn = ({ segments }: PlayProfile): number => sum(segments.map(({ battles }) => battles));

type Random = () => number;

function poisson(mean: number, random: Random): number {
  // Counting up to a large mean is slow, and by then the normal curve is as good.
  if (mean > 50) {
    const normal = Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
    return Math.max(0, Math.round(mean + Math.sqrt(mean) * normal));
  }
  const floor = Math.exp(-mean);
  let count = 0;
  for (let product = random(); product > floor; product *= random()) count++;
  return count;
}

/** The players of a model, one after another, each as the deeds of every battle. */
export function* randomPlayers(
  { segments }: PlayProfile,
  { seed, habit }: SpreadModel,
  count: number,
): Generator<Deeds[]> {
  const source = xoroshiro128plus(seed);
  for (let player = 0; player < count; player++) {
    // A stream for each player keeps an edit to a late segment from redrawing the early ones.
    source.jump();
    const stream = source.clone();
    const random = (): number => uniformFloat64(stream);
    const keenness = 1 + (habit / 100) * (2 * random() - 1);
    yield segments.flatMap(({ battles, usesPerBattle, battlesPerSummon, winRate = 1 }) =>
      Array.from({ length: battles }, () => ({
        uses: poisson(usesPerBattle * keenness, random),
        summons: battlesPerSummon === undefined ? 0 : poisson(keenness / battlesPerSummon, random),
        wins: random() < winRate ? 1 : 0,
      })),
    );
  }
}

/** Whether a profile is short enough for a fair number of random players. */
export function hasSpread(profile: PlayProfile): boolean {
  return battlesIn(profile) <= MOST_SPREAD_BATTLES;
}

/** Runs the engine for many random players, and yields after each. The profile must pass `hasSpread`. */
export function* bondSpread(input: BondInput, model: SpreadModel): Generator<void, BondSpread> {
  const battles = battlesIn(input.profile);
  const players = Math.min(MOST_PLAYERS, Math.floor(MOST_BATTLES_IN_ALL / battles));
  const runs: { curve: number[]; outcomes: EvolutionOutcome[] }[] = [];
  for (const played of randomPlayers(input.profile, model, players)) {
    const projection = projectBond(input, played);
    runs.push({ curve: bondCurve(projection), outcomes: projection.evolutions });
    yield;
  }
  const ranked = Array.from({ length: battles + 1 }, (_, battle) =>
    Float64Array.from(runs, ({ curve }) => curve[battle] ?? 0).sort(),
  );
  const percentile = (rank: number): number[] =>
    ranked.map((bonds) => bonds[Math.ceil((rank * players) / 100) - 1] ?? 0);
  const shares = (runs[0]?.outcomes ?? []).map(({ gateOpenAt: gate }, at) => {
    const shareBy = (event: 'bondReadyAt' | 'evolvedAt', battle: number): number =>
      runs.filter(({ outcomes }) => (outcomes[at]?.[event] ?? Infinity) <= battle).length / players;
    return {
      readyAtGate: gate ? shareBy('bondReadyAt', gate) : undefined,
      evolved: shareBy('evolvedAt', battles),
    };
  });
  return { players, low: percentile(10), high: percentile(90), shares };
}
