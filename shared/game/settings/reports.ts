import { buildTotals } from '../dungeons/figures';
import type { BondProjection, BossLevel, BuildResult, Figure } from '../../rules';

/** The bare figures that `lorewright preview --json` prints. Pipelines rely on these names. */

type Totals = Record<(typeof buildTotals)[number]['name'], number>;

export interface BuildReport extends Totals {
  legal: boolean;
  illegal: string[];
  active: { id: string; base: number; multiplier: number; amplified: number }[];
  inactive: { id: string; reason: string }[];
  byType: Record<string, { raw: number; effective: number }>;
}

export interface BossReport {
  levels: {
    level: number;
    stats: Record<string, number>;
    abilities: string[];
    rewards: Record<string, number>;
    recommendedPower?: number;
  }[];
}

export interface BondReport {
  battles: { battle: number; djinnId: string; bond: number }[];
  evolutions: Omit<BondProjection['evolutions'][number], 'evolution' | 'bond'>[];
}

export function valuesOf(figures: Record<string, Figure>): Record<string, number> {
  return Object.fromEntries(Object.entries(figures).map(([name, { value }]) => [name, value]));
}

export function buildReport(result: BuildResult): BuildReport {
  const totals = Object.fromEntries(buildTotals.map(({ name }) => [name, result[name].value])) as Totals;
  const { raw, effective, ...others } = totals;
  return {
    legal: result.legal,
    illegal: result.faults.map(({ reason }) => reason),
    active: result.active.map(({ id, base, multiplier, amplified }) => ({ id, base, multiplier, amplified })),
    inactive: result.inactive.map(({ id, reason }) => ({ id, reason })),
    raw,
    effective,
    byType: Object.fromEntries(
      result.byType.map(({ type, ...each }) => [
        type,
        { raw: each.raw.value, effective: each.effective.value },
      ]),
    ),
    ...others,
  };
}

export function bossReport(levels: readonly BossLevel[]): BossReport {
  return {
    levels: levels.map(({ level, stats, abilities, rewards, recommendedPower }) => ({
      level,
      stats: valuesOf(stats),
      abilities,
      rewards: valuesOf(rewards),
      ...(recommendedPower && { recommendedPower: recommendedPower.value }),
    })),
  };
}

export function bondReport({ battles, evolutions }: BondProjection): BondReport {
  return {
    battles: battles.map(({ battle, djinnId, bond }) => ({ battle, djinnId, bond })),
    evolutions: evolutions.map(({ evolution: _evolution, bond: _bond, ...outcome }) => outcome),
  };
}
