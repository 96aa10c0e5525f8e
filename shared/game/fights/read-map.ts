import type { Entry } from '../../core/project/entry';
import type { Reader } from '../../core/project/reader';
import { scaleBoss } from '../../rules';
import type { Fighter } from '../../rules/fight-setup';
import { readBoss } from '../bosses/read';
import { MAP, type ColumnInput } from './level-map';
import { readBossFighter, readCombat, readHeroes } from './read';

export interface MapLevel {
  level: number;
  recommendedPower?: number;
  input: ColumnInput;
}

/** The party at each level from 1. One whose stats do not follow its level has only the first. */
export function readPartyLevels(reader: Reader, party: Entry, highest: number): Fighter[][] {
  const levels = Array.from({ length: Math.min(highest, MAP.highestPartyLevel) }, (_, at) =>
    readHeroes(reader, party, at + 1),
  );
  const stats = new Set(levels.map((heroes) => JSON.stringify(heroes.map((hero) => hero.stats))));
  return stats.size === 1 ? levels.slice(0, 1) : levels;
}

/** The columns of a map that starts at a boss level. */
export function readMap(
  reader: Reader,
  entry: Entry,
  first: number,
  { parties, seed }: Pick<ColumnInput, 'parties' | 'seed'>,
): MapLevel[] {
  const [boss, combat, rules] = [
    readBoss(reader, entry),
    readCombat(reader),
    reader.rules('bossStatRounding'),
  ];
  return Array.from({ length: Math.min(MAP.columns, boss.maxPowerLevel - first + 1) }, (_, at) => {
    const level = first + at;
    const { abilities, recommendedPower } = scaleBoss(boss, level, rules);
    const before = level === 1 ? abilities : scaleBoss(boss, level - 1, rules).abilities;
    const unlocked = abilities.filter((id) => !before.includes(id));
    const input = { ...combat, boss: readBossFighter(reader, entry, level), unlocked, parties, seed };
    return { level, recommendedPower: recommendedPower?.value, input };
  });
}
