import { brief, figureOf, ruleSource, type Figure, type Row } from './figure';
import type { BondRules } from './settings';

export interface Evolution {
  id: string;
  sourceDjinnId: string;
  targetDjinnId: string;
  bondRequired: number;
  storyFlag?: string;
  requiresPlayerChoice?: boolean;
}

export interface Deeds {
  uses: number;
  summons: number;
  wins: number;
}

/** D1 */
export function bondGain({ uses, summons, wins }: Deeds, rules: BondRules): Figure {
  const row = (label: string, count: number, rate: 'perUse' | 'perSummon' | 'perWin'): Row => ({
    label,
    amount: count * rules[rate],
    working: `${count} × ${brief(rules[rate])}`,
    source: ruleSource('bond', rate),
  });
  return figureOf([
    row('Ability uses', uses, 'perUse'),
    row('Summons', summons, 'perSummon'),
    row('Wins', wins, 'perWin'),
  ]);
}

/** D1: the bond after some deeds, on top of what the Djinn began with. */
export function addBond(start: number, deeds: Deeds, rules: BondRules): Figure {
  const carried =
    start === 0 ? [] : [{ label: 'Carried over', amount: start, source: ruleSource('bond', 'carryOver') }];
  const total = figureOf([...carried, ...bondGain(deeds, rules).rows]);
  if (total.value <= rules.max) return total;
  const excess = {
    label: 'Above the maximum',
    amount: rules.max - total.value,
    source: ruleSource('bond', 'max'),
  };
  return { value: rules.max, rows: [...total.rows, excess] };
}

/** D3 */
export function evolve(
  evolution: Evolution,
  bond: number,
  rules: BondRules,
): { djinnId: string; bond: number; wastedBond: number } {
  const surplus = bond - evolution.bondRequired;
  return {
    djinnId: evolution.targetDjinnId,
    bond: rules.carryOver ? surplus : 0,
    wastedBond: rules.carryOver ? 0 : surplus,
  };
}

/** The evolutions that follow one another from a Djinn. A cycle ends it. */
export function chainFrom<Step extends Evolution>(djinnId: string, evolutions: readonly Step[]): Step[] {
  const bySource = new Map(evolutions.toReversed().map((each) => [each.sourceDjinnId, each]));
  const chain = new Set<Step>();
  for (let next = bySource.get(djinnId); next && !chain.has(next); next = bySource.get(next.targetDjinnId)) {
    chain.add(next);
  }
  return [...chain];
}
