/** Gathers a fight from a project, as plain data for the engine. */
import { valueAt } from '../../../schemas/base/json-value';
import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { parties } from '../../../schemas/kinds/parties';
import { parseFormula } from '../../base/parse-formula';
import { formatList, quoted } from '../../base/wording';
import type { Problem } from '../../core/problems/problem';
import type { Entry } from '../../core/project/entry';
import type { Reader } from '../../core/project/reader';
import { scaleBoss } from '../../rules';
import {
  DEFAULT_DAMAGE,
  FIGHT_DEFAULTS,
  FIGHT_STATS,
  type Combat,
  type Fighter,
  type FightSetup,
  type FightStats,
} from '../../rules/fight-setup';
import { readBoss } from '../bosses/read';
import { lackingStats } from './checks';
import { memberStat, splitAddress } from './formulas';
import { fightAbility } from './read-ability';

/** Names one fight. Without `partyLevel`, the party is at its own. */
export interface FightChoice {
  bossId: string;
  level: number;
  partyId: string;
  partyLevel?: number;
}

function statProblems({ project }: Reader, entry: Entry): Problem[] {
  return project.problemsOf(entry.handle).filter(({ code }) => code === 'fight-stat');
}

export function readCombat(reader: Reader): Combat {
  const entry = reader.project.settingsEntry;
  const errors = reader.errorsIn(entry, ['combat']);
  if (errors.length > 0)
    reader.stop('A fight needs the combat settings, and project.json has an error.', errors);
  const { damage, maxRounds = FIGHT_DEFAULTS.maxRounds } = (valueAt(entry?.value, ['combat']) ?? {}) as {
    damage?: string;
    maxRounds?: number;
  };
  return {
    damage: (damage === undefined ? undefined : parseFormula(damage).tree) ?? DEFAULT_DAMAGE,
    maxRounds,
  };
}

export function readBossFighter(reader: Reader, entry: Entry, level: number): Fighter {
  const boss = readBoss(reader, entry);
  if (!Number.isInteger(level) || level < 1 || level > boss.maxPowerLevel)
    reader.stop(`${quoted(boss.id)} has no level ${level}: its levels are 1 to ${boss.maxPowerLevel}.`);
  const lacking = formatList(lackingStats(boss.baseStats).map(quoted), 'and');
  if (lacking)
    reader.stop(
      `A fight needs ${lacking} among the base stats of ${quoted(boss.id)}.`,
      statProblems(reader, entry),
    );
  const { stats, abilities } = scaleBoss(boss, level, reader.rules('bossStatRounding'));
  return {
    name: boss.id,
    stats: Object.fromEntries(Object.entries(stats).map(([name, { value }]) => [name, value])) as FightStats,
    abilities: abilities.map((id) => fightAbility(reader, entry, id)),
  };
}

export function ownLevel(reader: Reader, party: Entry): number {
  return reader.read(party, parties, ['level']).level ?? 1;
}

export function readHeroes(reader: Reader, party: Entry, level = ownLevel(reader, party)): Fighter[] {
  const { catalog, settings } = reader.project;
  const read = reader.read(party, parties, ['members']);
  return read.members.map(({ name, from, stats, abilities = [] }) => {
    const [kindName, id] = splitAddress(from ?? '');
    const kind = settings.registry.get(kindName);
    const hero = kind && reader.entry(kind, id);
    const worked = FIGHT_STATS.map((stat) => [
      stat,
      memberStat(catalog, party, stats[stat], { level, hero }) ??
        reader.stop(
          `The ${quoted(stat)} of ${quoted(name)} gives no number at party level ${level}.`,
          statProblems(reader, party),
        ),
    ]);
    return {
      name,
      stats: { ...stats, ...Object.fromEntries(worked) } as FightStats,
      abilities: abilities.map((ability) => fightAbility(reader, party, ability)),
    };
  });
}

export function readFight(reader: Reader, { bossId, level, partyId, partyLevel }: FightChoice): FightSetup {
  return {
    boss: readBossFighter(reader, reader.entry(genusLoci, bossId), level),
    heroes: readHeroes(reader, reader.entry(parties, partyId), partyLevel),
    ...readCombat(reader),
  };
}
