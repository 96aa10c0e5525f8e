import { genusLoci } from '../../../schemas/kinds/genus-loci';
import { validFields, type Entry } from '../../core/project/entry';
import { bossLevels, type Boss, type BossLevel } from '../../rules';
import type { Reader } from '../../core/project/reader';

/** An ability that does not exist yet is still listed by id, and a faulty recommended power is left out. */
export function readBoss(reader: Reader, entry: Entry): Boss {
  const fields = ['maxPowerLevel', 'baseStats', 'statScaling', 'abilities', 'currencyRewards'] as const;
  const boss = reader.read(entry, genusLoci, fields, 'dangling-reference');
  const source = entry.value ? entry : reader.project.lastGood(entry.handle);
  const overflows = reader.project
    .problemsOf(entry.handle)
    .some(({ code, path }) => code === 'stat-overflow' && path[0] === 'recommendedPower');
  return {
    ...boss,
    recommendedPower: overflows
      ? undefined
      : validFields(source, genusLoci, 'recommendedPower')?.recommendedPower,
  };
}

export function bossResult(reader: Reader, entry: Entry): BossLevel[] {
  return bossLevels(readBoss(reader, entry), reader.rules('bossStatRounding'));
}
