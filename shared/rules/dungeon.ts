export const AXES = ['type', 'family', 'element', 'biome'] as const;
export type Axis = (typeof AXES)[number];

export interface Monster extends Record<Axis, string> {
  id: string;
  baseName?: string;
  basePower: number;
  tags?: readonly string[];
}

export type Where = Partial<Record<Axis, readonly string[]>>;

export type Clause =
  | { test: 'count'; where: Where; min: number }
  | { test: 'all'; where: Where; min: number }
  | { test: 'shared'; axis: Axis; min: number }
  | { test: 'uniform'; axis: Axis; min: number }
  | { test: 'distinct'; axis: Axis; min: number };

export type Tier = 'basic' | 'intermediate' | 'hidden';

export interface Synergy {
  id: string;
  name?: string;
  trigger: readonly Clause[];
  effects: readonly { type: string; value: number; target?: string }[];
}

export interface Affix {
  id: string;
  name?: string;
  effect: {
    type: string;
    value: number;
    condition?: string;
    target?: string;
    tradeoff?: { type: string; value: number };
  };
}

export interface Slot {
  id: string;
  allowedTypes: readonly string[];
  requiredElements?: readonly string[];
  requiredTags?: readonly string[];
  themed?: {
    type: 'element' | 'monsterType' | 'family';
    value: string;
    bonus: number;
    bonusType: 'power' | 'loot' | 'xp';
  };
}

/** A schematic as the export has it, with its affixes spelled out. */
export interface Schematic {
  id: string;
  baseDuration: number;
  slots: readonly Slot[];
  affixes: readonly Affix[];
}

/** A monster in a slot, with the weight that rule S3 gives it. */
export interface Placed {
  slot: Slot;
  slotIndex: number;
  monster: Monster;
  weight: number;
}

export function monsterName(monster: Monster): string {
  return typeof monster.baseName === 'string' && monster.baseName !== '' ? monster.baseName : monster.id;
}

export function nameOrId(record: { id: string; name?: string }): string {
  return typeof record.name === 'string' && record.name !== '' ? record.name : record.id;
}
