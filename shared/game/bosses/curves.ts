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
  const measure = (
    of: BossCurve['of'],
    [name, figure]: [string, Figure],
    basePath: Path,
    growthPath: Path,
  ): BossCurve => ({ key: `${of} ${name}`, of, name, figure, basePath, growthPath });
  const power: [string, Figure][] = recommendedPower ? [['power', recommendedPower]] : [];
  return [
    ...Object.entries(stats).map((stat) =>
      measure('bossStat', stat, ['baseStats', stat[0]], ['statScaling', stat[0]]),
    ),
    ...Object.entries(rewards).map((reward) =>
      measure(
        'bossReward',
        reward,
        ['currencyRewards', 'base', reward[0]],
        ['currencyRewards', 'perLevel', reward[0]],
      ),
    ),
    ...power.map((each) =>
      measure('bossPower', each, ['recommendedPower', 'base'], ['recommendedPower', 'scaling']),
    ),
  ];
}

export function pinOf({ of, name }: BossCurve, bossId: string, level: number): Subject {
  return of === 'bossPower' ? { of, bossId, level } : { of, bossId, level, name };
}

/** A measure at every level. It is empty for a boss that does not have the measure. */
export function valuesAlong(levels: readonly BossLevel[], key: string): number[] {
  return levels.flatMap((level) => curvesOf(level).find((each) => each.key === key)?.figure.value ?? []);
}
