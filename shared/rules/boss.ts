import { brief, figureOf, named, ruleSource, type Figure, type Row, type Source } from './figure';
import type { Rounding, Rules } from './settings';

export type NamedNumbers = Readonly<Record<string, number>>;

export interface Boss {
  id: string;
  maxPowerLevel: number;
  baseStats: NamedNumbers;
  statScaling: NamedNumbers;
  abilities: readonly { id: string; unlocksAt: number }[];
  currencyRewards: { base?: NamedNumbers; perLevel?: NamedNumbers };
  recommendedPower?: { base: number; scaling: number };
}

export interface BossLevel {
  level: number;
  stats: Record<string, Figure>;
  abilities: string[];
  rewards: Record<string, Figure>;
  recommendedPower?: Figure;
}

/**
 * G1, before rounding. It multiplies step by step because `Math.pow` and `**` differ between
 * JavaScript engines in the last bit, which a floor turns into a whole point.
 */
export function grown(base: number, scaling: number, level: number): number {
  let factor = 1;
  for (let step = 1; step < level; step++) factor *= scaling;
  return factor * base;
}

export function rounded(value: number, rounding: Rounding): number {
  if (rounding === 'none') return value;
  return rounding === 'floor' ? Math.floor(value) : Math.round(value);
}

interface Growth {
  base: number;
  scaling: number;
  baseSource: Source;
  scalingSource: Source;
}

function growthFigure(
  { base, scaling, baseSource, scalingSource }: Growth,
  level: number,
  rounding: Rounding,
): Figure {
  const exact = grown(base, scaling, level);
  const value = rounded(exact, rounding);
  const rows: Row[] = [{ label: 'At level 1', amount: base, source: baseSource }];
  if (exact !== base) {
    const working = `${base} × ${scaling}^${level - 1} = ${exact}`;
    rows.push({ label: 'Scaling', amount: exact - base, working, source: scalingSource });
  }
  if (value !== exact) {
    const label = rounding === 'floor' ? 'Rounded down' : 'Rounded';
    rows.push({ label, amount: value - exact, source: ruleSource('bossStatRounding') });
  }
  return { value, rows };
}

const field = (boss: { id: string }, ...path: string[]): Source => ({
  kind: 'genus-loci',
  id: boss.id,
  path,
});

/** G3 */
export function bossRewards(
  boss: Pick<Boss, 'id' | 'currencyRewards'>,
  level: number,
): Record<string, Figure> {
  const { base, perLevel } = boss.currencyRewards;
  return Object.fromEntries(
    Object.keys({ ...base, ...perLevel }).map((currency) => {
      const step = named(perLevel, currency) ?? 0;
      const rows: Row[] = [
        {
          label: 'At level 1',
          amount: named(base, currency) ?? 0,
          source: field(boss, 'currencyRewards', 'base', currency),
        },
        {
          label: 'Per level',
          amount: step * (level - 1),
          working: `${brief(step)} × ${level - 1}`,
          source: field(boss, 'currencyRewards', 'perLevel', currency),
        },
      ];
      return [currency, figureOf(rows)];
    }),
  );
}

/** G1, G2, G3 and G6 at one level. */
export function scaleBoss(
  boss: Boss,
  level: number,
  { bossStatRounding }: Pick<Rules, 'bossStatRounding'>,
): BossLevel {
  const stats = Object.entries(boss.baseStats).map(([stat, base]): [string, Figure] => {
    const scaling = named(boss.statScaling, stat) ?? 1;
    const sources = {
      baseSource: field(boss, 'baseStats', stat),
      scalingSource: field(boss, 'statScaling', stat),
    };
    return [stat, growthFigure({ base, scaling, ...sources }, level, bossStatRounding)];
  });
  const recommended = boss.recommendedPower && {
    base: boss.recommendedPower.base,
    scaling: boss.recommendedPower.scaling,
    baseSource: field(boss, 'recommendedPower', 'base'),
    scalingSource: field(boss, 'recommendedPower', 'scaling'),
  };
  return {
    level,
    stats: Object.fromEntries(stats),
    abilities: boss.abilities.filter(({ unlocksAt }) => unlocksAt <= level).map(({ id }) => id),
    rewards: bossRewards(boss, level),
    recommendedPower: recommended && growthFigure(recommended, level, bossStatRounding),
  };
}

export function bossLevels(boss: Boss, rules: Pick<Rules, 'bossStatRounding'>): BossLevel[] {
  return Array.from({ length: boss.maxPowerLevel }, (_, at) => scaleBoss(boss, at + 1, rules));
}
