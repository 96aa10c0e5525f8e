/** F1 and F6: one fighter's HP, stats in play and lasting effects. */
import { ATK, BUFF, DEBUFF, DEF, NO_STAT, SHIELD, SPD, STUN, type Move, type Step } from './fight-plan';
import type { FightStats } from './fight-setup';

/** A stat in play, with what it follows from. */
export interface StatInPlay {
  base: number;
  buffs: number;
  debuffs: number;
  value: number;
}

const inPlay = (stat: number, percent: number): number => Math.max(1, Math.floor(stat * (1 + percent / 100)));

/** Later than any fight lasts, and small enough to stay an integer inside the engine. */
const NO_END = 1_000_000;

export class Unit {
  readonly fullHp: number = 0;
  hp = 0;
  atk = 0;
  def = 0;
  spd = 0;
  threat = 0;
  isStunned = false;
  /** The lasting effects, oldest first: the first `count` items of three lists that are used again by every fight. */
  private count = 0;
  private readonly steps: Step[] = [];
  private readonly lastTurn: number[] = [];
  private readonly shieldLeft: number[] = [];
  private turns = 0;
  /** No effect ends before this turn, so most turns need no look at them. */
  private nextEnd = NO_END;
  private shields = 0;
  private readonly base: readonly [number, number, number];

  constructor(
    readonly index: number,
    stats: FightStats,
    readonly moves: readonly Move[],
  ) {
    this.fullHp = inPlay(stats.hp, 0);
    this.base = [stats.atk, stats.def, stats.spd];
  }

  reset(): void {
    this.hp = this.fullHp;
    this.threat = 0;
    this.count = 0;
    this.turns = 0;
    this.shields = 0;
    this.nextEnd = NO_END;
    this.atk = inPlay(this.base[ATK], 0);
    this.def = inPlay(this.base[DEF], 0);
    this.spd = inPlay(this.base[SPD], 0);
    this.isStunned = false;
  }

  /** The sum of its buffs, or of its debuffs, on a stat. */
  total(type: number, stat: number): number {
    let total = 0;
    for (let at = 0; at < this.count; at++) {
      const step = this.steps[at] as Step;
      if (step.type === type && step.stat === stat) total += step.value;
    }
    return total;
  }

  has(type: number, stat: number): boolean {
    for (let at = 0; at < this.count; at++) {
      const step = this.steps[at] as Step;
      if (step.type === type && (stat === NO_STAT || step.stat === stat)) return true;
    }
    return false;
  }

  explain(stat: typeof ATK | typeof DEF): StatInPlay {
    const [buffs, debuffs] = [this.total(BUFF, stat), this.total(DEBUFF, stat)];
    return { base: this.base[stat], buffs, debuffs, value: stat === ATK ? this.atk : this.def };
  }

  /** Starts a lasting effect, in place of its earlier self. */
  hold(step: Step, shield: number): void {
    for (let at = 0; at < this.count; at++) if (this.steps[at] === step) this.remove(at);
    const lastTurn = Math.min(this.turns + step.duration, NO_END) | 0;
    this.nextEnd = Math.min(this.nextEnd, lastTurn);
    this.steps[this.count] = step;
    this.lastTurn[this.count] = lastTurn;
    this.shieldLeft[this.count++] = shield;
    if (step.type === SHIELD) this.shields++;
    else this.refresh(step);
  }

  /** Returns how many buffs it lost. */
  dispel(stat: number): number {
    const before = this.count;
    for (let at = before - 1; at >= 0; at--) {
      const step = this.steps[at] as Step;
      if (step.type === BUFF && (stat === NO_STAT || step.stat === stat)) this.refresh(this.remove(at));
    }
    return before - this.count;
  }

  /** Returns how much of the damage its shields took. */
  suffer(damage: number): number {
    let rest = damage;
    for (let at = 0; this.shields > 0 && at < this.count; at++) {
      const taken = Math.min(rest, this.shieldLeft[at] as number);
      this.shieldLeft[at] = (this.shieldLeft[at] as number) - taken;
      rest -= taken;
    }
    this.hp = rest < this.hp ? this.hp - rest : 0;
    return damage - rest;
  }

  endTurn(): void {
    if (++this.turns < this.nextEnd) return;
    this.nextEnd = NO_END;
    for (let at = this.count - 1; at >= 0; at--) {
      const lastTurn = this.lastTurn[at] as number;
      if (lastTurn <= this.turns) this.refresh(this.remove(at));
      else this.nextEnd = Math.min(this.nextEnd, lastTurn);
    }
  }

  private remove(index: number): Step {
    const step = this.steps[index] as Step;
    this.count--;
    for (let at = index; at < this.count; at++) {
      this.steps[at] = this.steps[at + 1] as Step;
      this.lastTurn[at] = this.lastTurn[at + 1] as number;
      this.shieldLeft[at] = this.shieldLeft[at + 1] as number;
    }
    if (step.type === SHIELD) this.shields--;
    return step;
  }

  /** Works out again whatever an effect that came or went bears on. */
  private refresh({ type, stat }: Step): void {
    if (type === STUN) this.isStunned = this.has(STUN, NO_STAT);
    if (type === STUN || type === SHIELD || stat > SPD) return;
    const value = inPlay(this.base[stat] as number, this.total(BUFF, stat) - this.total(DEBUFF, stat));
    if (stat === ATK) this.atk = value;
    else if (stat === DEF) this.def = value;
    else this.spd = value;
  }
}
