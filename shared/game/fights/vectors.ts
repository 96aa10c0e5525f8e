import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { parties } from '../../../schemas/kinds/parties';
import type { Entry } from '../../core/project/entry';
import type { Project } from '../../core/project/project';
import { preview } from '../../core/project/reader';
import { simulateFights, type FightResult } from '../../rules/fight';
import { FIGHT_DEFAULTS } from '../../rules/fight-setup';
import type { Formula } from '../../rules/formula';
import type { FightRequest } from '../../rules/game';
import { readFight } from './read';

interface FightVector {
  /** What the library's `fight` takes. */
  input: FightRequest & { partyId: string };
  expected: Pick<FightResult, 'wins' | 'rounds' | 'first'>;
}

const RUNS = 100;

function vectorOf(project: Project, bossId: string, level: number, partyId: string): FightVector[] {
  const read = preview(project, (reader) => readFight(reader, { bossId, level, partyId }));
  if (!read.ok) return [];
  const { boss, heroes, maxRounds } = read.value;
  const options = { runs: RUNS, seed: FIGHT_DEFAULTS.seed };
  const { wins, rounds, first } = simulateFights(read.value, options);
  const used = [boss, ...heroes].flatMap(({ abilities }) => abilities);
  const abilities = [
    ...new Map(used.map(({ id, effects, behavior }) => [id, { id, effects, behavior }])).values(),
  ];
  const party = heroes.map((hero) => ({ ...hero, abilities: hero.abilities.map(({ id }) => id) }));
  const withoutPlaces = JSON.stringify(read.value.damage, (key, value: unknown) =>
    key === 'at' ? undefined : value,
  );
  const damage = JSON.parse(withoutPlaces) as Formula;
  return [
    {
      input: { bossId, level, partyId, party, abilities, damage, maxRounds, ...options },
      expected: { wins, rounds, first },
    },
  ];
}

/** The first and the last level, and each one at which an ability unlocks. */
function levelsOf({ value }: Entry): number[] {
  const { maxPowerLevel, abilities } = value as { maxPowerLevel: number; abilities: { unlocksAt: number }[] };
  return [...new Set([1, maxPowerLevel, ...abilities.map(({ unlocksAt }) => unlocksAt)])].toSorted(
    (a, b) => a - b,
  );
}

/** Every party against every boss that it can fight. */
export function fightVectors(project: Project): FightVector[] {
  const all = ({ name }: { name: string }): Entry[] =>
    project.catalog.all(name).filter(({ kind }) => !kind.own);
  return all(parties).flatMap((party) =>
    all(genusLoci).flatMap((boss) =>
      levelsOf(boss).flatMap((level) => vectorOf(project, boss.id, level, party.id)),
    ),
  );
}
