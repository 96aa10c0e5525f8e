import type { Path } from '../../../schemas/base/json-value';
import type { Subject } from '../../tools/expectations/subject';
import type { BossLevel, Figure } from '../../rules';

/** One of a boss's numbers that changes with the level: a stat, a currency or the recommended power. */
export interface BossCurve {
  /** Tells a stat from a currency of the same name. */
  key: string;
  of: 'bossStat' | 'bossReward' | 'bossPower';
  name: string;
  figure: Figure;
  basePath: Path;
  /** The scaling or, for a currency, the amount per level. */
  growthPath: Path;
}

export function curvesOf({ stats, rewards, recommendedPower }: BossLevel): BossCurve[] {
  const curves = (
    of: BossCurve['of'],
    figures: Record<string, Figure>,
    pathsOf: (name: string) => Pick<BossCurve, 'basePath' | 'growthPath'>,
  ): BossCurve[] =>
    Object.entries(figures).map(([name, figure]) => ({
      key: `${of} ${name}`,
      of,
      name,
      figure,
      ...pathsOf(name),
    }));
  return [
    ...curves('bossStat', stats, (name) => ({
      basePath: ['baseStats', name],
      growthPath: ['statScaling', name],
    })),
    ...curves('bossReward', rewards, (name) => ({
      basePath: ['currencyRewards', 'base', name],
      growthPath: ['currencyRewards', 'perLevel', name],
    })),
    ...curves('bossPower', recommendedPower ? { power: recommendedPower } : {}, () => ({
      basePath: ['recommendedPower', 'base'],
      growthPath: ['recommendedPower', 'scaling'],
    })),
  ];
}

export function pinOf({ of, name }: BossCurve, bossId: string, level: number): Subject {
  return of === 'bossPower' ? { of, bossId, level } : { of, bossId, level, name };
}

/** A measure at every level. It is empty for a boss that does not have the measure. */
export function valuesAlong(levels: readonly BossLevel[], key: string): number[] {
  return levels.flatMap((level) => curvesOf(level).find((each) => each.key === key)?.figure.value ?? []);
}
