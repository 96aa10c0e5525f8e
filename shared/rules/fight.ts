/** Many fights, summed up. */
import { Arena, type FightOutcome } from './fight-arena';
import { notSimulatedIn } from './fight-coverage';
import type { FightEvent } from './fight-events';
import { checkCount, FIGHT_DEFAULTS, type FightSetup } from './fight-setup';

/** Whole numbers, so that tallies of the parts of a seed's runs add up to exactly the tally of all. */
export interface Tally {
  runs: number;
  wins: number;
  rounds: number;
  roundsSquared: number;
}

export interface FightEstimate {
  runs: number;
  wins: number;
  winRate: number;
  /** Wilson's, at 95%. */
  interval: [low: number, high: number];
  /** The mean. */
  rounds: number;
}

export interface FightResult extends FightEstimate {
  notSimulated: string[];
  first: FightOutcome;
}

export interface FightOptions {
  runs?: number;
  seed?: number;
}

/** How many standard errors a 95% interval reaches to either side. */
export const Z_95 = 1.959963984540054;

/** Plays the runs from `from` up to, and without, `to`. */
export function tallyFights(setup: FightSetup, seed: number, from: number, to: number): Tally {
  const arena = new Arena(setup);
  const tally = { runs: 0, wins: 0, rounds: 0, roundsSquared: 0 };
  while (from + tally.runs < to) {
    const won = arena.play(seed, from + tally.runs);
    // A fight that left nothing to chance goes the same way every time.
    const times = arena.dice.wereRolled ? 1 : to - from - tally.runs;
    tally.runs += times;
    tally.wins += won ? times : 0;
    tally.rounds += times * arena.round;
    tally.roundsSquared += times * arena.round * arena.round;
  }
  return tally;
}

export function estimateOf({ runs, wins, rounds }: Tally): FightEstimate {
  const [winRate, squared] = [wins / runs, Z_95 * Z_95];
  const middle = (wins + squared / 2) / (runs + squared);
  const reach = (Z_95 * Math.sqrt(wins * (1 - winRate) + squared / 4)) / (runs + squared);
  const interval: [number, number] = [wins === 0 ? 0 : middle - reach, wins === runs ? 1 : middle + reach];
  return { runs, wins, winRate, interval, rounds: rounds / runs };
}

/** One run of a seed, counted from 0, with all that happened in it. */
export function replayFight(
  setup: FightSetup,
  seed: number,
  run: number,
): FightOutcome & { events: FightEvent[] } {
  const events: FightEvent[] = [];
  const arena = new Arena(setup, (event) => event.type !== 'weighed' && events.push(event));
  arena.play(seed, run);
  return { ...arena.outcome(), events };
}

export function simulateFights(
  setup: FightSetup,
  { runs = FIGHT_DEFAULTS.runs, seed = FIGHT_DEFAULTS.seed }: FightOptions = {},
): FightResult {
  checkCount('runs', runs);
  if (!Number.isSafeInteger(seed)) throw new RangeError(`A seed is a whole number, not ${seed}.`);
  const first = new Arena(setup);
  first.play(seed, 0);
  const estimate = estimateOf(tallyFights(setup, seed, 0, runs));
  return { ...estimate, notSimulated: notSimulatedIn(setup), first: first.outcome() };
}
