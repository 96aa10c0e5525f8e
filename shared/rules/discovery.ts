import type { Tier } from './dungeon';
import type { DiscoveryEvent, NamedRewards, Rules } from './settings';

export interface Discoverable {
  id: string;
  tier: Tier;
}

/** `teased` is "???" with its hints. */
export type Visibility = 'shown' | 'teased' | 'absent';

export interface Milestone {
  event: DiscoveryEvent;
  /** For `categoryComplete`. */
  tier?: Tier;
  have: number;
  need: number;
  earned: boolean;
  rewards: NamedRewards;
}

/** S9 */
export function visibilityOf({ id, tier }: Discoverable, triggered: ReadonlySet<string>): Visibility {
  if (tier === 'basic' || triggered.has(id)) return 'shown';
  return tier === 'hidden' ? 'teased' : 'absent';
}

/** S9. Being shown is not being found: a basic synergy counts once it has been triggered. */
export function discoveryMilestones(
  synergies: readonly Discoverable[],
  triggered: ReadonlySet<string>,
  rules: Pick<Rules, 'discoveryRewards'>,
): Milestone[] {
  const ofTier = (tier: Tier): Discoverable[] => synergies.filter((synergy) => synergy.tier === tier);
  const milestone = (
    event: DiscoveryEvent,
    among: readonly Discoverable[],
    need: number,
    tier?: Tier,
  ): Milestone[] => {
    if (among.length === 0) return [];
    const have = among.filter(({ id }) => triggered.has(id)).length;
    return [
      { event, tier, have, need, earned: have >= need, rewards: rules.discoveryRewards?.[event] ?? {} },
    ];
  };
  return [
    ...milestone('firstIntermediate', ofTier('intermediate'), 1),
    ...milestone('firstHidden', ofTier('hidden'), 1),
    ...(['basic', 'intermediate', 'hidden'] as const).flatMap((tier) =>
      milestone('categoryComplete', ofTier(tier), ofTier(tier).length, tier),
    ),
    ...milestone('halfFound', synergies, Math.ceil(synergies.length / 2)),
  ];
}
