import { addBond, chainFrom, evolve, type Deeds, type Evolution } from './bond';
import { figureOf, type Figure } from './figure';
import { deedsByBattle, gateOpenAt, type PlayProfile } from './play-profile';
import type { BondRules } from './settings';

export interface BattleState {
  battle: number;
  djinnId: string;
  bond: number;
  /** What the player has done with this form so far. With `carried`, `addBond` explains the bond. */
  deeds: Deeds;
  carried: number;
}

export interface EvolutionOutcome {
  id: string;
  evolution: Evolution;
  bondReadyAt: number | null;
  gateOpenAt: number | null;
  evolvedAt: number | null;
  wastedBond: number;
  shortBy: number;
  /** The source form's bond when it evolved, or at the end. Absent when that form is never reached. */
  bond?: Figure;
}

export interface BondProjection {
  battles: BattleState[];
  evolutions: EvolutionOutcome[];
}

export interface BondInput {
  djinnId: string;
  evolutions: readonly Evolution[];
  profile: PlayProfile;
  rules: { bond: BondRules };
}

const NO_DEEDS: Deeds = { uses: 0, summons: 0, wins: 0 };

function isDue(
  { evolution, bondReadyAt, gateOpenAt: gate }: EvolutionOutcome,
  battle: number,
  profile: PlayProfile,
): boolean {
  if (bondReadyAt === null || gate === null) return false;
  const wait = (evolution.requiresPlayerChoice ?? true) ? (profile.waitBattles ?? 0) : 0;
  return battle >= Math.max(bondReadyAt, gate) + wait;
}

/** D1 to D3. `played` replaces the profile's even rates with given deeds, one entry a battle. */
export function projectBond(
  { djinnId, evolutions, profile, rules }: BondInput,
  played: readonly Deeds[] = deedsByBattle(profile),
): BondProjection {
  const outcomes = chainFrom(djinnId, evolutions).map((evolution): EvolutionOutcome => ({
    id: evolution.id,
    evolution,
    bondReadyAt: null,
    gateOpenAt: gateOpenAt(profile, evolution.storyFlag),
    evolvedAt: null,
    wastedBond: 0,
    shortBy: evolution.bondRequired,
  }));
  let stage = 0;
  let state: BattleState = { battle: 0, djinnId, bond: 0, deeds: NO_DEEDS, carried: 0 };
  const reach = (bond: Figure): EvolutionOutcome | undefined => {
    const next = outcomes[stage];
    return (
      next && Object.assign(next, { bond, shortBy: Math.max(0, next.evolution.bondRequired - bond.value) })
    );
  };
  reach(figureOf([]));

  const battles = played.map(({ uses, summons, wins }, at) => {
    const battle = at + 1;
    const deeds = {
      uses: state.deeds.uses + uses,
      summons: state.deeds.summons + summons,
      wins: state.deeds.wins + wins,
    };
    const bond = addBond(state.carried, deeds, rules.bond);
    state = { ...state, battle, deeds, bond: bond.value };
    const next = reach(bond);
    if (next?.shortBy === 0) next.bondReadyAt ??= battle;
    if (next && isDue(next, battle, profile)) {
      const { wastedBond, ...form } = evolve(next.evolution, bond.value, rules.bond);
      next.evolvedAt = battle;
      next.wastedBond = wastedBond;
      state = { battle, ...form, deeds: NO_DEEDS, carried: form.bond };
      stage++;
      reach(addBond(form.bond, NO_DEEDS, rules.bond));
    }
    return state;
  });
  return { battles, evolutions: outcomes };
}
