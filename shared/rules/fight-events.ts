import { ATK, BUFF, BUFF_DAMAGE, DEF, type Step } from './fight-plan';
import type { FightEffect } from './fight-setup';
import type { StatInPlay, Unit } from './fight-unit';

/** The numbers that a hit was worked out from, as the fight had them. */
export interface Hit {
  type: 'hit';
  target: number;
  effect: FightEffect;
  atk: StatInPlay;
  def: StatInPlay;
  power: number;
  /** For `buffDamage`: the user's buffs on its stat. */
  buffs?: number;
  damage: number;
  absorbed: number;
  /** What the target has left. */
  hp: number;
}

export function hitEvent(
  user: Unit,
  step: Step,
  target: Unit,
  worked: Pick<Hit, 'power' | 'damage' | 'absorbed'>,
): Hit {
  return {
    type: 'hit',
    target: target.index,
    effect: step.written,
    atk: user.explain(ATK),
    def: target.explain(DEF),
    buffs: step.type === BUFF_DAMAGE ? user.total(BUFF, step.stat) : undefined,
    hp: target.hp,
    ...worked,
  };
}

/** Units are numbered: the heroes as listed, and then the boss. An `abilityId` of null is the basic attack. */
export type FightEvent =
  | { type: 'stunned'; unit: number }
  /** An ability came up for use. `held` says which of its conditions held. */
  | { type: 'weighed'; unit: number; abilityId: string | null; held: boolean[] }
  /** The effects that follow are this ability's. */
  | { type: 'used'; unit: number; abilityId: string | null; passive: boolean }
  | Hit
  /** `amount` is the HP restored, the size of a shield or the number of buffs dispelled. */
  | { type: 'effect'; target: number; effect: FightEffect; amount: number; hp: number }
  | { type: 'roundEnded'; round: number; hp: number[] };

export type FightWatcher = (event: FightEvent) => void;
