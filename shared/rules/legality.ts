import { ofType, type AffixEffect } from './affixes';
import { monsterName, type Monster, type Slot } from './dungeon';
import { sum } from './figure';

export interface SlotFault {
  slotId: string;
  rule: 'empty' | 'type' | 'element' | 'tags';
  reason: string;
}

export interface Legality {
  legal: boolean;
  faults: SlotFault[];
  /** The slots whose monster is allowed only by a wildcard. */
  wildcardSlotIds: string[];
}

/** S8 for one slot, before wildcards. */
export function slotFaults(slot: Slot, monster: Monster | undefined): SlotFault[] {
  if (!monster) return [{ slotId: slot.id, rule: 'empty', reason: `${slot.id} is empty` }];
  const faults: SlotFault[] = [];
  const fault = (rule: SlotFault['rule'], wants: string, has: string): void => {
    faults.push({
      slotId: slot.id,
      rule,
      reason: `${slot.id} needs ${wants}, but ${monsterName(monster)} ${has}`,
    });
  };
  const { allowedTypes, requiredElements = [], requiredTags = [] } = slot;
  if (allowedTypes.length > 0 && !allowedTypes.includes(monster.type)) {
    fault('type', `the type ${allowedTypes.join(' or ')}`, `is ${monster.type}`);
  }
  if (requiredElements.length > 0 && !requiredElements.includes(monster.element)) {
    fault('element', `the element ${requiredElements.join(' or ')}`, `is ${monster.element}`);
  }
  const lacking = requiredTags.filter((tag) => !monster.tags?.includes(tag));
  if (lacking.length > 0) fault('tags', `the tag ${lacking.join(' and ')}`, 'lacks it');
  return faults;
}

export function wildcardsOf(effects: readonly AffixEffect[]): number {
  return Math.max(0, Math.floor(sum(ofType(effects, 'wildcard').map((effect) => effect.value))));
}

/** S8. Wildcards go to the first slots that need them. */
export function checkLegality(
  slots: readonly Slot[],
  placements: ReadonlyMap<string, Monster>,
  effects: readonly AffixEffect[],
): Legality {
  const all = slots.flatMap((slot) => slotFaults(slot, placements.get(slot.id)));
  const excused = all.filter((fault) => fault.rule === 'type').slice(0, wildcardsOf(effects));
  const faults = all.filter((fault) => !excused.includes(fault));
  return { legal: faults.length === 0, faults, wildcardSlotIds: excused.map((fault) => fault.slotId) };
}
