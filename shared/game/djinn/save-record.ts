import { deedsByBattle, type BondInput, type BondProjection } from '../../rules';
import { totalDeeds } from './conclusion';

/** What a game's save file holds about one Djinn. */
export interface SaveRecord {
  djinnId: string;
  bondLevel: number;
  /** The two counts run on through evolutions, because to the player it is one Djinn. */
  timesUsed: number;
  timesSummoned: number;
  currentTier?: string;
  evolvedFrom?: string;
  canEvolve: boolean;
}

/** The record after a battle, and after any evolution that followed it. Battle 0 is the start. */
export function saveRecordAt(
  input: BondInput,
  { battles, evolutions }: BondProjection,
  battle: number,
  tierOf: (djinnId: string) => string | undefined,
): SaveRecord {
  const { djinnId, bond } = battles[battle - 1] ?? { djinnId: input.djinnId, bond: 0 };
  const { uses, summons } = totalDeeds(deedsByBattle(input.profile).slice(0, battle));
  const passed = evolutions.filter(({ evolvedAt }) => evolvedAt !== null && evolvedAt <= battle);
  const next = evolutions[passed.length];
  return {
    djinnId,
    bondLevel: bond,
    timesUsed: uses,
    timesSummoned: summons,
    currentTier: tierOf(djinnId),
    evolvedFrom: passed.at(-1)?.evolution.sourceDjinnId,
    canEvolve:
      next !== undefined && bond >= next.evolution.bondRequired && (next.gateOpenAt ?? Infinity) <= battle,
  };
}
