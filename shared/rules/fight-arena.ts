/** F2 to F7: plays fights. Unless it is watched, a fight allocates nothing, and its busiest loops count, which is faster than `for…of`. */
import { DamageTable } from './fight-damage';
import { Dice } from './fight-dice';
import { hitEvent, type FightWatcher } from './fight-events';
import {
  ALL_HEROES,
  BOSS_HP,
  BUFF,
  BUFF_ACTIVE,
  BUFF_DAMAGE,
  BUFF_MISSING,
  DISPEL,
  EVERY,
  HEAL,
  HERO_HP,
  LOWEST_HP,
  OTHER,
  planFight,
  RANDOM,
  type Move,
  type Step,
  type Test,
} from './fight-plan';
import { checkSetup, type FightSetup } from './fight-setup';
import { Unit } from './fight-unit';

export interface FightOutcome {
  won: boolean;
  round: number;
  bossHp: number;
  heroHp: number[];
}

const hpOf = (unit: Unit): number => unit.hp;

export class Arena {
  readonly dice = new Dice();
  /** The round that the last fight ended in. */
  round = 0;
  private readonly heroes: readonly Unit[];
  private readonly boss: Unit;
  private readonly units: readonly Unit[];
  private readonly order: Unit[];
  private readonly passives: readonly Move[];
  private readonly basicAttack: Move;
  private readonly moves: readonly Move[];
  private readonly candidates: Move[] = [];
  private readonly table: DamageTable;
  private readonly maxRounds: number;
  private heroesAlive = 0;

  constructor(
    setup: FightSetup,
    private readonly watch?: FightWatcher,
  ) {
    checkSetup(setup);
    const { actives, passives, basicAttack } = planFight(setup);
    this.units = [...setup.heroes, setup.boss].map(({ stats }, at) => new Unit(at, stats, actives[at] ?? []));
    this.heroes = this.units.slice(0, -1);
    this.boss = this.units.at(-1) as Unit;
    this.order = [...this.units];
    this.passives = passives;
    this.basicAttack = basicAttack;
    this.moves = [...actives.flat(), ...passives];
    this.table = new DamageTable(setup.damage);
    this.maxRounds = setup.maxRounds;
  }

  /** Plays one run of a seed, and says whether the heroes won. */
  play(seed: number, run: number): boolean {
    this.dice.start(seed, run);
    for (const unit of this.units) unit.reset();
    for (const move of this.moves) move.restsUntil = 0;
    this.heroesAlive = this.heroes.length;
    this.round = 0;
    while (this.round < this.maxRounds && this.bothSidesLive()) {
      this.round++;
      this.sortBySpeed();
      for (let at = 0; at < this.order.length && this.bothSidesLive(); at++) {
        const unit = this.order[at] as Unit;
        if (unit.hp > 0) this.takeTurn(unit);
      }
      this.watch?.({ type: 'roundEnded', round: this.round, hp: this.units.map(hpOf) });
    }
    return this.boss.hp === 0;
  }

  /** Of the fight that was played last. */
  outcome(): FightOutcome {
    const { boss, round, heroes } = this;
    return { won: boss.hp === 0, round, bossHp: boss.hp, heroHp: heroes.map(hpOf) };
  }

  private bothSidesLive(): boolean {
    return this.heroesAlive > 0 && this.boss.hp > 0;
  }

  /** An insertion sort, since the order seldom changes from one round to the next. */
  private sortBySpeed(): void {
    const { order } = this;
    for (let next = 1; next < order.length; next++) {
      const unit = order[next] as Unit;
      for (let at = next; at > 0; at--) {
        const ahead = order[at - 1] as Unit;
        if (ahead.spd > unit.spd || (ahead.spd === unit.spd && ahead.index < unit.index)) break;
        order[at] = ahead;
        order[at - 1] = unit;
      }
    }
  }

  private takeTurn(unit: Unit): void {
    const { boss } = this;
    if (unit.isStunned) this.watch?.({ type: 'stunned', unit: unit.index });
    else if (this.use(unit, this.pick(unit), undefined) && unit !== boss)
      for (let at = 0; at < this.passives.length && this.bothSidesLive(); at++) {
        const move = this.passives[at] as Move;
        if (this.watch) this.reportConditions(boss, [move]);
        if (this.isEligible(boss, move)) this.use(boss, move, unit);
      }
    unit.endTurn();
  }

  private pick(unit: Unit): Move {
    const { candidates } = this;
    if (this.watch) this.reportConditions(unit, unit.moves);
    let count = 0;
    for (let at = 0; at < unit.moves.length; at++) {
      const move = unit.moves[at] as Move;
      if (count > 0 && move.priority < (candidates[0] as Move).priority) break;
      if (this.isEligible(unit, move)) candidates[count++] = move;
    }
    return count === 0 ? this.basicAttack : (candidates[this.dice.below(count)] as Move);
  }

  private reportConditions(unit: Unit, moves: readonly Move[]): void {
    for (const { id, tests } of moves) {
      const held = tests.map((test) => this.holds(unit, test));
      this.watch?.({ type: 'weighed', unit: unit.index, abilityId: id, held });
    }
  }

  private isEligible(unit: Unit, { restsUntil, tests, needsAll }: Move): boolean {
    if (this.round <= restsUntil) return false;
    for (let at = 0; at < tests.length; at++)
      if (this.holds(unit, tests[at] as Test) !== needsAll) return !needsAll;
    return needsAll;
  }

  /** HP is compared without dividing, because 29 / 100 × 100 is below 29. */
  private holds(unit: Unit, { type, operand }: Test): boolean {
    switch (type) {
      case BOSS_HP:
        return this.boss.hp * 100 < operand * this.boss.fullHp;
      case HERO_HP:
        for (let at = 0; at < this.heroes.length; at++) {
          const { hp, fullHp } = this.heroes[at] as Unit;
          if (hp > 0 && hp * 100 < operand * fullHp) return true;
        }
        return false;
      case BUFF_MISSING:
        return !unit.has(BUFF, operand);
      case BUFF_ACTIVE:
        return unit.has(BUFF, operand);
      default:
        return type === EVERY && this.round % operand === 0;
    }
  }

  /** F4: one hero, or nothing for all of them. A hero that aims at nobody else does not ask. */
  private aim(aim: number, attacker: Unit | undefined): Unit | undefined {
    if (aim === ALL_HEROES) return undefined;
    if (aim === OTHER && attacker) return attacker;
    let toPass = aim === OTHER || aim === RANDOM ? this.dice.below(this.heroesAlive) : -1;
    let chosen: Unit | undefined;
    for (let at = 0; at < this.heroes.length; at++) {
      const hero = this.heroes[at] as Unit;
      if (hero.hp === 0) continue;
      if (toPass-- === 0) return hero;
      if (!chosen || (aim === LOWEST_HP ? hero.hp < chosen.hp : hero.threat > chosen.threat)) chosen = hero;
    }
    return chosen;
  }

  /** Says whether it hit anyone. Only a passive has an `attacker`. */
  private use(user: Unit, move: Move, attacker: Unit | undefined): boolean {
    const { boss } = this;
    const chosen = move.aim === OTHER && user !== boss ? user : this.aim(move.aim, attacker);
    move.restsUntil = this.round + move.cooldown;
    this.watch?.({ type: 'used', unit: user.index, abilityId: move.id, passive: attacker !== undefined });
    let hasHit = false;
    for (let at = 0; at < move.steps.length; at++) {
      const step = move.steps[at] as Step;
      const only = step.type < BUFF === (user === boss) ? chosen : boss;
      const end = only ? only.index + 1 : boss.index;
      for (let unit = only ? only.index : 0; unit < end; unit++) {
        const target = this.units[unit] as Unit;
        if (target.hp === 0) continue;
        if (step.type > BUFF_DAMAGE) this.affect(user, step, target);
        else if (this.hit(user, step, target)) hasHit = true;
      }
    }
    return hasHit;
  }

  private affect(user: Unit, step: Step, target: Unit): void {
    const { type } = step;
    let amount = type >= HEAL ? Math.floor((target.fullHp * step.value) / 100) : 0;
    if (type === DISPEL) amount = target.dispel(step.stat);
    else if (type === HEAL) {
      const healed = Math.min(target.fullHp, target.hp + amount);
      amount = healed - target.hp;
      target.hp = healed;
      user.threat += amount;
    } else target.hold(step, amount);
    this.watch?.({ type: 'effect', target: target.index, effect: step.written, amount, hp: target.hp });
  }

  private hit(user: Unit, step: Step, target: Unit): boolean {
    let { power } = step;
    if (step.type === BUFF_DAMAGE) {
      power *= user.total(BUFF, step.stat) / 100;
      if (power === 0) return false;
    }
    const damage = this.table.damage(user.atk, target.def, power);
    const absorbed = target.suffer(damage);
    user.threat += damage;
    if (target.hp === 0 && target !== this.boss) this.heroesAlive--;
    this.watch?.(hitEvent(user, step, target, { power, damage, absorbed }));
    return true;
  }
}
