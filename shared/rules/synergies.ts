import { amplifierFor, type AffixEffect } from './affixes';
import { evaluateClause, type Board, type ClauseResult } from './clauses';
import { nameOf, type Synergy } from './dungeon';
import { brief, byCodeUnit, sum, type Row } from './figure';

interface Evaluated {
  id: string;
  name: string;
  clauses: ClauseResult[];
  slotIds: string[];
  /** The sum of its effects, before any amplifier. */
  base: number;
}

export interface ActiveSynergy extends Evaluated {
  multiplier: number;
  amplified: number;
  amplifier?: AffixEffect;
  /** One row for each effect, amplified. */
  effects: (Row & { type: string })[];
}

export interface InactiveSynergy extends Evaluated {
  reason: string;
  /** What its failing clauses lack, added up. */
  shortBy: number;
}

function activate(
  synergy: Synergy,
  evaluated: Evaluated,
  affixEffects: readonly AffixEffect[],
): ActiveSynergy {
  const amplifier = amplifierFor(
    evaluated.clauses.flatMap((clause) => clause.tags),
    affixEffects,
  );
  const multiplier = amplifier?.value ?? 1;
  const effects = synergy.effects.map(({ type, value }, at) => ({
    type,
    label: evaluated.name,
    amount: value * multiplier,
    working: amplifier && `${brief(value)} × ${brief(multiplier)} (${amplifier.label})`,
    source: { kind: 'synergies', id: synergy.id, path: ['effects', at, 'value'] },
  }));
  return {
    ...evaluated,
    multiplier,
    amplifier,
    effects,
    amplified: sum(effects.map((effect) => effect.amount)),
  };
}

function slotsOf(clauses: readonly ClauseResult[]): string[] {
  const slotIds: string[] = [];
  for (const clause of clauses) for (const id of clause.slotIds) if (!slotIds.includes(id)) slotIds.push(id);
  return slotIds;
}

/** S1 and S4. Both lists are in id order, so that sums do not depend on the order of the input. */
export function evaluateSynergies(
  synergies: readonly Synergy[],
  board: Board,
  affixEffects: readonly AffixEffect[],
): { active: ActiveSynergy[]; inactive: InactiveSynergy[] } {
  const active: ActiveSynergy[] = [];
  const inactive: InactiveSynergy[] = [];
  for (const synergy of synergies.toSorted((a, b) => byCodeUnit(a.id, b.id))) {
    const clauses = synergy.trigger.map((clause) => evaluateClause(clause, board));
    const { id } = synergy;
    const name = nameOf(synergy);
    const slotIds = slotsOf(clauses);
    const base = sum(synergy.effects.map((effect) => effect.value));
    const failing = clauses.filter((clause) => !clause.holds);
    if (failing.length === 0) {
      active.push(activate(synergy, { id, name, clauses, slotIds, base }, affixEffects));
    } else {
      inactive.push({
        id,
        name,
        clauses,
        slotIds,
        base,
        reason: failing
          .map((clause) => `${clause.progress}: ${brief(clause.need - clause.have)} short`)
          .join('; '),
        shortBy: sum(failing.map((clause) => clause.need - clause.have)),
      });
    }
  }
  return { active, inactive };
}
