import { getOwn } from '../../../schemas/base/json-value';
import type { SolveOptions } from '../../../shared/game/dungeons/balance/solve';
import type { Dungeons } from '../../../shared/game/dungeons/solver/dungeons';
import type { BuildPlan } from '../../../shared/game/dungeons/read';

/**
 * Options outlive the dialog, and the project and the board change meanwhile. This drops any that the form
 * could no longer show, so that nothing unseen narrows the search.
 */
export function stillApplying(options: SolveOptions, plan: BuildPlan, dungeons: Dungeons): SolveOptions {
  const { pinned = {}, banned, required, effectType } = options;
  const { monsters, synergies, schematics } = dungeons;
  const isIn =
    (items: readonly { id: string }[]) =>
    (wanted: string): boolean =>
      items.some(({ id }) => id === wanted);
  const isSlot = isIn(schematics[0]?.slots ?? []);
  const hasEffect = synergies.some(({ effects }) => effects.some(({ type }) => type === effectType));
  return {
    ...options,
    pinned: Object.fromEntries(
      Object.entries(pinned).filter(
        ([slotId, id]) => isSlot(slotId) && getOwn(plan.placements, slotId) === id,
      ),
    ),
    banned: banned?.filter(isIn(monsters)),
    required: required?.filter(isIn(synergies)),
    effectType: hasEffect ? effectType : undefined,
  };
}
