/** F1 to F7 as they are written, with no thought for speed. It shares only the dice with the engine. */
import { Dice } from '../../shared/rules/fight-dice';

const HOSTILE = ['damage', 'counter', 'buffDamage', 'debuff', 'stun', 'dispel'];

function isSimulated({ type, value, target, duration = 1 }) {
  if (type === 'dispel') return true;
  if (type === 'stun') return duration > 0;
  if (value === undefined) return false;
  if (type === 'buff' || type === 'debuff') return target !== undefined && target !== 'hp' && duration > 0;
  if (type === 'buffDamage') return target !== undefined;
  if (type === 'shield') return value >= 0 && duration > 0;
  return type === 'heal' ? value >= 0 : type === 'damage' || type === 'counter';
}

export function slowFight(
  setup,
  formula: (atk: number, def: number, power: number) => number,
  seed: number,
  run: number,
) {
  const dice = new Dice();
  dice.start(seed, run);
  const oneOf = (list) => list[dice.below(list.length)];
  const unitOf = (fighter): any => {
    const full = Math.max(1, Math.floor(fighter.stats.hp));
    return { ...fighter, full, hp: full, threat: 0, lasting: [], usedIn: new Map() };
  };
  const [heroes, boss] = [setup.heroes.map(unitOf), unitOf(setup.boss)];
  let round = 0;

  const living = () => heroes.filter(({ hp }) => hp > 0);
  const isOver = () => boss.hp === 0 || living().length === 0;
  const on = (unit, type, stat) => unit.lasting.filter((each) => each.type === type && each.target === stat);
  const total = (unit, type, stat) => on(unit, type, stat).reduce((sum, { value }) => sum + value, 0);
  const inPlay = (unit, stat) =>
    Math.max(
      1,
      Math.floor(unit.stats[stat] * (1 + (total(unit, 'buff', stat) - total(unit, 'debuff', stat)) / 100)),
    );

  function holds(unit, { test, percent, buff, turns }) {
    const isLow = ({ hp, full }) => hp * 100 < percent * full;
    if (test === 'bossHpBelow') return isLow(boss);
    if (test === 'heroHpBelow') return living().some(isLow);
    if (test === 'everyTurns') return round % turns === 0;
    return on(unit, 'buff', buff).length > 0 === (test === 'buffActive');
  }

  function isEligible(unit, { id, behavior: { when = [], match, once, cooldown = 0 } = {} as any }) {
    const last = unit.usedIn.get(id);
    if (last !== undefined && (once || round - last <= cooldown)) return false;
    return when.length === 0 || when[match === 'any' ? 'some' : 'every']((each) => holds(unit, each));
  }

  function targetsOf(user, target, attacker) {
    if (target === 'allHeroes') return living();
    if (target === 'lowestHp') return [living().toSorted((a, b) => a.hp - b.hp)[0]];
    if (target === 'highestThreat') return [living().toSorted((a, b) => b.threat - a.threat)[0]];
    if (target === 'random') return [oneOf(living())];
    return [user === boss ? (attacker ?? oneOf(living())) : user];
  }

  function hit(user, target, power) {
    const worked = formula(inPlay(user, 'atk'), inPlay(target, 'def'), power);
    let damage = Number.isFinite(worked) ? Math.max(0, worked) : 0;
    user.threat += damage;
    for (const shield of target.lasting.filter(({ type }) => type === 'shield')) {
      const taken = Math.min(shield.size, damage);
      shield.size -= taken;
      damage -= taken;
    }
    target.hp = Math.max(0, target.hp - damage);
  }

  function use(user, { id, effects = [] as any[], behavior = {} as any }, attacker?) {
    const chosen = targetsOf(user, behavior.target, attacker);
    user.usedIn.set(id, round);
    let hasHit = false;
    for (const [at, effect] of effects.entries()) {
      if (!isSimulated(effect)) continue;
      const { type, value, duration = 1 } = effect;
      const goesToHeroes = user === boss ? HOSTILE.includes(type) : !HOSTILE.includes(type);
      for (const target of goesToHeroes ? chosen : [boss]) {
        if (target.hp === 0) continue;
        const size = Math.floor((target.full * value) / 100);
        if (type === 'damage' || type === 'counter' || type === 'buffDamage') {
          const power =
            type === 'buffDamage' ? (value / 100) * (total(user, 'buff', effect.target) / 100) : value / 100;
          if (type === 'buffDamage' && power === 0) continue;
          hit(user, target, power);
          hasHit = true;
        } else if (type === 'heal') {
          const before = target.hp;
          target.hp = Math.min(target.full, before + size);
          user.threat += target.hp - before;
        } else if (type === 'dispel') {
          const goes = (each) => each.type === 'buff' && (!effect.target || each.target === effect.target);
          target.lasting = target.lasting.filter((each) => !goes(each));
        } else {
          const key = `${id} ${at}`;
          target.lasting = [
            ...target.lasting.filter((each) => each.key !== key),
            { ...effect, key, size, left: duration },
          ];
        }
      }
    }
    return hasHit;
  }

  function act(unit) {
    const priority = ({ behavior }) => behavior?.priority ?? 0;
    const eligible = unit.abilities.filter((each) => !each.behavior?.passive && isEligible(unit, each));
    const best = eligible.filter((each) => priority(each) === Math.max(...eligible.map(priority)));
    const hasHit = use(unit, best.length > 0 ? oneOf(best) : { effects: [{ type: 'damage', value: 100 }] });
    if (unit === boss || !hasHit) return;
    for (const ability of boss.abilities)
      if (ability.behavior?.passive && !isOver() && isEligible(boss, ability)) use(boss, ability, unit);
  }

  while (round < setup.maxRounds && !isOver()) {
    round++;
    for (const unit of [...living(), boss].toSorted((a, b) => inPlay(b, 'spd') - inPlay(a, 'spd'))) {
      if (unit.hp === 0 || isOver()) continue;
      if (!unit.lasting.some(({ type }) => type === 'stun')) act(unit);
      unit.lasting = unit.lasting.filter((each) => --each.left > 0);
    }
  }
  return { won: boss.hp === 0, round, bossHp: boss.hp, heroHp: heroes.map(({ hp }) => hp) };
}
