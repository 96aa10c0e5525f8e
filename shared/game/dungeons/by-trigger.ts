import { memoizeWeak } from '../../base/memoize-weak';
import type { Synergy } from '../../rules';

const triggerText = memoizeWeak(({ trigger }: Synergy): string => JSON.stringify(trigger));

/** Remembers a result for each synergy until its trigger changes, so that editing its bonus tries no build again. */
export function byTrigger<Value>(compute: (synergy: Synergy) => Value): (synergy: Synergy) => Value {
  const known = new Map<string, { trigger: string; value: Value }>();
  return (synergy) => {
    const trigger = triggerText(synergy);
    let kept = known.get(synergy.id);
    if (kept?.trigger !== trigger) known.set(synergy.id, (kept = { trigger, value: compute(synergy) }));
    return kept.value;
  };
}
