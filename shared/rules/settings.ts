export interface SoftCap {
  knee: number;
  cap: number;
  scope: 'total' | 'perType';
}

export interface BondRules {
  perUse: number;
  perSummon: number;
  perWin: number;
  max: number;
  carryOver: boolean;
}

export type Rounding = 'floor' | 'round' | 'none';
export type DiscoveryEvent = 'firstIntermediate' | 'firstHidden' | 'categoryComplete' | 'halfFound';
export type NamedRewards = Readonly<Record<string, number | string | boolean>>;

export interface Rules {
  softCap: SoftCap;
  neutralElements: readonly string[];
  lootEffects: readonly string[];
  bossStatRounding: Rounding;
  bond: BondRules;
  discoveryRewards?: Partial<Record<DiscoveryEvent, NamedRewards>>;
}

export type AuthoredRules = Partial<Omit<Rules, 'softCap' | 'bond'>> & {
  softCap?: Partial<SoftCap>;
  bond?: Partial<BondRules>;
};

export const defaultRules: Rules = {
  softCap: { knee: 50, cap: 60, scope: 'total' },
  neutralElements: [],
  lootEffects: ['loot'],
  bossStatRounding: 'floor',
  bond: { perUse: 1, perSummon: 5, perWin: 2, max: 300, carryOver: false },
};

/** Fills in what a project leaves out, and keeps any rules of the game's own. */
export function withDefaults(authored: AuthoredRules = {}): Rules {
  return {
    ...defaultRules,
    ...authored,
    softCap: { ...defaultRules.softCap, ...authored.softCap },
    bond: { ...defaultRules.bond, ...authored.bond },
  };
}
