/** Looks into a seed's fights: what each ability did, and which fights are worth reading. */
import { getOrCreate } from '../../base/maps';
import { formatList } from '../../base/wording';
import { tallyFights } from '../../rules/fight';
import { Arena } from '../../rules/fight-arena';
import type { FightEvent } from '../../rules/fight-events';
import type { FightAbility, FightSetup } from '../../rules/fight-setup';
import { cueText } from '../bosses/ability-wording';

export interface AbilityUse {
  /** The heroes count from 0, and the boss follows them. */
  unit: number;
  /** Null is the basic attack. */
  abilityId: string | null;
  usesPerFight: number;
  /** Of all the damage that its side dealt. */
  damageShare: number;
  whyUnused?: string;
  /** The party's win rate if the unit lacked it. Absent for a basic attack, and for what is never used. */
  winRateWithout?: number;
}

export interface FightStudy {
  uses: AbilityUse[];
  /** The runs that are typical of a win and of a loss, where there was one. */
  typical: { win?: number; loss?: number };
}

interface Count {
  uses: number;
  damage: number;
  weighed: number;
  /** For each condition, whether it ever held. */
  held: boolean[];
  heldTogether: boolean;
}

function whyUnused({ behavior = {} }: FightAbility, count: Count, isBoss: boolean): string {
  const { when = [], match, passive } = behavior;
  if (passive && !isBoss) return "A hero's passive is not simulated.";
  if (count.weighed === 0)
    return passive ? 'The boss never lived through a hit.' : 'Its user never got to act.';
  const never = when.filter((_, at) => !count.held[at]).map((condition) => `“${cueText(condition)}”`);
  if (never.length > 0 && (match !== 'any' || never.length === when.length))
    return `${formatList(never, 'and')} never held ${passive ? 'when it was hit' : 'on its turn'}.`;
  if (match !== 'any' && !count.heldTogether) return 'Its conditions never held at the same time.';
  return 'Whenever it was eligible, another was picked. Compare their priorities.';
}

/** The fight in the middle, by length and then by the HP that the winners had left. */
function median(fights: { run: number; round: number; hp: number }[]): number | undefined {
  return fights.toSorted((a, b) => a.round - b.round || a.hp - b.hp)[fights.length >> 1]?.run;
}

export function studyFights(setup: FightSetup, seed: number, runs: number): FightStudy {
  const fighters = [...setup.heroes, setup.boss];
  const counts = fighters.map(() => new Map<string | null, Count>());
  const unused = (): Count => ({ uses: 0, damage: 0, weighed: 0, held: [], heldTogether: false });
  const countOf = (unit: number, id: string | null): Count =>
    getOrCreate(counts[unit] ?? new Map(), id, unused);
  let inUse = countOf(0, null);
  const arena = new Arena(setup, (event: FightEvent) => {
    if (event.type === 'hit') inUse.damage += event.damage;
    else if (event.type === 'used') (inUse = countOf(event.unit, event.abilityId)).uses++;
    else if (event.type === 'weighed') {
      const count = countOf(event.unit, event.abilityId);
      count.weighed++;
      count.heldTogether ||= event.held.every(Boolean);
      for (const [at, holds] of event.held.entries()) count.held[at] ||= holds;
    }
  });
  const fights = Array.from({ length: runs }, (_, run) => {
    arena.play(seed, run);
    const { won, round, bossHp, heroHp } = arena.outcome();
    return { run, won, round, hp: heroHp.reduce((total, hp) => total + hp, bossHp) };
  });
  const dealt = counts.map((each) => [...each.values()].reduce((total, { damage }) => total + damage, 0));
  const byBoss = dealt.pop() ?? 0;
  const byHeroes = dealt.reduce((total, each) => total + each, 0);
  const uses = fighters.flatMap((fighter, unit) => {
    const isBoss = unit === setup.heroes.length;
    const distinct = new Map(fighter.abilities.map((ability) => [ability.id, ability]));
    return [...distinct.values(), undefined].flatMap((ability): AbilityUse[] => {
      const abilityId = ability?.id ?? null;
      const count = countOf(unit, abilityId);
      const why = ability && count.uses === 0 ? whyUnused(ability, count, isBoss) : undefined;
      const damageShare = count.damage / ((isBoss ? byBoss : byHeroes) || 1);
      const winRateWithout =
        ability && count.uses > 0 ? winRateOf(without(setup, unit, [ability.id]), seed, runs) : undefined;
      return ability || count.uses > 0
        ? [{ unit, abilityId, usesPerFight: count.uses / runs, damageShare, whyUnused: why, winRateWithout }]
        : [];
    });
  });
  const [win, loss] = [true, false].map((wanted) => median(fights.filter(({ won }) => won === wanted)));
  return { uses, typical: { win, loss } };
}

/** The same fight with some abilities taken from one unit. */
function without(setup: FightSetup, unit: number, ids: readonly string[]): FightSetup {
  const fighters = [...setup.heroes, setup.boss].map((fighter, at) =>
    at === unit
      ? { ...fighter, abilities: fighter.abilities.filter(({ id }) => !ids.includes(id)) }
      : fighter,
  );
  return { ...setup, boss: fighters.pop() ?? setup.boss, heroes: fighters };
}

export function winRateOf(setup: FightSetup, seed: number, runs: number): number {
  return tallyFights(setup, seed, 0, runs).wins / runs;
}
