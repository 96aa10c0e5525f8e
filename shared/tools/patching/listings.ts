import { memoizeWeak } from '../../base/memoize-weak';
import { MultiMap } from '../../base/multi-map';
import type { Key, Slot, Trace } from '../modules/trace';
import { isScalar, type Container, type SourceValue } from '../sources/source-value';
import { childAt } from './readable';

export interface Listing {
  holder: Container;
  key: Key;
  slot: Slot;
}

/** For each value, every entry that is written to hold it. Copies that spreads made are left out. */
export const listingsIn = memoizeWeak((trace: Trace): MultiMap<SourceValue, Listing> => {
  const listings = new MultiMap<SourceValue, Listing>();
  for (const [holder, slots] of trace.slots)
    for (const [key, slot] of slots) {
      const value = childAt(holder, key);
      // The arguments of a call are a list too, but one that nothing holds.
      const isEntry = slot.isLate ?? (slot.holder === holder && trace.literal(holder) !== undefined);
      if (isEntry && !isScalar(value) && !slot.spread) listings.add(value, { holder, key, slot });
    }
  return listings;
});
