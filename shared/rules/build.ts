import { effectsOf, ofType, weightOf, type AffixEffect } from './affixes';
import type { Monster, Placed, Schematic, Synergy } from './dungeon';
import type { Figure } from './figure';
import { checkLegality, type Legality } from './legality';
import { bonus, duration, power, type Run } from './run-figures';
import type { Rules } from './settings';
import { totalsOf, type Totals } from './soft-cap';
import { evaluateSynergies, type ActiveSynergy, type InactiveSynergy } from './synergies';

export interface BuildInput {
  schematic: Schematic;
  /** Monsters by slot id. Slots may be left empty. */
  placements: ReadonlyMap<string, Monster>;
  heroTags?: readonly string[];
  synergies: readonly Synergy[];
  rules: Rules;
}

export interface BuildResult extends Totals, Legality {
  placed: Placed[];
  active: ActiveSynergy[];
  inactive: InactiveSynergy[];
  power: Figure;
  duration: Figure;
  lootBonus: Figure;
  xpBonus: Figure;
  guaranteedDrops: AffixEffect[];
  notSimulated: AffixEffect[];
}

type Firing = Pick<BuildResult, 'placed' | 'active' | 'inactive'> & { effects: AffixEffect[] };

/** S1 to S4 alone, for a caller that asks only what fires. */
export function synergiesIn({ schematic, placements, synergies, rules }: BuildInput): Firing {
  const effects = effectsOf(schematic.affixes);
  const placed = schematic.slots.flatMap((slot, slotIndex): Placed[] => {
    const monster = placements.get(slot.id);
    return monster ? [{ slot, slotIndex, monster, weight: weightOf(monster, effects) }] : [];
  });
  const board = { placed, slotCount: schematic.slots.length, neutralElements: rules.neutralElements };
  return { effects, placed, ...evaluateSynergies(synergies, board, effects) };
}

/** S1 to S8. An illegal build is evaluated like any other. */
export function evaluateBuild(input: BuildInput): BuildResult {
  return figuresFrom(input, synergiesIn(input));
}

/** S5 to S8 alone, for a caller that knows what fires. */
export function figuresFrom(
  { schematic, placements, heroTags = [], rules }: BuildInput,
  { effects, placed, active, inactive }: Firing,
): BuildResult {
  const totals = totalsOf(
    active.flatMap((synergy) => synergy.effects),
    rules.softCap,
  );
  const run: Run = { schematic, placed, effects, byType: totals.byType };
  return {
    ...checkLegality(schematic.slots, placements, effects),
    ...totals,
    placed,
    active,
    inactive,
    power: power(run),
    duration: duration(run, heroTags),
    lootBonus: bonus(run, 'loot', rules.lootEffects),
    xpBonus: bonus(run, 'xp', ['xp']),
    guaranteedDrops: ofType(effects, 'guaranteedDrop'),
    notSimulated: effects.filter((effect) => !effect.simulated),
  };
}
