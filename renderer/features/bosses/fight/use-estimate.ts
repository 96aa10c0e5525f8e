import { useEffect, useState } from 'react';
import { estimateOf, tallyFights, type FightEstimate, type Tally } from '../../../../shared/rules/fight';
import { FIGHT_DEFAULTS, type FightSetup } from '../../../../shared/rules/fight-setup';

const SLICE_MS = 5;
/** Few enough that fights of thousands of rounds still leave room for a keystroke. */
const FIRST_BATCH = 1;

/**
 * The estimate from the default runs, fought in slices between keystrokes. It sharpens as they add up, and there is
 * none for a setup until its own first slice. Keep `setup` the same object while its content is.
 */
export function useEstimate(setup: FightSetup): FightEstimate | undefined {
  const [latest, setLatest] = useState<{ setup: FightSetup; tally: Tally }>();
  useEffect(() => {
    const { runs, seed } = FIGHT_DEFAULTS;
    const tally = { runs: 0, wins: 0, rounds: 0, roundsSquared: 0 };
    const slice = (): void => {
      const end = performance.now() + SLICE_MS;
      for (let batch = FIRST_BATCH; tally.runs < runs && performance.now() < end; batch *= 2) {
        const more = tallyFights(setup, seed, tally.runs, Math.min(runs, tally.runs + batch));
        for (const key of Object.keys(tally) as (keyof Tally)[]) tally[key] += more[key];
      }
      setLatest({ setup, tally: { ...tally } });
      if (tally.runs < runs) timer = setTimeout(slice);
    };
    let timer = setTimeout(slice);
    return () => clearTimeout(timer);
  }, [setup]);
  return latest?.setup === setup ? estimateOf(latest.tally) : undefined;
}
