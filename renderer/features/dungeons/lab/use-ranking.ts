import { useCallback, useMemo } from 'react';
import { SlotTrial, type SwapCandidate } from '../../../../shared/game/dungeons/swaps';
import type { BuildInput, Monster } from '../../../../shared/rules';
import type { Steps } from '../../../state/slices';
import { useSliced } from '../../../state/use-sliced';

export interface Ranking {
  slotId: string;
  /** Absent while an error stops the engine. The candidates are then in the roster's order. */
  trial?: SlotTrial;
  candidates: readonly SwapCandidate[];
}

function* rank(input: BuildInput | undefined, slotId: string, roster: readonly Monster[]): Steps<Ranking> {
  if (!input) return { slotId, candidates: roster.map((monster) => ({ monster, objections: [] })) };
  const trial = new SlotTrial(input, slotId);
  return { slotId, trial, candidates: yield* trial.ranking(roster) };
}

/** While a large roster is being ranked, the ranking before it stays, and is stale. */
export function useRanking(
  input: BuildInput | undefined,
  slotId: string,
  roster: readonly Monster[],
): { ranking: Ranking; isStale: boolean; finish: () => Ranking } {
  const { value, latest, finish } = useSliced(
    useCallback(() => rank(input, slotId, roster), [input, slotId, roster]),
  );
  const ranking = useMemo(() => latest ?? { slotId, candidates: [] }, [latest, slotId]);
  return { ranking, isStale: value === undefined, finish };
}
