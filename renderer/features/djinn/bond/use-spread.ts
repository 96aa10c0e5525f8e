import { useCallback, useDeferredValue } from 'react';
import { bondSpread, hasSpread, type BondSpread } from '../../../../shared/game/djinn/spread';
import type { BondInput } from '../../../../shared/rules';
import type { Steps } from '../../../state/slices';
import { useSliced } from '../../../state/use-sliced';
import { useDeepStable } from '../../../ui/memo-deep';
import { useChoices } from '../parts/study';

export interface Spread {
  /** Absent at first, and for a profile that is too long. */
  spread?: BondSpread;
  /** The players of the last edit are still being played. */
  isOld: boolean;
}

/** The random players of a chain. They are played in slices, after the edit has been painted. */
export function useSpread(current: BondInput): Spread {
  const model = useChoices((choices) => choices.model);
  const wanted = useDeepStable(current);
  const input = useDeferredValue(wanted);
  const { value, latest } = useSliced(
    useCallback(
      function* (): Steps<Pick<Spread, 'spread'>> {
        return hasSpread(input.profile) ? { spread: yield* bondSpread(input, model) } : {};
      },
      [input, model],
    ),
  );
  return hasSpread(wanted.profile) ? { ...latest, isOld: input !== wanted || !value } : { isOld: false };
}
