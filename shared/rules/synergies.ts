import { amplifierFor, ofType, splitCondition, isAxis, type AffixEffect } from './affixes';
import { evaluateClause, type Board, type ClauseResult } from './clauses';
import { nameOrId, type Clause, type Synergy } from './dungeon';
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
  /** The monsters that its failing clauses lack, added up. */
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

/** S3: the most that one more monster is sure to be able to add to a clause. */
function heaviestFor(
  clause: Clause,
  { slotIds }: ClauseResult,
  board: Board,
  countsAs: readonly AffixEffect[],
): number {
  if (countsAs.length === 0 || (clause.test !== 'count' && clause.test !== 'shared')) return 1;
  // A monster that counts already can be placed again, whichever affix gives it its weight.
  const counted = board.placed.filter(({ slot }) => slotIds.includes(slot.id));
  const named = countsAs.filter(({ condition = '' }) => {
    const [axis, value] = splitCondition(condition);
    return clause.test === 'count' && isAxis(axis) && clause.where[axis]?.includes(value);
  });
  return Math.max(1, ...counted.map(({ weight }) => weight), ...named.map(({ value }) => value));
}

function shortfallOf(
  { have, need, progress }: ClauseResult,
  weight: number,
): { count: number; text: string } {
  const count = Math.max(1, Math.ceil((need - have) / weight - 1e-9));
  const why = count < need - have ? ` (one counts as ${brief(weight)})` : '';
  return { count, text: `${progress}: ${brief(count)} short${why}` };
}

/** S1 and S4. Both lists are in id order, so that sums do not depend on the order of the input. */
export function evaluateSynergies(
  synergies: readonly Synergy[],
  board: Board,
  affixEffects: readonly AffixEffect[],
): { active: ActiveSynergy[]; inactive: InactiveSynergy[] } {
  const active: ActiveSynergy[] = [];
  const inactive: InactiveSynergy[] = [];
  const countsAs = ofType(affixEffects, 'countsAs');
  for (const synergy of synergies.toSorted((a, b) => byCodeUnit(a.id, b.id))) {
    const clauses = synergy.trigger.map((clause) => evaluateClause(clause, board));
    const { id } = synergy;
    const name = nameOrId(synergy);
    const slotIds = slotsOf(clauses);
    const base = sum(synergy.effects.map((effect) => effect.value));
    const failing = synergy.trigger.flatMap((clause, at) => {
      const result = clauses[at];
      return result?.holds === false ? shortfallOf(result, heaviestFor(clause, result, board, countsAs)) : [];
    });
    if (failing.length === 0) {
      active.push(activate(synergy, { id, name, clauses, slotIds, base }, affixEffects));
    } else {
      inactive.push({
        id,
        name,
        clauses,
        slotIds,
        base,
        reason: failing.map(({ text }) => text).join('; '),
        shortBy: sum(failing.map(({ count }) => count)),
      });
    }
  }
  return { active, inactive };
}
